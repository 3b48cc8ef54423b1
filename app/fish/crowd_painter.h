#pragma once

#include "app/fish/fish_art.h"
#include "app/game/pixel_layer.h"

namespace levelscope::fish {

/// A fish to be drawn.
struct Swimmer {
  float x;
  float y;
  float size;
  Colour colour;
  Mood mood = Mood::Neutral;
  bool faded = false;
  float degrees = 0;  ///< The way that it faces while it is still.
  float vx = 0;
  float vy = 0;
};

struct CrowdStyle {
  bool dotsByMood = false;
  /// While only a few are in view, none is drawn smaller than can be made out.
  bool enlargesFew = false;
};

/// Draws any number of fish in a few milliseconds. The largest are drawn as fish, for as long as that is affordable,
/// and the rest as dots.
class CrowdPainter {
 public:
  /// `gather` adds the fish.
  static void paint(const Surface& surface, CrowdStyle style, const std::function<void(CrowdPainter&)>& gather);

  bool shows(double x, double y, double size) const {
    return std::abs(x - m_centre.x) < m_reach.x + size && std::abs(y - m_centre.y) < m_reach.y + size;
  }
  void add(const Swimmer& fish) {
    if (fish.size * m_scale < kSmallestDrawn && m_kept.size() > kFew) {
      paintDot(fish);
    } else {
      m_kept.push_back(fish);
    }
  }

 private:
  static constexpr double kSmallestDrawn = 4.5;
  static constexpr std::size_t kFew = 400;

  CrowdPainter(const Viewport& view, CrowdStyle style, PixelLayer& layer, std::vector<Swimmer>& kept);

  void paintDot(const Swimmer& fish) {
    m_layer.dot({fish.x, fish.y}, std::min(fish.size * m_scale, kSmallestDrawn) * 0.7 + 0.5,
                m_dotInks[static_cast<std::size_t>(fish.mood)][static_cast<std::size_t>(fish.colour)]);
  }
  /// Leaves only those that are to be drawn as fish.
  void thinOut();

  PixelLayer& m_layer;
  std::vector<Swimmer>& m_kept;
  Vec2 m_centre;
  Vec2 m_reach;
  double m_scale;
  std::array<std::array<QRgb, kColourCount>, kMoodCount> m_dotInks{};
};

}  // namespace levelscope::fish
