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
  bool faded = false;
  float degrees = 0;  ///< The way that it faces while it is still.
  float vx = 0;
  float vy = 0;
};

/// How a crowd was thinned out.
struct CrowdPlan {
  bool few = true;
  std::size_t largeEnough = 0;  ///< How many could have been drawn as fish.
  /// For each size in pixels, the share that is drawn as fish. The last is for all that are larger.
  std::array<double, kLargestSprite + 2> shares{};
};

/// A part of the screen to draw again, to match the rest.
struct CrowdPatch {
  QRect area;
  CrowdPlan plan;
};

struct CrowdStyle {
  bool dotsByMood = false;
  /// While only a few are in view, none is drawn smaller than can be made out.
  bool enlargesFew = false;
  std::optional<CrowdPatch> patch{};
};

/// Draws any number of fish in a few milliseconds. The largest are drawn as fish, for as long as that is affordable,
/// and the rest as dots.
class CrowdPainter {
 public:
  /// `gather` adds the fish.
  static CrowdPlan paint(const Surface& surface, const CrowdStyle& style,
                         const std::function<void(CrowdPainter&)>& gather);

  bool shows(double x, double y, double size) const {
    return std::abs(x - m_centre.x) < m_reach.x + size && std::abs(y - m_centre.y) < m_reach.y + size;
  }
  void add(const Swimmer& fish, Mood mood) {
    if (fish.size * m_scale < kSmallestDrawn && m_kept.size() > kFew) {
      paintDot(fish, mood);
    } else {
      m_kept.emplace_back(fish, mood);
    }
  }

 private:
  using Kept = std::vector<std::pair<Swimmer, Mood>>;

  static constexpr double kSmallestDrawn = 4.5;
  static constexpr std::size_t kFew = 400;

  CrowdPainter(const Viewport& view, const CrowdStyle& style, PixelLayer& layer, Kept& kept);

  void paintDot(const Swimmer& fish, Mood mood) {
    m_layer.dot({fish.x, fish.y}, std::min(fish.size * m_scale, kSmallestDrawn) * 0.7 + 0.5,
                m_dotInks[static_cast<std::size_t>(mood)][static_cast<std::size_t>(fish.colour)]);
  }
  int classOf(const Swimmer& fish) const;
  CrowdPlan plan(bool enlargesFew);
  /// Leaves only those that are to be drawn as fish.
  void thinOut(const CrowdPlan& plan);

  PixelLayer& m_layer;
  Kept& m_kept;
  Vec2 m_centre;
  Vec2 m_reach;
  double m_scale;
  std::array<std::array<QRgb, kColourCount>, kMoodCount> m_dotInks{};
};

}  // namespace levelscope::fish
