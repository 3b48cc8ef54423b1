#include "core/fruit/throw_edits.h"

#include <numeric>

namespace levelscope::fruit {
namespace {

// Adding 0 turns -0 into 0.
double tidyPlace(double value) { return std::clamp(std::round(value * 100) / 100, -kFarthest, kFarthest) + 0.0; }
double tidySpeed(double value) { return std::clamp(std::ceil(value * 1000 - 1e-6) / 1000, -kFastest, kFastest) + 0.0; }
Frame tidyFrame(double frame) { return static_cast<Frame>(std::clamp<double>(std::round(frame), 0, kLastThrowFrame)); }

/// The frames that a throw takes to climb so high and stop.
double framesToClimb(double height, double gravity) {
  if (gravity * kLastThrowFrame < 1) return Flight::kWeightlessPeakAge;
  return std::max(1.0, std::ceil((std::sqrt(1 + 8 * height / gravity) - 1) / 2));
}

Frame peakOf(const FruitLevel& level, ThingId id) {
  return Flight(level.throws[id - 1], level.rules.gravity).peakFrame();
}

}  // namespace

Launch aimed(Launch launch, Vec2 from, Vec2 peak, Frame peakFrame, double gravity) {
  const double height = std::max(1.0, from.y - peak.y);
  const double frames = framesToClimb(height, gravity);
  launch.x = tidyPlace(from.x);
  launch.y = tidyPlace(from.y);
  launch.vx = tidySpeed((peak.x - from.x) / frames);
  launch.vy = tidySpeed(-height / frames - gravity * (frames - 1) / 2);
  launch.frame = 0;
  launch.frame = tidyFrame(peakFrame - Flight(launch, gravity).peakFrame());
  return launch;
}

Launch tossed(Kind kind, double radius, Vec2 peak, Frame peakFrame, double gravity) {
  const Vec2 from{std::round(peak.x + (peak.x - kScreenWidth / 2) / 4), kScreenHeight + std::max(20.0, radius - 10)};
  return aimed({.kind = kind, .radius = radius}, {std::clamp(from.x, 0.0, kScreenWidth), from.y}, peak, peakFrame,
               gravity);
}

std::vector<Throw> patternOf(Pattern pattern, const Brush& brush, Vec2 centre, Frame frame, double gravity) {
  const Launch model = tossed(brush.kind, brush.radius, centre, frame, gravity);
  if (pattern == Pattern::Single) return {Throw{model}};
  const double half = (brush.count - 1) / 2.0;
  // A pattern is drawn in, and moved off the edges, until all of it is on the screen.
  const double spacing = std::min(brush.spacing, (kScreenWidth - 60) / std::max(1.0, 2 * half));
  centre.x = std::clamp(centre.x, 29 + half * spacing, kScreenWidth - 29 - half * spacing);
  std::vector<Throw> throws;
  const auto add = [&](Kind kind, double fromX, Vec2 peak) {
    const Vec2 from{std::round(std::clamp(fromX, 0.0, kScreenWidth)), model.y};
    // Peaks count from the far future at first, so that the pattern keeps its shape near frame 0.
    throws.push_back({aimed({.kind = kind, .radius = brush.radius}, from,
                            {peak.x, std::min(std::round(peak.y), kScreenHeight - 20)}, kLastThrowFrame, gravity)});
  };
  const Kind fruit = brush.kind == Kind::Bomb ? Kind::Apple : brush.kind;
  for (int index = 0; index < brush.count; ++index) {
    const double aside = (index - half) * spacing;
    const Vec2 level = centre + Vec2{aside, 0};
    if (pattern == Pattern::Fan) {
      add(brush.kind, centre.x, level + Vec2{0, aside * aside / 700});
    } else if (pattern == Pattern::Row) {
      add(brush.kind, level.x, level);
    } else if (pattern == Pattern::Crossing) {
      // From either side by turns, passing one above another in an upright line.
      add(brush.kind, centre.x + (index % 2 == 0 ? -260 : 260),
          {centre.x, std::max(centre.y, 30 + 0.6 * half * spacing) + 0.6 * aside});
    } else {
      add(fruit, level.x, level);
      if (index > 0 || brush.count == 1)
        add(Kind::Bomb, level.x - spacing / 2, level + Vec2{-spacing / 2, 2 * brush.radius + 30});
    }
  }
  const Frame first = std::ranges::min(throws, {}, &Launch::frame).frame;
  for (Throw& each : throws) each.frame -= std::min(first, kLastThrowFrame - frame);
  return throws;
}

Selection allThrowsOf(const FruitLevel& level) {
  Selection ids(level.throws.size());
  std::iota(ids.begin(), ids.end(), 1U);
  return ids;
}

std::optional<ThingId> throwBeside(const FruitLevel& level, Frame frame, std::optional<ThingId> id, int direction) {
  using Place = std::pair<std::int64_t, std::int64_t>;
  const Place from{std::int64_t{frame} * direction,
                   id ? std::int64_t{*id} * direction : -std::int64_t{kMostThrows} - 1};
  std::optional<Place> nearest;
  for (std::int64_t number = 1; const Throw& each : level.throws) {
    const Place place{std::int64_t{Flight(each, level.rules.gravity).peakFrame()} * direction, number++ * direction};
    if (place > from && (!nearest || place < *nearest)) nearest = place;
  }
  return nearest ? std::optional(static_cast<ThingId>(nearest->second * direction)) : std::nullopt;
}

Selection addThrows(FruitLevel& level, const std::vector<Throw>& throws) {
  if (level.throws.size() + throws.size() > kMostThrows) return {};
  Selection ids(throws.size());
  std::iota(ids.begin(), ids.end(), static_cast<ThingId>(level.throws.size() + 1));
  for (const Throw& each : throws) level.throws.push_back(each);
  return ids;
}

void removeThrows(FruitLevel& level, const Selection& ids) {
  std::vector<std::uint32_t> places(ids.size());
  std::ranges::transform(ids, places.begin(), [](ThingId id) { return id - 1; });
  level.throws.erase(places);
}

std::vector<Throw> copyThrows(const FruitLevel& level, const Selection& ids) {
  std::vector<Throw> copies(ids.size());
  std::ranges::transform(ids, copies.begin(), [&](ThingId id) { return level.throws[id - 1]; });
  return copies;
}

Flight::Span peaksOf(const FruitLevel& level, const Selection& ids) {
  Flight::Span span{kForever, 0};
  for (const ThingId id : ids) span = {std::min(span.first, peakOf(level, id)), std::max(span.last, peakOf(level, id))};
  return span;
}

void moveThrows(FruitLevel& level, const Selection& ids, Vec2 offset) {
  for (const ThingId id : ids) {
    Launch& launch = level.throws.edit(id - 1);
    if (offset.x != 0) launch.x = tidyPlace(launch.x + offset.x);
    if (offset.y == 0) continue;
    const Flight flight(launch, level.rules.gravity);
    if (flight.peakFrame() == launch.frame) {
      launch.y = tidyPlace(launch.y + offset.y);
    } else {
      launch = aimed(launch, {launch.x, launch.y}, {flight.peak().x, std::round(flight.peak().y + offset.y)},
                     flight.peakFrame(), level.rules.gravity);
    }
  }
}

void mirrorThrows(FruitLevel& level, const Selection& ids) {
  for (const ThingId id : ids) {
    Launch& launch = level.throws.edit(id - 1);
    launch.x = std::clamp(std::round((kScreenWidth - launch.x) * 1e9) / 1e9, -kFarthest, kFarthest);
    launch.vx = 0 - launch.vx;
  }
}

void delayThrows(FruitLevel& level, const Selection& ids, Frame frames) {
  for (const ThingId id : ids)
    frames = std::clamp(frames, -level.throws[id - 1].frame, kLastThrowFrame - level.throws[id - 1].frame);
  for (const ThingId id : ids) level.throws.edit(id - 1).frame += frames;
}

void stretchThrows(FruitLevel& level, const Selection& ids, double factor) {
  const Frame first = peaksOf(level, ids).first;
  for (const ThingId id : ids)
    level.throws.edit(id - 1).frame =
        tidyFrame(level.throws[id - 1].frame + (peakOf(level, id) - first) * (factor - 1));
}

Frame alignThrows(FruitLevel& level, const Selection& ids, Frame frame) {
  for (const ThingId id : ids) frame = std::max(frame, peakOf(level, id) - level.throws[id - 1].frame);
  for (const ThingId id : ids)
    level.throws.edit(id - 1).frame = tidyFrame(level.throws[id - 1].frame + frame - peakOf(level, id));
  return frame;
}

}  // namespace levelscope::fruit
