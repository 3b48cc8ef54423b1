#pragma once

#include "app/canvas/surface.h"
#include "core/fish/fish_level.h"

namespace levelscope::fish {

/// How a fish stands to the player. Danger has spikes and teeth, so that colour is not the only sign.
enum class Mood : std::uint8_t { Neutral, Edible, Dangerous, Player };

struct Look {
  Colour colour;
  Mood mood = Mood::Neutral;
  double degrees = 0;
};

QColor colourOf(Colour colour);
/// For a fish too small to draw. Unless `byMood`, only the player differs from its own colour.
QColor dotColourOf(const Look& look, bool byMood);
Mood moodOf(const Rules& rules, double size, double playerSize);

void paintFish(const Surface& surface, Vec2 centre, double size, const Look& look);
void paintFishIn(QPainter& painter, const QRectF& square, const Look& look);
/// One tile of reef. All the rims go down first, so that neighbouring tiles merge into one rock.
void paintReefTile(const Surface& surface, Vec2 centre, double side, int variant, bool rim);

}  // namespace levelscope::fish
