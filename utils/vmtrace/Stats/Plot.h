// A chart in SVG: two axes, marks and a legend.

#ifndef VMTRACE_STATS_PLOT_H
#define VMTRACE_STATS_PLOT_H

#include <string>
#include <vector>

namespace tracegen {

struct Axis {
  struct Tick {
    double value = 0;
    std::string label;
  };

  double low = 0;
  double high = 1;
  std::vector<Tick> ticks = {};

  /// Covers the range, out to round numbers of a unit that is `scale` values
  /// large and is written as `suffix`.
  static Axis covering(double low, double high, unsigned mostSteps,
                       double scale, std::string_view suffix);

  /// From 0 to 1.
  double place(double value) const { return (value - low) / (high - low); }
};

/// Coordinates are in the axes' values. Colours are indices into the page's
/// palette, and all text is escaped here.
class Plot {
public:
  enum class Width { Half, Full };
  enum class Stroke { Solid, Faded, Dashed };
  struct Point {
    double x = 0;
    double y = 0;
  };
  using Path = std::vector<Point>;

  /// The last is grey.
  static constexpr unsigned colours = 5;

  Plot(std::string_view title, Width width, Axis x, Axis y);

  void addLegend(std::string_view label, unsigned colour);
  void addPaths(const std::vector<Path> &paths, unsigned colour,
                Stroke stroke = Stroke::Solid);
  void addDot(Point point, unsigned colour, std::string_view tooltip);
  /// Rises from the bottom.
  void addBar(double from, double to, double height, std::string_view tooltip);

  /// A `<figure>`.
  std::string render() const;

private:
  double pixelsWide() const { return width == Width::Full ? 1118 : 545; }
  double toX(double value) const;
  double toY(double value) const;

  std::string title;
  Width width;
  Axis x;
  Axis y;
  std::string legend;
  std::string marks;
};

} // namespace tracegen

#endif // VMTRACE_STATS_PLOT_H
