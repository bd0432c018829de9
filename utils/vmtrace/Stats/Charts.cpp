#include "Stats/Charts.h"

#include "Stats/Plot.h"
#include "Stats/Report.h"
#include "Support/Display.h"

#include <cmath>
#include <fmt/core.h>

namespace tracegen {

/// A chart of fewer events says no more than the table does.
static constexpr size_t fewestEvents = 3;
static constexpr unsigned grey = Plot::colours - 1;

namespace {
/// A timeline's points, and what their positions are.
struct Series {
  std::vector<Timeline::Point> points;
  bool overTime = false;

  std::string title(std::string_view what) const {
    return fmt::format("{} {}", what,
                       overTime ? "over time" : "by line of the log");
  }

  Axis axis(unsigned mostSteps) const {
    double first = points.front().position;
    double last = points.back().position;
    if (!overTime)
      return Axis::covering(first, last, mostSteps, 1, "");
    if (last - first > 5 * 3600)
      return Axis::covering(first, last, mostSteps, 3600, " h");
    return Axis::covering(first, last, mostSteps, 1, " s");
  }
};
} // namespace

static Series seriesOf(const KindStatistics &kind) {
  Series series{kind.overTime.points(), /*overTime=*/true};
  if (series.points.empty())
    return {kind.overLines.points(), /*overTime=*/false};
  // A date, or a clock that started long before the program, is shown as the
  // time since the first event.
  constexpr double month = 30 * 24 * 3600;
  if (double first = series.points.front().position; first > month)
    for (Timeline::Point &point : series.points)
      point.position -= first;
  return series;
}

static Axis durationAxis(double longest) {
  return longest >= 5 ? Axis::covering(0, longest, 5, 1, " s")
                      : Axis::covering(0, longest, 5, 1e-3, " ms");
}

/// A stem for each point, in the colour of its subject.
static std::string plotDurations(const KindStatistics &kind, Series series,
                                 Plot::Width width) {
  Plot plot(series.title("Duration"), width,
            series.axis(width == Plot::Width::Full ? 14 : 8),
            durationAxis(kind.all.durations.maximum()));
  std::vector<NamedGroup> subjects =
      kind.ranked(Grouping::Subject, Ranking::TotalTime);
  bool hasOthers = subjects.size() > grey;
  subjects.resize(std::min<size_t>(subjects.size(), grey));
  for (unsigned i = 0; i < subjects.size(); ++i)
    plot.addLegend(displaySubject(subjects[i].subject), i);
  if (hasOthers)
    plot.addLegend("others", grey);
  auto colourOf = [&](const Timeline::Point &point) {
    return static_cast<unsigned>(
        std::ranges::find(subjects, point.subject, &NamedGroup::subject) -
        subjects.begin());
  };

  std::erase_if(series.points,
                [](const auto &point) { return !(point.duration >= 0); });
  std::vector<Plot::Path> stems[Plot::colours];
  for (const Timeline::Point &point : series.points)
    stems[colourOf(point)].push_back(
        {{point.position, 0}, {point.position, *point.duration}});
  for (unsigned colour = Plot::colours; colour-- > 0;)
    plot.addPaths(stems[colour], colour);

  constexpr size_t mostDots = 40;
  std::ranges::stable_sort(series.points, std::greater(),
                           &Timeline::Point::duration);
  series.points.resize(std::min(series.points.size(), mostDots));
  for (const Timeline::Point &point : series.points)
    plot.addDot({point.position, *point.duration}, colourOf(point),
                fmt::format("{} ms at line {} {}",
                            formatMillis(*point.duration), point.line,
                            point.subject));
  return plot.render();
}

static std::string plotSizes(const KindStatistics &kind, const Series &series,
                             Plot::Width width) {
  Plot::Path sawtooth, after, capacity;
  for (const Timeline::Point &point : series.points) {
    for (std::optional<double> size : {point.sizeBefore, point.sizeAfter})
      if (size)
        sawtooth.push_back({point.position, *size});
    if (point.sizeAfter)
      after.push_back({point.position, *point.sizeAfter});
    if (point.capacity)
      capacity.push_back({point.position, *point.capacity});
  }
  if (sawtooth.size() < fewestEvents)
    return "";

  double peak = *std::max({kind.peakBefore, kind.peakAfter, kind.peakCapacity});
  ByteUnit unit = unitFor(peak / 4);
  Plot plot(
      series.title("Size"), width,
      series.axis(width == Plot::Width::Full ? 14 : 8),
      Axis::covering(0, peak, 5, unit.bytes, fmt::format(" {}", unit.name)));
  plot.addPaths({sawtooth}, 0, Plot::Stroke::Faded);
  plot.addPaths({capacity}, grey, Plot::Stroke::Dashed);
  plot.addPaths({after}, 2);
  if (kind.peakBefore)
    plot.addLegend("before", 0);
  if (kind.peakAfter)
    plot.addLegend("after", 2);
  if (kind.peakCapacity)
    plot.addLegend("capacity", grey);
  return plot.render();
}

/// On a logarithmic scale, since durations span orders of magnitude.
static std::string plotHistogram(const Distribution &durations) {
  const std::vector<Distribution::Run> &runs = durations.runs();
  auto shortest = std::ranges::find_if(
      runs, [](const Distribution::Run &run) { return run.value > 0; });
  if (durations.count() < fewestEvents || shortest == runs.end())
    return "";
  // Powers of ten, in milliseconds. The nudge puts 1 ms in the bin it starts.
  auto powerOf = [](double seconds) { return std::log10(seconds) + 3 + 1e-9; };
  Axis x{std::floor(powerOf(shortest->value)),
         std::floor(powerOf(runs.back().value)) + 1};
  auto decades = static_cast<int>(x.high - x.low);
  for (int i = 0; i <= decades; i += 1 + decades / 8)
    x.ticks.push_back(
        {x.low + i, fmt::format("{:g} ms", std::pow(10, x.low + i))});

  int binsPerDecade = decades <= 4 ? 10 : 5;
  std::vector<uint64_t> bins(static_cast<size_t>(decades * binsPerDecade));
  for (const Distribution::Run &run : runs) {
    double power = run.value > 0 ? powerOf(run.value) : x.low;
    bins[std::min(size_t((power - x.low) * binsPerDecade), bins.size() - 1)] +=
        run.count;
  }

  double low = x.low;
  auto edgeOf = [&](size_t bin) { return low + double(bin) / binsPerDecade; };
  auto tallest = static_cast<double>(std::ranges::max(bins));
  Plot plot("Histogram of durations", Plot::Width::Half, std::move(x),
            Axis::covering(0, std::max(tallest, 4.0), 5, 1, ""));
  for (size_t i = 0; i < bins.size(); ++i) {
    double from = i == 0 && runs[0].value <= 0 ? 0 : std::pow(10, edgeOf(i));
    if (bins[i] != 0)
      plot.addBar(edgeOf(i), edgeOf(i + 1), double(bins[i]),
                  fmt::format("{} from {:.3g} to {:.3g} ms",
                              formatCount(bins[i]), from,
                              std::pow(10, edgeOf(i + 1))));
  }
  return plot.render();
}

std::string renderCharts(const KindStatistics &kind) {
  std::string histogram = plotHistogram(kind.all.durations);
  Series series = seriesOf(kind);
  if (series.points.size() < fewestEvents)
    return histogram;
  // Two charts share a row, and a third has one to itself.
  std::string sizes = plotSizes(
      kind, series, histogram.empty() ? Plot::Width::Full : Plot::Width::Half);
  if (histogram.empty())
    return sizes;
  return plotDurations(kind, std::move(series),
                       sizes.empty() ? Plot::Width::Half : Plot::Width::Full) +
         sizes + histogram;
}

} // namespace tracegen
