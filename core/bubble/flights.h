#pragma once

#include "core/bubble/bits.h"
#include "core/bubble/path.h"

namespace levelscope::bubble {

/// Where each aim lands, on a board of any size and with nothing worked out beforehand. From one board to the next, it
/// flies again only the aims whose bubble has gone or whose way has a new one in it.
///
/// Like `Rays`, it holds only while no bubble is past the lose line.
class Flights {
 public:
  Flights(const Grid& grid, const Rules& rules) : m_grid(grid), m_rules(rules), m_occupied(grid) {}

  /// `occupied` are the words of a set of cells.
  void lookAt(std::span<const std::uint64_t> occupied, int height, int usedRows);
  Cell landingOf(Aim aim) {
    Shot& shot = m_shots[aim - m_lowestAim];
    if (!shot.known) trace(shot);
    return shot.landing;
  }

 private:
  struct Shot {
    Path path;
    double slope;  ///< How far it goes sideways as it rises by 1.
    double reach;  ///< How far to the side of where it crosses a row a bubble of that row can touch it.
    bool known = false;
    std::optional<Cell> hit{};
    Cell landing = 0;
    double stopY = 0;
  };

  void aimAll();
  void forgetThrough(Cell added);
  double crossingOf(const Shot& shot, double y) const;
  void trace(Shot& shot) const;

  Grid m_grid;
  const Rules& m_rules;
  Aim m_lowestAim = m_rules.lowestAim();
  Bits<kAnySize> m_occupied;
  int m_height = -1;
  int m_usedRows = 0;
  std::vector<Shot> m_shots;
};

}  // namespace levelscope::bubble
