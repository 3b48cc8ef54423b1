#include "core/bubble/flights.h"

#include <limits>

#include "core/bubble/rays.h"

namespace levelscope::bubble {
namespace {

/// Keeps rounding from hiding a bubble that the exact test would find.
constexpr double kSlack = 1e-4;

/// The first contact with a bubble on the legs that a piece of the path covers, and the point where it is made.
std::optional<std::pair<double, Vec2>> firstContact(const Path& path, double from, double to, Vec2 centre,
                                                    double contact) {
  const int last = path.legIndexAt(to);
  for (int index = path.legIndexAt(from); index <= last; ++index) {
    const Leg leg = path.leg(index);
    if (const auto flown = leg.contactAt(centre, contact)) return std::pair(*flown, leg.at(*flown));
  }
  return std::nullopt;
}

}  // namespace

void Flights::lookAt(std::span<const std::uint64_t> occupied, int height, int usedRows) {
  constexpr std::size_t kMostFollowed = 24;
  std::vector<Cell> added;
  m_occupied.replaceWith(occupied, [&](Cell cell) {
    added.push_back(cell);
    return added.size() <= kMostFollowed;
  });
  m_usedRows = usedRows;
  if (std::exchange(m_height, height) != height) {
    aimAll();
    return;
  }
  const bool fresh = added.size() > kMostFollowed;
  for (Shot& shot : m_shots) shot.known = shot.known && !fresh && (!shot.hit || m_occupied.has(*shot.hit));
  for (const Cell cell : added) forgetThrough(cell);
}

void Flights::aimAll() {
  m_shots.clear();
  m_shots.reserve(m_rules.highestAim() - m_lowestAim + 1);
  for (Aim aim = m_lowestAim; aim <= m_rules.highestAim(); ++aim) {
    const Path path(m_grid, m_height, aim);
    const Vec2 heading = path.heading();
    m_shots.push_back({path, -heading.x / heading.y, -(m_rules.contact + kSlack) / heading.y});
  }
}

void Flights::forgetThrough(Cell added) {
  const Vec2 centre = m_grid.centreOf(added);
  for (Shot& shot : m_shots) {
    if (shot.known && shot.stopY < centre.y + 1 + kSlack)
      shot.known = std::abs(crossingOf(shot, centre.y) - centre.x) > shot.reach;
  }
}

// The bounces fold a straight line into the board.
double Flights::crossingOf(const Shot& shot, double y) const {
  const double span = m_grid.width() - 1;
  const double trips = std::abs(span / 2 + shot.slope * (rowY(m_height + 1) - y)) / (2 * span);
  const double part = trips - static_cast<double>(static_cast<std::int64_t>(trips));
  return 0.5 + span * (1 - std::abs(2 * part - 1));
}

void Flights::trace(Shot& shot) const {
  const Path& path = shot.path;
  double first = std::numeric_limits<double>::infinity();
  Vec2 stop;
  shot.hit.reset();
  for (int row = m_usedRows - 1; row >= 0; --row) {
    const double level = path.distanceTo(rowY(row));
    if (level - shot.reach > first) break;
    const double firstX = m_grid.centreOf(Place{row, 0}).x;
    const double middle = crossingOf(shot, rowY(row)) - firstX;
    const int left = static_cast<int>(std::max(0.0, middle - shot.reach + 1));
    const int right = std::min(m_grid.columnsIn(row), static_cast<int>(middle + shot.reach + 1));
    for (int column = left; column < right; ++column) {
      const Cell cell = m_grid.cellAt({row, column});
      if (!m_occupied.has(cell)) continue;
      const auto contact =
          firstContact(path, std::max(0.0, level - shot.reach), std::min(level + shot.reach, first + kSlack),
                       {firstX + column, rowY(row)}, m_rules.contact);
      if (!contact || contact->first >= first) continue;
      std::tie(first, stop) = *contact;
      shot.hit = cell;
    }
  }
  if (!shot.hit) stop = path.at(path.length());
  shot.landing =
      shot.hit ? landingBeside(m_grid, *shot.hit, m_grid.centreOf(*shot.hit), stop) : landingInRow(m_grid, 0, stop.x);
  shot.stopY = stop.y;
  shot.known = true;
}

}  // namespace levelscope::bubble
