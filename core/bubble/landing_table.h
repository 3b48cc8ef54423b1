#pragma once

#include <memory>

#include "core/bubble/bits.h"
#include "core/bubble/facts.h"

namespace levelscope::bubble {

/// For each cell, the aims that land in it and what each needs of the board.
///
/// A shot stops at least 0.6 from every bubble, and no point is more than 0.58 from a cell's centre. So the cell
/// nearest to the contact is always empty, and the landing depends only on the aim and the bubble hit. Bubbles past the
/// lose line break this, by crowding the launcher.
template <std::size_t WordCount>
class LandingTable {
 public:
  using Set = Bits<WordCount>;

  /// Built on first use, and shared through a bounded cache. `shape.height` is the present height.
  static std::shared_ptr<const LandingTable> shared(const Shape& shape, const Rules& rules);

  LandingTable(const Shape& shape, const Rules& rules);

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

  void addAim(const Shape& shape, const Rules& rules, Aim aim, const Board& probe);
  void addApproach(Cell cell, const Set& way, const Approach& approach);

  std::vector<Target> m_targets;
};

}  // namespace levelscope::bubble
