#pragma once

#include "core/fish/facts.h"

namespace levelscope::fish {

/// A frame's first steps gathered into the shapes that the overlays draw.
struct FrameStory {
  explicit FrameStory(std::span<const Fact> facts);

  std::optional<fact::Looks> looks;
  std::uint32_t outOfSight = 0;
  std::vector<fact::RuledOut> ruledOut;
  std::vector<fact::Prey> prey;
  std::vector<fact::Threat> threats;
  std::optional<fact::Chose> chose;
  std::optional<fact::Flees> flees;

  /// Each tile as it was opened, and again, with true, as it was expanded.
  std::vector<std::pair<Tile, bool>> searched;
  std::optional<Tile> expanding;
  std::vector<Tile> path;
  std::optional<fact::HeadsFor> headsFor;

  std::vector<fact::Block> blocks;
  std::vector<fact::Tested> tested;
  std::size_t firstTestOfLastBlock = 0;
  std::optional<fact::Overlaps> overlaps;
  std::vector<fact::Ate> meals;
  std::vector<fact::CutDown> cuts;
};

}  // namespace levelscope::fish
