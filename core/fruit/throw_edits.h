#pragma once

#include "core/fruit/flight.h"

// Changes to a level's throws. Each keeps every value within what a file may hold.
namespace levelscope::fruit {

/// Ids of placed throws, rising.
using Selection = std::vector<ThingId>;

/// `launch` sent from `from` to peak at `peak` in frame `peakFrame`, or as soon after as frame 0 allows.
Launch aimed(Launch launch, Vec2 from, Vec2 peak, Frame peakFrame, double gravity);
/// From below the screen, leaning toward its middle as a thrower would.
Launch tossed(Kind kind, double radius, Vec2 peak, Frame peakFrame, double gravity);

enum class Pattern : std::uint8_t { Single, Fan, Row, Crossing, BombScreen };

struct Brush {
  Kind kind = Kind::Apple;
  double radius = 28;
  int count = 4;
  double spacing = 110;
};

/// Throws that make their shape around `centre` in frame `frame`.
std::vector<Throw> patternOf(Pattern pattern, const Brush& brush, Vec2 centre, Frame frame, double gravity);

Selection allThrowsOf(const FruitLevel& level);
/// In the order of their peaks and then their ids, the next (`direction` 1) or the one before (-1): from throw `id`,
/// which peaks in `frame`, or with no id from that frame itself.
std::optional<ThingId> throwBeside(const FruitLevel& level, Frame frame, std::optional<ThingId> id, int direction);

/// Returns their ids, or nothing if there is no room for them all.
Selection addThrows(FruitLevel& level, const std::vector<Throw>& throws);
void removeThrows(FruitLevel& level, const Selection& ids);
std::vector<Throw> copyThrows(const FruitLevel& level, const Selection& ids);
/// The earliest and latest of their peaks.
Flight::Span peaksOf(const FruitLevel& level, const Selection& ids);

/// Sideways the whole arc moves; up and down only its peak does, which keeps its frame.
void moveThrows(FruitLevel& level, const Selection& ids, Vec2 offset);
/// About the middle of the screen.
void mirrorThrows(FruitLevel& level, const Selection& ids);
/// All by the same number of frames, which is cut short at frame 0.
void delayThrows(FruitLevel& level, const Selection& ids, Frame frames);
/// Multiplies the time from the first peak to each of the others.
void stretchThrows(FruitLevel& level, const Selection& ids, double factor);
/// Makes them all peak in one frame: this one, or the first that all can reach. Returns it.
Frame alignThrows(FruitLevel& level, const Selection& ids, Frame frame);

}  // namespace levelscope::fruit
