#include "Stats/Plot.h"

#include "Support/Display.h"

#include <cmath>
#include <fmt/core.h>

namespace tracegen {

static constexpr double pixelsHigh = 190;
static constexpr double leftMargin = 62;
static constexpr double rightMargin = 26;
static constexpr double topMargin = 10;
static constexpr double bottomMargin = 22;
static constexpr size_t longestLabel = 40;

/// The least of 1, 2 or 5 times a power of ten that is at least `size`.
static double roundStep(double size) {
  double power = std::pow(10, std::floor(std::log10(size)));
  for (double factor : {1, 2, 5})
    if (factor * power >= size)
      return factor * power;
  return 10 * power;
}

Axis Axis::covering(double low, double high, unsigned mostSteps, double scale,
                    std::string_view suffix) {
  double span = high > low ? high - low : std::max(scale, std::abs(low));
  double step = roundStep(span / scale / mostSteps);
  double first = std::floor(low / scale / step);
  auto steps = static_cast<unsigned>(
      std::max(std::ceil(high / scale / step) - first, 1.0));
  Axis axis{first * step * scale, (first + steps) * step * scale};
  for (unsigned i = 0; i <= steps; ++i) {
    double tick = (first + i) * step;
    axis.ticks.push_back(
        {tick * scale, fmt::format("{:.10g}{}", tick, suffix)});
  }
  return axis;
}

Plot::Plot(std::string_view title, Width width, Axis x, Axis y)
    : title(escapeHtml(title)), width(width), x(std::move(x)), y(std::move(y)) {
}

double Plot::toX(double value) const {
  return leftMargin +
         x.place(value) * (pixelsWide() - leftMargin - rightMargin);
}

double Plot::toY(double value) const {
  return topMargin +
         (1 - y.place(value)) * (pixelsHigh - topMargin - bottomMargin);
}

void Plot::addLegend(std::string_view label, unsigned colour) {
  legend += fmt::format(R"( <span><i class="c{}"></i>{}</span>)", colour,
                        escapeHtml(label, longestLabel));
}

void Plot::addPaths(const std::vector<Path> &paths, unsigned colour,
                    Stroke stroke) {
  std::string moves;
  for (const Path &path : paths)
    for (const Point &point : path)
      moves += fmt::format("{}{:.1f} {:.1f}", &point == path.data() ? 'M' : 'L',
                           toX(point.x), toY(point.y));
  if (!moves.empty())
    marks += fmt::format("<path class=\"line c{}{}\" d=\"{}\"/>\n", colour,
                         stroke == Stroke::Faded    ? " faded"
                         : stroke == Stroke::Dashed ? " dashed"
                                                    : "",
                         moves);
}

void Plot::addDot(Point point, unsigned colour, std::string_view tooltip) {
  marks += fmt::format(R"(<circle class="c{}" cx="{:.1f}" cy="{:.1f}" r="3">)"
                       "<title>{}</title></circle>\n",
                       colour, toX(point.x), toY(point.y), escapeHtml(tooltip));
}

void Plot::addBar(double from, double to, double height,
                  std::string_view tooltip) {
  // One outlier among a million stays visible.
  double pixels = std::max(toY(y.low) - toY(height), 2.0);
  marks += fmt::format(
      R"(<rect class="c0" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}">)"
      "<title>{}</title></rect>\n",
      toX(from) + 0.5, toY(y.low) - pixels,
      std::max(toX(to) - toX(from) - 1, 1.0), pixels, escapeHtml(tooltip));
}

std::string Plot::render() const {
  std::string axes;
  for (const Axis::Tick &tick : y.ticks)
    axes += fmt::format(
        R"(<path class="grid" d="M{0} {1:.1f}H{2}"/>)"
        R"(<text x="{3}" y="{1:.1f}" dy="4" text-anchor="end">{4}</text>)",
        leftMargin, toY(tick.value), pixelsWide() - rightMargin, leftMargin - 7,
        escapeHtml(tick.label));
  for (const Axis::Tick &tick : x.ticks)
    axes +=
        fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)",
                    toX(tick.value), pixelsHigh - 5, escapeHtml(tick.label));
  return fmt::format(
      R"(<figure{wide}><figcaption>{title}{legend}</figcaption>
<svg viewBox="0 0 {width} {height}" role="img" aria-label="{title}">
{axes}
{marks}</svg></figure>
)",
      fmt::arg("wide", width == Width::Full ? R"( class="wide")" : ""),
      fmt::arg("title", title), fmt::arg("legend", legend),
      fmt::arg("width", pixelsWide()), fmt::arg("height", pixelsHigh),
      fmt::arg("axes", axes), fmt::arg("marks", marks));
}

} // namespace tracegen
