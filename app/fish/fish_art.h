#pragma once

#include "app/canvas/surface.h"
#include "core/fish/fish_level.h"

namespace levelscope::fish {

/// How a fish stands to the player. Danger has spikes and teeth, so that colour is not the only sign.
enum class Mood : std::uint8_t { Neutral, Edible, Dangerous, Player, Chosen };
constexpr std::size_t kMoodCount = 5;

/// In pixels. Larger fish are not worth keeping as pictures.
constexpr int kLargestSprite = 260;

struct Look {
  Colour colour;
  Mood mood = Mood::Neutral;
  double degrees = 0;
};

QColor colourOf(Colour colour);
/// For a fish too small to draw. Unless `byMood`, only the player and the chosen differ from their own colour.
QColor dotColourOf(const Look& look, bool byMood);
inline Mood moodOf(const Rules& rules, double size, double playerSize) {
  return size < rules.edibleBelow(playerSize)   ? Mood::Edible
         : playerSize < rules.edibleBelow(size) ? Mood::Dangerous
                                                : Mood::Neutral;
}

void paintFish(const Surface& surface, Vec2 centre, double size, const Look& look);
/// It can always be found, however small.
void paintPlayer(const Surface& surface, Vec2 centre, double size, double degrees);
void paintFishIn(QPainter& painter, const QRectF& square, const Look& look);
/// Paints the fish of one repaint. Among many, only some that have no picture yet are drawn afresh, and the rest are
/// turned copies of a model, so that a zoom does not draw thousands.
class FishBrush {
 public:
  FishBrush(const Surface& surface, std::size_t count);
  void paint(Vec2 centre, double size, const Look& look);

 private:
  const Surface& m_surface;
  bool m_crowded;
  double m_spareMicroseconds;
};

/// One tile of reef. All the rims go down first, so that neighbouring tiles merge into one rock.
void paintReefTile(const Surface& surface, Vec2 centre, double side, int variant, bool rim);

}  // namespace levelscope::fish
