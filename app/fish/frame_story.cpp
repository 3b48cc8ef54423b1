#include "app/fish/frame_story.h"

#include "core/base/overloaded.h"

namespace levelscope::fish {

FrameStory::FrameStory(std::span<const Fact> facts) {
  const auto tell = Overloaded{
      [&](const fact::Looks& f) { looks = f; }, [&](const fact::OutOfSight& f) { outOfSight = f.count; },
      [&](const fact::RuledOut& f) { ruledOut.push_back(f); }, [&](const fact::Prey& f) { prey.push_back(f); },
      [&](const fact::Threat& f) { threats.push_back(f); }, [&](const fact::Chose& f) { chose = f; },
      [&](const fact::Flees& f) { flees = f; },
      // The bot and a patrolling fish may both search in one frame. The later one is shown.
      [&](const fact::WayBlocked&) {
        searched.clear();
        path.clear();
        headsFor.reset();
      },
      [&](const fact::Expanded& f) {
        searched.emplace_back(f.tile, true);
        expanding = f.tile;
      },
      [&](const fact::Opened& f) { searched.emplace_back(f.tile, false); },
      [&](const fact::PathFound&) { expanding.reset(); }, [&](const fact::PathTile& f) { path.push_back(f.tile); },
      [&](const fact::HeadsFor& f) { headsFor = f; },
      [&](const fact::Block& f) {
        blocks.push_back(f);
        firstTestOfLastBlock = tested.size();
      },
      [&](const fact::Tested& f) { tested.push_back(f); }, [&](const fact::Overlaps& f) { overlaps = f; },
      [&](const fact::Ate& f) { meals.push_back(f); }, [&](const fact::CutDown& f) { cuts.push_back(f); },
      [](const auto&) {}};
  for (const Fact& fact : facts) std::visit(tell, fact);
}

}  // namespace levelscope::fish
