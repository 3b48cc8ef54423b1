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
  /// The first of the widest of those, if it is wider than `narrowest`.
  std::optional<AimRange> widestRangeOf(Cell cell, const Set& occupied, int narrowest) const;
  std::size_t memoryBytes() const;

 private:
  /// These aims land in the cell if `way` is all empty and any of `stoppers` is not.
  struct Approach {
    Set way;
    Set stoppers;
    AimRange aims;
    bool ceiling;  ///< Needs no stopper.
  };
  /// Approaches with no gap between their aims, summed up so that a few tests can often settle them all.
  struct Bundle {
    Set sharedWay;
    Approach sure;  ///< If this one lands, they all do.
    Set anyStoppers;
    bool anyCeiling;
    std::uint32_t first;  ///< Its parts: batches if it is a fan, and approaches if it is a batch.
    std::uint32_t end;
  };
  struct Target {
    std::vector<Bundle> fans;  ///< Widest first.
    std::vector<Bundle> batches;
    std::vector<Approach> approaches;
  };

  static void bundle(Target& target);
  /// Visits the aims that land, rising, in pieces that may touch.
  static void forEachLanding(const Target& target, const Bundle& fan, const Set& occupied, auto visit);
  void addAim(const Rays::View& rays, Aim aim, const Set& none);
  void addApproach(Cell cell, const Approach& approach);

  std::vector<Target> m_targets;
};

}  // namespace levelscope::bubble
