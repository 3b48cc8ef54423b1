#include "core/bubble/flight.h"

#include <limits>
#include <map>

#include "core/bubble/tracer.h"

namespace levelscope::bubble {
namespace {

std::vector<Cell> cellsAround(const Grid& grid, const Contact& contact) {
  std::vector<Cell> cells;
  for (const Cell hit : contact.bubbles) grid.forEachNeighbour(hit, [&](Cell cell) { cells.push_back(cell); });
  if (contact.ceiling) {
    const int under = grid.placeNear({contact.point.x, rowY(0)}).column;
    for (int column = under - 1; column <= under + 1; ++column) {
      if (grid.contains({0, column})) cells.push_back(grid.cellAt({0, column}));
    }
  }
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

// `cells` rise, so a tie stays with the lower row and column.
template <class AnyTracer>
std::optional<Cell> nearestEmpty(const Board& board, const std::vector<Cell>& cells, Vec2 point, AnyTracer& tracer) {
  std::optional<Cell> nearest;
  double least = std::numeric_limits<double>::infinity();
  for (const Cell cell : cells) {
    const double gap = distance(point, board.grid().centreOf(cell));
    tracer.note(fact::SnapCandidate{cell, !board.holds(cell), gap});
    if (!board.holds(cell) && gap < least - kTie) {
      nearest = cell;
      least = gap;
    }
  }
  return nearest;
}

}  // namespace

template <class AnyTracer>
std::optional<Contact> sweep(const Board& board, const Path& path, double contact, double from, double to,
                             AnyTracer& tracer) {
  using Verdict = fact::Candidate::Verdict;
  // Far below the lowest bubble there is nothing to test, and on a tall board that is most of the way.
  const bool isNear = to >= path.distanceTo(rowY(board.usedRows()) + 1);
  double first = path.length();
  std::vector<std::pair<double, Cell>> touches;
  const auto test = [&](Cell cell, Vec2 centre, const Leg& leg) {
    if (!board.holds(cell)) return;
    const std::optional<double> flown = leg.contactAt(centre, contact);
    if (!flown) {
      const Vec2 nearest =
          leg.at(std::clamp(dot(leg.heading, centre - leg.origin), leg.from, std::max(leg.from, leg.to)));
      tracer.note(fact::Candidate{cell, Verdict::Misses, distance(nearest, centre)});
      return;
    }
    tracer.note(fact::Candidate{cell, *flown <= to ? Verdict::Touches : Verdict::NotYet, *flown - from});
    touches.emplace_back(*flown, cell);
    first = std::min(first, *flown);
  };
  if (isNear) path.forEachCellNear(board.grid(), from, to, test);
  for (int index = path.legIndexAt(from); index < path.legIndexAt(std::min(to, first)); ++index) {
    tracer.note(fact::Bounced{path.at(path.leg(index).to)});
  }
  if (first > to) return std::nullopt;

  Contact stop{first, path.at(first), {}, path.length() <= first + kTie};
  for (const auto& [flown, cell] : touches) {
    if (flown > first + kTie) continue;
    stop.bubbles.push_back(cell);
    tracer.note(fact::Hit{stop.point, cell});
  }
  if (stop.ceiling) tracer.note(fact::Hit{stop.point, std::nullopt});
  return stop;
}

template <class AnyTracer>
Cell snap(const Board& board, const Contact& contact, AnyTracer& tracer) {
  if (const auto cell = nearestEmpty(board, cellsAround(board.grid(), contact), contact.point, tracer)) return *cell;
  // Only a launcher buried in bubbles gets here. The grid's last row is always empty, so the search ends.
  Place below = board.grid().placeNear(contact.point);
  below.column = std::min(below.column, board.grid().columns() - 2);
  while (board.at(below) != Kind::Empty) ++below.row;
  return board.grid().cellAt(below);
}

Contact fly(const Board& board, const Path& path, double contact) {
  constexpr double kPiece = 3;
  NoTrace silent;
  // Nothing can be touched until the shot nears the lowest bubble's row.
  double from = std::clamp(path.distanceTo(rowY(board.usedRows() - 1) + 1.01), 0.0, path.length());
  while (true) {
    if (auto stop = sweep(board, path, contact, from, from + kPiece, silent)) return std::move(*stop);
    from += kPiece;
  }
}

std::vector<Landing> surveyLandings(const Board& board, int height, const Rules& rules) {
  NoTrace silent;
  std::map<Cell, std::vector<AimRange>> rangesByCell;
  for (Aim aim = rules.lowestAim(); aim <= rules.highestAim(); ++aim) {
    const Contact contact = fly(board, Path(board.grid(), height, aim), rules.contact);
    appendRange(rangesByCell[snap(board, contact, silent)], {aim, aim});
  }
  std::vector<Landing> landings;
  landings.reserve(rangesByCell.size());
  for (auto& [cell, ranges] : rangesByCell) landings.push_back({cell, std::move(ranges)});
  return landings;
}

template std::optional<Contact> sweep(const Board&, const Path&, double, double, double, NoTrace&);
template std::optional<Contact> sweep(const Board&, const Path&, double, double, double, Tracer&);
template Cell snap(const Board&, const Contact&, NoTrace&);
template Cell snap(const Board&, const Contact&, Tracer&);

}  // namespace levelscope::bubble
