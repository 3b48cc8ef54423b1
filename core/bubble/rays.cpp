#include "core/bubble/rays.h"

#include <limits>

#include "core/bubble/path.h"

namespace levelscope::bubble {

Cell landingBeside(const Grid& grid, Cell hit, Vec2 centre, Vec2 point) {
  const int stride = grid.stride();
  const std::array<std::pair<Cell, Vec2>, 6> around{{{-stride - 1, {-0.5, -kRowHeight}},
                                                     {-stride, {0.5, -kRowHeight}},
                                                     {-1, {-1, 0}},
                                                     {1, {1, 0}},
                                                     {stride, {-0.5, kRowHeight}},
                                                     {stride + 1, {0.5, kRowHeight}}}};
  Cell nearest = 0;
  double least = std::numeric_limits<double>::infinity();
  for (const auto& [step, way] : around) {
    const Vec2 next = centre + way;
    if (next.y < 0 || next.x < 0.25 || next.x > grid.width() - 0.25) continue;
    if (const double gap = distance(point, next); gap < least - kTie) {
      nearest = hit + step;
      least = gap;
    }
  }
  return nearest;
}

Cell landingInRow(const Grid& grid, int row, double x) {
  const double column = std::ceil(x - grid.centreOf(Place{row, 0}).x - 0.5 - kTie / 2);
  return grid.cellAt({row, std::clamp(static_cast<int>(column), 0, grid.columnsIn(row) - 1)});
}

Rays::View::View(const Rays& rays, int height, int usedRows)
    : m_rays(rays),
      m_shift((height - rays.m_height) / 2 * (2 * rays.m_grid.stride() + 1)),
      // On its way to the rays' first row, a shot may meet a bubble above it that they do not hold.
      m_firstSureCell(height > rays.m_height ? rays.m_grid.rowStart(1) : 0),
      m_entryRow(rays.rowOffset(std::max(0, std::max(usedRows, 1) - 1 + rays.m_height - height))),
      m_topRow(rays.rowOffset(std::max(0, rays.m_height - height))) {}

Rays::Rays(const Shape& shape, const Rules& rules)
    : m_grid(shape.grid()),
      m_height(shape.height),
      m_lowestAim(rules.lowestAim()),
      m_aimCount(rules.highestAim() - rules.lowestAim() + 1),
      m_crossings(static_cast<std::size_t>(m_aimCount) * m_height) {
  std::vector<Aim> lastMetBy(m_grid.cellCount());
  for (Aim aim = rules.lowestAim(); aim <= rules.highestAim(); ++aim) addAim(rules, aim, lastMetBy);
  m_meetings.shrink_to_fit();
}

void Rays::addAim(const Rules& rules, Aim aim, std::vector<Aim>& lastMetBy) {
  struct Touch {
    double flown;
    Meeting meeting;
  };
  const Path path(m_grid, m_height, aim);
  const Cell playable = m_grid.rowStart(m_height);
  std::vector<Touch> touches;
  touches.reserve(128);
  path.forEachCellNear(m_grid, 0, path.length(), [&](Cell cell, Vec2 centre, const Leg& leg) {
    if (cell >= playable || lastMetBy[cell] == aim) return;
    if (const auto flown = leg.contactAt(centre, rules.contact)) {
      lastMetBy[cell] = aim;
      touches.push_back({*flown, {cell, landingBeside(m_grid, cell, centre, leg.at(*flown))}});
    }
  });
  std::ranges::sort(touches, {}, [](const Touch& touch) { return std::pair(touch.flown, touch.meeting.cell); });

  const auto start = static_cast<std::uint32_t>(m_meetings.size());
  for (const Touch& touch : touches) m_meetings.push_back(touch.meeting);
  std::uint32_t first = start;
  std::uint32_t end = start;
  for (int row = m_height - 1; row >= 0; --row) {
    const double flown = path.distanceTo(rowY(row));
    while (first < m_meetings.size() && m_meetings[first].cell >= m_grid.rowStart(row + 1)) ++first;
    while (end < m_meetings.size() && touches[end - start].flown <= flown + kTie) ++end;
    Crossing& crossing =
        m_crossings[rowOffset(row) + aim] = {first, 0, end, landingInRow(m_grid, row, path.at(flown).x)};
    if (aim == m_lowestAim) continue;
    const auto all = m_meetings.begin();
    const auto before = all + m_crossings[rowOffset(row) + aim - 1].first;
    crossing.shared =
        static_cast<std::uint32_t>(std::mismatch(before, all + start, all + first, m_meetings.end()).first - before);
  }
}

}  // namespace levelscope::bubble
