#pragma once

#include "core/bubble/bubble_run.h"
#include "core/bubble/tracer.h"

namespace levelscope::bubble {

/// A breadth-first search as far as its reported steps have taken it.
struct SearchStory {
  enum class Status : std::uint8_t { Untouched, Queued, Visited, Rejected };

  bool hasBegun() const { return !statuses.empty(); }

  std::vector<Status> statuses;  ///< By cell, like the depths.
  std::vector<int> depths;
  std::vector<Cell> entered;  ///< All that was ever queued; the queue now is from `head` on.
  std::size_t head = 0;
  std::optional<Cell> current;
  std::optional<Cell> considered;
  bool finished = false;
};

/// A frame's first steps gathered into the shapes that the overlays draw.
struct FrameStory {
  /// What became of the bubble in a cell.
  struct Fate {
    Kind removed = Kind::Empty;
    bool fell = false;
    bool blasted = false;
  };

  /// With no trace, it is just the run as it stands.
  FrameStory(const BubbleRun& run, const Tracer* trace, std::size_t steps);

  Board board;
  Kind current;
  Kind next;
  std::vector<fact::Option> options;
  std::vector<fact::OptionRange> optionRanges;
  std::optional<fact::SwapWeighed> swap;
  std::optional<fact::Chosen> chosen;
  std::optional<fact::Swept> swept;
  std::vector<fact::Candidate> candidates;
  std::vector<fact::Hit> hits;
  std::vector<fact::SnapCandidate> snapCandidates;
  std::optional<fact::Settled> settled;
  SearchStory match;
  SearchStory ceiling;
  std::vector<Fate> fates;  ///< By cell. Empty until something is blasted or removed.
  bool anyBlasted = false;
  bool anyFell = false;
  std::optional<Cell> named;  ///< By the last of the steps.
};

}  // namespace levelscope::bubble
