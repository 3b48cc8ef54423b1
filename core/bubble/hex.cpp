#include "core/bubble/hex.h"

namespace levelscope::bubble {
namespace {

std::vector<Hex> walk(const Grid& grid, Vec2 from, Vec2 to, int steps) {
  std::vector<Hex> hexes{hexNear(grid, from)};
  for (int step = 1; step <= steps; ++step) {
    const Hex hex = hexNear(grid, from + (to - from) * (static_cast<double>(step) / steps));
    if (hex != hexes.back()) hexes.push_back(hex);
  }
  return hexes;
}

}  // namespace

int stepsBetween(Hex from, Hex to) {
  const int rows = std::abs(to.row - from.row);
  return rows + std::max(0, std::abs(to.half - from.half) - rows) / 2;
}

std::vector<Hex> lineBetween(const Grid& grid, Hex from, Hex to) {
  // A line along the border of two cells keeps to the side that is away from the nearer wall.
  const Vec2 bias{from.half + to.half < 2 * grid.columns() ? 1e-6 : -1e-6, -3e-7};
  return walk(grid, centreOf(from) + bias, centreOf(to) + bias, stepsBetween(from, to));
}

Hex straightened(Hex from, Hex to) {
  const auto reach = [&](Hex way) { return dot(centreOf(from + way) - centreOf(from), centreOf(to) - centreOf(from)); };
  Hex best{0, 2};
  for (Hex way = turned(best); way != Hex{0, 2}; way = turned(way)) {
    if (reach(way) > reach(best)) best = way;
  }
  const auto steps = static_cast<int>(std::lround(reach(best)));
  return from + Hex{best.row * steps, best.half * steps};
}

std::vector<Hex> trailBetween(const Grid& grid, Vec2 from, Vec2 to) {
  return walk(grid, from, to, 1 + static_cast<int>(distance(from, to) * 16));
}

void addRun(const Room& room, int row, int firstHalf, int lastHalf, std::vector<Hex>& hexes) {
  Hex hex{row, std::max(firstHalf, 1)};
  if (!isOnLattice(room.grid, hex)) ++hex.half;
  for (; hex.half <= lastHalf && room.holds(hex); hex.half += 2) hexes.push_back(hex);
}

std::vector<Hex> hexagonAround(const Room& room, Hex centre, int radius, bool hollow) {
  std::vector<Hex> hexes;
  for (int row = std::max(0, centre.row - radius); row <= std::min(room.rows - 1, centre.row + radius); ++row) {
    const int rowsAway = std::abs(row - centre.row);
    const int reach = 2 * radius - rowsAway;
    if (hollow && rowsAway < radius) {
      for (const int half : {centre.half - reach, centre.half + reach}) addRun(room, row, half, half, hexes);
    } else {
      addRun(room, row, centre.half - reach, centre.half + reach, hexes);
    }
  }
  return hexes;
}

std::vector<Hex> cellsInside(const Room& room, std::span<const Vec2> outline) {
  // Where each edge crosses each row, and which way. Winding keeps a loop that overshoots its start whole.
  std::vector<std::vector<std::pair<double, int>>> crossings(room.rows);
  const auto rowFrom = [&](double y) {
    return static_cast<int>(std::clamp(std::ceil((y - 0.5) / kRowHeight), 0.0, static_cast<double>(room.rows)));
  };
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Vec2 from = outline[index];
    const Vec2 to = outline[(index + 1) % outline.size()];
    for (int row = rowFrom(std::min(from.y, to.y)); row < rowFrom(std::max(from.y, to.y)); ++row)
      crossings[row].emplace_back(from.x + (to.x - from.x) * (rowY(row) - from.y) / (to.y - from.y),
                                  to.y > from.y ? 1 : -1);
  }
  const auto halfFrom = [](double x) { return static_cast<int>(std::ceil(2 * x)); };
  std::vector<Hex> hexes;
  for (int row = 0; row < room.rows; ++row) {
    std::ranges::sort(crossings[row]);
    int winding = 0;
    double last = 0;
    for (const auto& [x, way] : crossings[row]) {
      if (winding != 0) addRun(room, row, halfFrom(last), halfFrom(x) - 1, hexes);
      winding += way;
      last = x;
    }
  }
  return hexes;
}

}  // namespace levelscope::bubble
