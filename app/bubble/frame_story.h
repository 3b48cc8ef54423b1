#pragma once

#include "core/bubble/bubble_run.h"

namespace levelscope::bubble {

/// A breadth-first search as far as its reported steps have taken it.
struct SearchStory {
  enum class Status : std::uint8_t { Untouched, Queued, Visited, Rejected };
  struct Mark {
    Status status = Status::Untouched;
    int depth = 0;
  };

  std::vector<Mark> marks;    ///< By cell. Empty if the search has not begun.
  std::vector<Cell> entered;  ///< All that was ever queued; the queue now is from `head` on.
  std::size_t head = 0;
  std::optional<Cell> current;
  std::optional<Cell> considered;
  bool finished = false;
};

/// A frame's first steps gathered into the shapes that the overlays draw.
struct FrameStory {
  FrameStory(const BubbleRun& run, std::span<const Fact> facts);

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
  std::vector<Cell> blasted;
  std::vector<fact::Removed> removed;
};

}  // namespace levelscope::bubble
