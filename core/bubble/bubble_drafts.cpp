#include "core/bubble/bubble_drafts.h"

#include "core/bubble/resolve.h"

namespace levelscope::bubble {
namespace {

/// A figure, as how far out a point is from its middle: 1 on the outline. Points are in units of its size.
struct Figure {
  std::string_view name;
  double (*depth)(Vec2 point);
  double hollow = 0;  ///< It is empty within this depth.
};

double hexDepth(Vec2 point) {
  const double rows = std::abs(point.y) / kRowHeight;
  return std::max(rows, std::abs(point.x) + rows / 2);
}
double diamondDepth(Vec2 point) { return (std::abs(point.x) + std::abs(point.y) / (2 * kRowHeight)) * 1.45; }
double pennantDepth(Vec2 point) {
  return std::max(-point.y / 0.65, (std::abs(point.x) + point.y / (2 * kRowHeight)) / 0.68);
}
double tentDepth(Vec2 point) { return pennantDepth({point.x, -point.y}); }
double starDepth(Vec2 point) { return std::min(pennantDepth(point * 1.1), tentDepth(point * 1.1)); }
double heartDepth(Vec2 point) {
  const double x = std::abs(point.x);
  return length({x * 0.95, (point.y + 0.85 * std::sqrt(x) - 0.42) * 1.25});
}
double archDepth(Vec2 point) { return point.y < 0 ? hexDepth(point) : point.y > 0.95 ? 2 : std::abs(point.x); }
double wingsDepth(Vec2 point) {
  return length({(std::abs(point.x) - 0.62) * 1.7, point.y / (0.4 + 0.6 * std::abs(point.x))});
}
double chevronDepth(Vec2 point) {
  return std::max(std::abs(point.x) / 1.3, std::abs(point.y + std::abs(point.x) * kRowHeight - 0.45) / 0.55);
}

constexpr std::array<Figure, 10> kFigures{{{phrase("Honeycomb"), hexDepth},
                                           {phrase("Diamond"), diamondDepth},
                                           {phrase("Pennant"), pennantDepth},
                                           {phrase("Wreath"), hexDepth, 0.42},
                                           {phrase("Bell"), tentDepth},
                                           {phrase("Star"), starDepth},
                                           {phrase("Heart"), heartDepth},
                                           {phrase("Arch"), archDepth, 0.45},
                                           {phrase("Moth"), wingsDepth},
                                           {phrase("Chevron"), chevronDepth}}};
/// The first few still read when drawn small.
constexpr int kSmallFigures = 3;

enum class Pattern : std::uint8_t { Rings, Chevrons, Stripes, Petals, Count };

class Drafter {
 public:
  Drafter(std::uint64_t seed, double hardness, bool symmetric)
      : m_random(seed, 2), m_hardness(std::clamp(hardness, 0.0, 1.0)), m_symmetric(symmetric) {
    m_level.info.seed = m_random.below(1'000'000);
    m_level.shape = {.columns = 11 + 2 * m_random.below(2), .height = 15};
    m_level.fitBoardToShape();
    std::vector<Kind> unused{Kind::Red, Kind::Green, Kind::Blue, Kind::Yellow, Kind::Purple, Kind::Orange, Kind::White};
    for (int count = 3 + static_cast<int>(2.4 * m_hardness + m_random.unit()); count > 0; --count) {
      const auto chosen = unused.begin() + m_random.below(static_cast<int>(unused.size()));
      m_colours.push_back(*chosen);
      unused.erase(chosen);
    }
  }

  BubbleLevel draft() {
    drawCanopy();
    const int layout = m_random.below(5);
    m_level.info.name = layout == 0 ? drawPair() : layout == 1 ? drawTrio() : drawOne();
    hangLooseParts();
    absorbSpecks();
    const double shotsABubble = 0.36 + 0.04 * static_cast<double>(m_colours.size()) - 0.16 * m_hardness;
    m_level.rules.shots = 6 + static_cast<int>(shotsABubble * m_level.board.bubbleCount());
    return m_level;
  }

 private:
  const Grid& grid() const { return m_level.board.grid(); }
  Kind colour(int index) const { return m_colours[static_cast<std::size_t>(index + 60) % m_colours.size()]; }
  int anyColour() { return m_random.below(static_cast<int>(m_colours.size())); }
  const Figure& anyFigure(int among = static_cast<int>(kFigures.size())) { return kFigures[m_random.below(among)]; }

  /// In a symmetric level the left half decides, and the right follows.
  void put(Place place, Kind kind) {
    const Place mirror{place.row, grid().columnsIn(place.row) - 1 - place.column};
    if (m_symmetric && mirror.column < place.column) return;
    m_level.board.set(place, kind);
    if (m_symmetric) m_level.board.set(mirror, kind);
  }

  void forEachPlace(auto visit) const {
    constexpr int kDrawnRows = 10;
    for (int row = 0; row < kDrawnRows; ++row) {
      for (int column = 0; column < grid().columnsIn(row); ++column)
        visit(Place{row, column}, grid().centreOf(Place{row, column}));
    }
  }

