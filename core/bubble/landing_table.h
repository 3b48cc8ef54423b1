#pragma once

#include "core/bubble/bits.h"
#include "core/bubble/rays.h"

namespace levelscope::bubble {

/// Rays turned inside out, for one launch height: for each cell, the aims that land in it and what each needs of the
/// board.
template <std::size_t WordCount>
class LandingTable {
 public:
  using Set = Bits<WordCount>;

  LandingTable(const Grid& grid, const Rules& rules, const Rays::View& rays);

  /// Replaces `ranges` with the aims that land in the cell.
  void rangesOf(Cell cell, const Set& occupied, std::vector<AimRange>& ranges) const;
  std::size_t memoryBytes() const;

 private:
  /// These aims land in the cell if `way` is all empty and any of `stoppers` is not.
  struct Approach {
    Set stoppers;
    AimRange aims;
    bool ceiling;  ///< Needs no stopper.
  };
  struct Target {
    std::vector<Set> ways;  ///< Apart from the approaches, because most tests end here.
    std::vector<Approach> approaches;
    std::vector<Set> commonWays;  ///< What each batch of ways shares, so that one test can rule it all out.
  };

  void addAim(const Rays::View& rays, Aim aim, Set way);
  void addApproach(Cell cell, const Set& way, const Approach& approach);

  std::vector<Target> m_targets;
};

}  // namespace levelscope::bubble
