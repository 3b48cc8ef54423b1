#include "app/fish/level_picture.h"

#include "app/fish/level_painter.h"
#include "app/fish/sea_painter.h"

namespace levelscope::fish {
namespace {

/// The placed fish that are left to go through.
class Remainder {
 public:
  explicit Remainder(const SharedList<PlacedFish>& fish) : m_chunks(fish.chunks()), m_count(fish.size()) {}

  std::size_t count() const { return m_count; }
  /// Those that lie together in memory.
  std::span<const PlacedFish> next() const { return m_chunks.front().items().subspan(m_done); }
  void skip(std::size_t count) {
    m_count -= count;
    m_done += count;
    if (m_done < m_chunks.front().items().size()) return;
    m_chunks = m_chunks.subspan(1);
    m_done = 0;
  }

 private:
  std::span<const SharedList<PlacedFish>::Chunk> m_chunks;
  std::size_t m_count;
  std::size_t m_done = 0;
};

/// Visits at least each fish that is in only one of the lists, without reading the chunks that they share.
void forEachUnmatched(Remainder before, Remainder after, auto visit) {
  const auto looks = [](const PlacedFish& fish) {
    return std::tie(fish.x, fish.y, fish.size, fish.heading, fish.habits.colour, fish.habits.behaviour);
  };
  while (before.count() + after.count() > 0) {
    std::size_t alike = 0;
    if (before.count() > 0 && after.count() > 0) {
      alike = before.next().data() == after.next().data()
                  ? before.next().size()
                  : static_cast<std::size_t>(looks(before.next().front()) == looks(after.next().front()));
    }
    const std::size_t longer = std::max(before.count(), after.count());
    for (Remainder* list : {&before, &after}) {
      if (alike > 0) {
        list->skip(alike);
      } else if (list->count() == longer) {
        visit(list->next().front());
        list->skip(1);
      }
    }
  }
}

}  // namespace

QRectF LevelPicture::areaChangedIn(const FishLevel& level, const Viewport& view) {
  const FishLevel& old = asFish(*m_level);
  Vec2 low{2 * kFarthest, 2 * kFarthest};
  Vec2 high = low * -1;
  const auto include = [&](Vec2 centre, double reach) {
    low = {std::min(low.x, centre.x - reach), std::min(low.y, centre.y - reach)};
    high = {std::max(high.x, centre.x + reach), std::max(high.y, centre.y + reach)};
  };
  forEachUnmatched(Remainder(old.fish), Remainder(level.fish), [&](const PlacedFish& fish) {
    include({fish.x, fish.y}, fish.size);
    m_patrollers = m_patrollers || fish.habits.behaviour == Behaviour::Patrol;
  });
  if (old.world != level.world || old.reefs.tileSize != level.reefs.tileSize) return view.visibleWorld();
  const int rows = old.reefs == level.reefs ? 0 : std::max(old.reefs.rows(), level.reefs.rows());
  const int columns = std::max(old.reefs.columns(), level.reefs.columns());
  for (Tile tile; tile.row < rows; ++tile.row) {
    for (tile.column = 0; tile.column < columns; ++tile.column) {
      if (old.reefs.at(tile) != level.reefs.at(tile)) include(level.reefs.centreOf(tile), level.reefs.tileSize);
    }
  }
  return low.x > high.x ? QRectF() : QRectF(QPointF(low.x, low.y), QPointF(high.x, high.y));
}

void LevelPicture::paint(const Surface& surface, const LevelPtr& level, const std::vector<Members>& members,
                         std::span<const ThingId> chosen) {
  const Viewport& view = surface.view;
  const QRectF changed = level == m_level ? QRectF() : areaChangedIn(asFish(*level), view);
  const bool patchable = !m_plan.few && chosen.empty() && !changed.contains(view.visibleWorld());
  m_level = level;
  CrowdStyle style{.enlargesFew = true};
  const auto draw = [&](const Surface& kept) {
    m_plan = paintSeaAndFish(kept, asFish(*level), members, chosen, style);
  };
  if (!m_picture.suits(surface) || members != m_members || !std::ranges::equal(chosen, m_chosen) ||
      (!changed.isNull() && !patchable)) {
    m_members = members;
    m_chosen.assign(chosen.begin(), chosen.end());
    m_picture.redraw(surface, draw);
  } else if (!changed.isNull()) {
    style.patch = {(view.toScreen(changed).adjusted(-6, -6, 6, 6) & view.screen()).toAlignedRect(), m_plan};
    m_picture.patch(style.patch->area, draw);
  }
  m_picture.showOn(surface);
}

}  // namespace levelscope::fish
