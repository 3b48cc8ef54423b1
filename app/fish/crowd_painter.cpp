#include "app/fish/crowd_painter.h"

#include <bit>
#include <numbers>

namespace levelscope::fish {

CrowdPainter::CrowdPainter(const Viewport& view, const CrowdStyle& style, PixelLayer& layer, Kept& kept)
    : m_layer(layer),
      m_kept(kept),
      m_centre(view.centre),
      m_reach(Vec2{view.size.width(), view.size.height()} * (0.5 / view.scale)),
      m_scale(view.scale) {
  if (style.patch) {
    const QRectF area = style.patch->area.adjusted(-4, -4, 4, 4);
    m_centre = view.toWorld(area.center());
    m_reach = Vec2{area.width(), area.height()} * (0.5 / view.scale);
  }
  for (std::size_t mood = 0; mood < kMoodCount; ++mood) {
    for (std::size_t colour = 0; colour < kColourCount; ++colour)
      m_dotInks[mood][colour] =
          PixelLayer::inkOf(dotColourOf({static_cast<Colour>(colour), static_cast<Mood>(mood)}, style.dotsByMood));
  }
}

int CrowdPainter::classOf(const Swimmer& fish) const {
  const double pixels = fish.size * m_scale;
  return pixels < kSmallestDrawn ? 0 : static_cast<int>(std::min<double>(pixels, kLargestSprite + 1));
}

CrowdPlan CrowdPainter::plan(bool enlargesFew) {
  // In pixels copied. Each sprite costs some hundreds more than its own.
  constexpr double kBudget = 2.2e6;
  constexpr double kOverhead = 500;
  constexpr double kMostUncached = 8;
  constexpr double kLeastOfFew = 8;
  CrowdPlan plan{m_kept.size() <= kFew};
  decltype(plan.shares) counts{};
  for (auto& [fish, mood] : m_kept) {
    if (plan.few && enlargesFew) fish.size = std::max(fish.size, static_cast<float>(kLeastOfFew / m_scale));
    ++counts[classOf(fish)];
  }
  plan.largeEnough = m_kept.size() - static_cast<std::size_t>(counts.front());
  plan.shares.back() = kMostUncached / std::max(kMostUncached, counts.back());
  double left = kBudget;
  for (int pixels = kLargestSprite; pixels > 0 && left > 0; --pixels) {
    const double cost = counts[pixels] * (kOverhead + 2.25 * pixels * pixels);
    plan.shares[pixels] = cost > left ? left / cost : 1;
    left -= cost;
  }
  return plan;
}

void CrowdPainter::thinOut(const CrowdPlan& plan) {
  decltype(plan.shares) room = plan.shares;
  for (const auto& [fish, mood] : m_kept) room[classOf(fish)] += 2 * plan.shares[classOf(fish)];
  std::erase_if(m_kept, [&](const std::pair<Swimmer, Mood>& each) {
    // By a lot, so that a patch draws the same ones as the whole did. Twins draw the same lot, hence the room.
    const Swimmer& fish = each.first;
    const float mark = fish.size + (fish.vx == 0 && fish.vy == 0 ? fish.x + 3 * fish.y : fish.degrees);
    const double lot = (std::bit_cast<std::uint32_t>(mark) * 0x9e3779b1U) * 0x1p-32;
    const int pixels = classOf(fish);
    if (lot < plan.shares[pixels] && room[pixels]-- > 0) return false;
    paintDot(fish, each.second);
    return true;
  });
}

CrowdPlan CrowdPainter::paint(const Surface& surface, const CrowdStyle& style,
                              const std::function<void(CrowdPainter&)>& gather) {
  thread_local Kept kept;
  kept.clear();
  CrowdPlan plan;
  PixelLayer::over(surface, [&](PixelLayer& layer) {
    CrowdPainter crowd(surface.view, style, layer, kept);
    gather(crowd);
    plan = style.patch ? style.patch->plan : crowd.plan(style.enlargesFew);
    crowd.thinOut(plan);
  });
  FishBrush brush(surface, plan.largeEnough);
  for (const auto& [fish, mood] : kept) {
    const bool still = fish.vx == 0 && fish.vy == 0;
    const double degrees = still ? fish.degrees : std::atan2(-fish.vy, fish.vx) * 180 / std::numbers::pi;
    surface.painter.setOpacity(fish.faded ? 0.45 : 1);
    brush.paint({fish.x, fish.y}, fish.size, {fish.colour, mood, degrees});
  }
  surface.painter.setOpacity(1);
  return plan;
}

}  // namespace levelscope::fish