  /// Swags along the ceiling, each of one colour.
  void drawCanopy() {
    const double period = 3 + m_random.below(2);
    const int rows = 1 + m_random.below(2);
    const int first = anyColour();
    const int colours = 2 + m_random.below(2);
    forEachPlace([&](Place place, Vec2 centre) {
      const double along = (centre.x - grid().width() / 2) / period;
      const double swag = std::floor(along + 0.5);
      if (place.row < rows && std::abs(along - swag) * period < period / 2 + 0.01 - 0.5 * place.row)
        put(place, colour(first + static_cast<int>(swag + 12) % colours));
    });
  }

  static int bandOf(Pattern pattern, Vec2 from, double depthInCells) {
    const auto floorOf = [](double value) { return static_cast<int>(std::floor(value + 0.01)); };
    const double rows = from.y / kRowHeight;
    if (pattern == Pattern::Rings) return floorOf(depthInCells);
    if (pattern == Pattern::Chevrons) return floorOf((std::abs(from.x) + rows / 2) / 2);
    if (pattern == Pattern::Stripes) return floorOf(rows / 2);
    if (depthInCells < 1.2) return 0;
    return std::abs(from.x) < std::abs(rows) / 2 ? 1 : rows < -0.01 ? 2 : 3;
  }

  void drawFigure(const Figure& figure, Place middle, double size) {
    const auto pattern =
        size < 2 ? Pattern::Rings : static_cast<Pattern>(m_random.below(static_cast<int>(Pattern::Count)));
    const int first = anyColour();
    const Vec2 origin = grid().centreOf(middle);
    forEachPlace([&](Place place, Vec2 centre) {
      const double depth = figure.depth((centre - origin) * (1 / size));
      if (depth <= 1.001 && depth >= figure.hollow)
        put(place, colour(first + bandOf(pattern, centre - origin, depth * size)));
    });
    if (size >= 2 && m_level.board.at(middle) != Kind::Empty && m_random.below(3) == 0)
      put(middle, m_random.unit() < m_hardness ? Kind::Stone : m_random.below(2) == 0 ? Kind::Bomb : Kind::Rainbow);
  }

  int middleColumn() const { return grid().columns() / 2; }

  std::string drawOne() {
    const Figure& figure = anyFigure();
    const int aside = m_symmetric ? 0 : m_random.below(2) * 2 - 1;
    drawFigure(figure, {4, middleColumn() + aside}, m_random.between(3, 3.6) + m_hardness);
    if (!m_symmetric) drawFigure(anyFigure(1), {3 + 2 * m_random.below(3), aside > 0 ? 0 : grid().columns() - 2}, 1);
    return translated(figure.name);
  }

  std::string drawPair() {
    const Figure& figure = anyFigure(kSmallFigures + 2);
    drawFigure(figure, {4, 2}, 2.2);
    if (m_symmetric) {
      if (grid().columns() > 11) drawFigure(anyFigure(1), {6 + 2 * m_random.below(2), middleColumn()}, 1);
    } else {
      drawFigure(figure, {4 + 2 * m_random.below(2), grid().columns() - 4}, grid().columns() > 11 ? 3 : 2.2);
    }
    return say("Twin {}s", translated(figure.name));
  }

  std::string drawTrio() {
    const Figure& figure = anyFigure(kSmallFigures + 2);
    drawFigure(figure, {4 + 2 * m_random.below(2), middleColumn()}, grid().columns() > 11 ? 3 : 2.2);
    const int row = 4 + 2 * m_random.below(2);
    drawFigure(anyFigure(1), {row, 1}, 1);
    if (!m_symmetric) drawFigure(anyFigure(1), {10 - row, grid().columns() - 2}, 1);
    return say("{} and Lanterns", translated(figure.name));
  }

  /// Strings up whatever hangs from nothing, by its highest bubbles.
  void hangLooseParts() {
    const Kind string = colour(anyColour());
    for (std::vector<Cell> loose; !(loose = floatingCells(m_level.board)).empty();) {
      const Place top = grid().placeOf(loose.front());
      int width = 1;
      while (m_level.board.at(Place{top.row, top.column + width}) != Kind::Empty) ++width;
      const double x = grid().centreOf(top).x + (width - 1) / 2.0;
      forEachPlace([&](Place place, Vec2 centre) {
        if (place.row == top.row - 1 && std::abs(centre.x - x) < 0.6) put(place, string);
      });
    }
  }

  /// A lone bubble joins the colour most around it, unless it is the eye of a ring.
  void absorbSpecks() {
    const Board& board = m_level.board;
    board.forEachBubble([&](Cell cell) {
      std::array<int, kColourCount> around{};
      grid().forEachNeighbour(cell, [&](Cell next) {
        if (isColour(board.at(next))) ++around[indexOf(board.at(next))];
      });
      const auto most = static_cast<int>(std::ranges::max_element(around) - around.begin());
      if (isColour(board.at(cell)) && around[indexOf(board.at(cell))] == 0 && around[most] > 0 && around[most] < 6)
        put(grid().placeOf(cell), kindAt(most));
    });
  }

  Random m_random;
  double m_hardness;
  bool m_symmetric;
  std::vector<Kind> m_colours;
  BubbleLevel m_level;
};

}  // namespace

LevelPtr draftLevel(std::uint64_t seed, double hardness, bool symmetric) {
  return std::make_shared<BubbleLevel>(Drafter(seed, hardness, symmetric).draft());
}

}  // namespace levelscope::bubble
