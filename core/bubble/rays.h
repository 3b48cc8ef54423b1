#pragma once

#include <span>

#include "core/bubble/facts.h"

namespace levelscope::bubble {

/// What `snap` gives for one bubble on an otherwise empty board, and for a ceiling at this row.
Cell landingBeside(const Grid& grid, Cell hit, Vec2 centre, Vec2 point);
Cell landingInRow(const Grid& grid, int row, double x);

/// For each aim, the cells that its shot would meet in turn, and where it would settle on meeting each.
///
/// A shot stops at least 0.6 from every bubble, and no point is more than 0.58 from a cell's centre. So the cell
/// nearest to the contact is always empty, and the landing depends only on the aim and the bubble hit. Bubbles past the
/// lose line break this, by crowding the launcher.
///
/// The lattice repeats every two rows, so rays made for one height serve all that differ from it by an even number.
class Rays {
 public:
  struct Meeting {
    Cell cell;
    Cell landing;
    bool operator==(const Meeting&) const = default;
  };

  /// One aim at one row.
  struct Crossing {
    std::uint32_t first;   ///< The first meeting in this row or above.
    std::uint32_t shared;  ///< How many meetings from there on are the same as the previous aim's.
    std::uint32_t end;     ///< Past the last meeting, were this row the ceiling.
    Cell landing;          ///< On that ceiling.
  };

  /// The rays as they lie on a board with its own launch height and bubbles.
  class View {
   public:
    View(const Rays& rays, int height, int usedRows);

    /// Up to the ceiling, in the rays' own cells: add `shift()`, and skip those that then fall below 0.
    std::span<const Meeting> meetingsOf(Aim aim) const {
      return {m_rays.m_meetings.data() + entry(aim).first, m_rays.m_meetings.data() + top(aim).end};
    }
    Cell shift() const { return m_shift; }
    Cell ceilingLandingOf(Aim aim) const { return top(aim).landing + m_shift; }

    /// Nothing if the shot outruns its ray, on a board taller than the rays are long.
    std::optional<Cell> landingOf(Aim aim, const auto& occupied) const {
      return landingAfter(aim, passed(aim, 0, occupied));
    }
    /// Visits `(aim, landingOf(aim))` in rising order, leaving out most aims that land where the one before does.
    void forEachLanding(const auto& occupied, auto visit) const {
      const Crossing* entries = &entry(m_rays.m_lowestAim);
      const Crossing* tops = &top(m_rays.m_lowestAim);
      std::uint32_t clear = 0;
      bool hitBubble = false;
      for (int index = 0; index < m_rays.m_aimCount; ++index) {
        const bool sameWay = clear < entries[index].shared;
        if (sameWay && hitBubble && entries[index].first + clear < tops[index].end) continue;
        const Aim aim = m_rays.m_lowestAim + index;
        clear = passed(aim, std::min(clear, entries[index].shared), occupied);
        const std::optional<Cell> landing = landingAfter(aim, clear);
        hitBubble = landing && entries[index].first + clear < tops[index].end;
        visit(aim, landing);
      }
    }

   private:
    const Crossing& entry(Aim aim) const { return m_rays.m_crossings[m_entryRow + aim]; }
    const Crossing& top(Aim aim) const { return m_rays.m_crossings[m_topRow + aim]; }

    /// How many of the aim's meetings are with empty cells, given that the first `clear` are.
    std::uint32_t passed(Aim aim, std::uint32_t clear, const auto& occupied) const {
      std::uint32_t index = entry(aim).first + clear;
      for (const std::uint32_t end = top(aim).end; index < end; ++index) {
        const Cell cell = m_rays.m_meetings[index].cell + m_shift;
        if (cell >= 0 && occupied.has(cell)) break;
      }
      return index - entry(aim).first;
    }
    std::optional<Cell> landingAfter(Aim aim, std::uint32_t clear) const {
      const std::uint32_t index = entry(aim).first + clear;
      const Cell landing = index < top(aim).end ? m_rays.m_meetings[index].landing : top(aim).landing;
      return landing < m_firstSureCell ? std::nullopt : std::optional(landing + m_shift);
    }

    const Rays& m_rays;
    Cell m_shift;
    Cell m_firstSureCell;
    std::ptrdiff_t m_entryRow;
    std::ptrdiff_t m_topRow;
  };

  Rays(const Shape& shape, const Rules& rules);

  std::size_t memoryBytes() const {
    return m_meetings.size() * sizeof(Meeting) + m_crossings.size() * sizeof(Crossing);
  }

 private:
  void addAim(const Rules& rules, Aim aim, std::vector<Aim>& lastMetBy);
  std::ptrdiff_t rowOffset(int row) const { return std::ptrdiff_t{row} * m_aimCount - m_lowestAim; }

  Grid m_grid;
  int m_height;
  Aim m_lowestAim;
  int m_aimCount;
  std::vector<Meeting> m_meetings;
  std::vector<Crossing> m_crossings;  // By row, then aim.
};

}  // namespace levelscope::bubble
