#include "app/fish/crowd_painter.h"

#include <numbers>

namespace levelscope::fish {

CrowdPainter::CrowdPainter(const Viewport& view, CrowdStyle style, PixelLayer& layer, std::vector<Swimmer>& kept)
    : m_layer(layer),
      m_kept(kept),
      m_centre(view.centre),
      m_reach(Vec2{view.size.width(), view.size.height()} * (0.5 / view.scale)),
      m_scale(view.scale) {
  for (std::size_t mood = 0; mood < kMoodCount; ++mood) {
    for (std::size_t colour = 0; colour < kColourCount; ++colour)
      m_dotInks[mood][colour] =
          PixelLayer::inkOf(dotColourOf({static_cast<Colour>(colour), static_cast<Mood>(mood)}, style.dotsByMood));
  }
}

void CrowdPainter::thinOut() {
  // In pixels copied. Each sprite costs some hundreds more than its own.
  constexpr double kBudget = 4e6;
  constexpr double kOverhead = 700;
  constexpr double kMostUncached = 12;
  const auto classOf = [this](const Swimmer& fish) {
    const double pixels = fish.size * m_scale;
    return pixels < kSmallestDrawn ? 0 : static_cast<int>(std::min<double>(pixels, kLargestSprite + 1));
  };
  std::array<double, kLargestSprite + 2> counts{};
  for (const Swimmer& fish : m_kept) ++counts[classOf(fish)];

  std::array<double, kLargestSprite + 2> shares{};
  shares.back() = kMostUncached / std::max(kMostUncached, counts.back());
  double left = kBudget;
  for (int pixels = kLargestSprite; pixels > 0 && left > 0; --pixels) {
    const double cost = counts[pixels] * (kOverhead + 2.25 * pixels * pixels);
    shares[pixels] = cost > left ? left / cost : 1;
    left -= cost;
  }
  // The size at which the budget runs out is drawn in part, spread evenly.
  std::array<double, kLargestSprite + 2> owed{};
  std::erase_if(m_kept, [&](const Swimmer& fish) {
    const int pixels = classOf(fish);
    owed[pixels] += shares[pixels];
    if (owed[pixels] < 1) {
      paintDot(fish);
      return true;
    }
    owed[pixels] -= 1;
    return false;
  });
}

void CrowdPainter::paint(const Surface& surface, CrowdStyle style, const std::function<void(CrowdPainter&)>& gather) {
  constexpr double kLeastOfFew = 8;
  thread_local std::vector<Swimmer> kept;
  kept.clear();
  bool few = true;
  PixelLayer::over(surface, [&](PixelLayer& layer) {
    CrowdPainter crowd(surface.view, style, layer, kept);
    gather(crowd);
    few = kept.size() <= kFew;
    if (few && style.enlargesFew) {
      for (Swimmer& fish : kept) fish.size = std::max(fish.size, static_cast<float>(kLeastOfFew / surface.view.scale));
    }
    crowd.thinOut();
  });
  for (const Swimmer& fish : kept) {
    const bool still = fish.vx == 0 && fish.vy == 0;
    const double degrees = still ? fish.degrees : std::atan2(-fish.vy, fish.vx) * 180 / std::numbers::pi;
    surface.painter.setOpacity(fish.faded ? 0.45 : 1);
    paintFish(surface, {fish.x, fish.y}, fish.size, {fish.colour, fish.mood, degrees},
              kept.size() > kFew / 4 ? Finish::Rough : Finish::Fine);
  }
  surface.painter.setOpacity(1);
}

}  // namespace levelscope::fish
