#pragma once

#include <QCoreApplication>

#include "app/canvas/scene.h"
#include "app/fish/fish_edits.h"

namespace levelscope::fish {

/// In the order of the tool bar.
enum class Tool : std::uint8_t { Select, Place, Scatter, Region, Reef, Path, Eraser };

constexpr double kScatterRadiusPixels = 46;
constexpr double kEraserRadiusPixels = 12;

/// One drag of a tool, from press to release.
struct Gesture {
  QString action;
  /// Follows the pointer. It returns the new draft, null for none, and may change the selection.
  std::function<LevelPtr(const Pointer& from, const Pointer& to, Selection& selection)> follow;
  bool isBand = false;
};

/// `brush` is the fish that Place and Scatter put down.
Gesture startGesture(Tool tool, const LevelPtr& level, Selection& selection, const PlacedFish& brush,
                     const Pointer& press);

/// A spawned fish, or the edge of a region, stands for its population.
std::optional<ThingId> thingAt(const LevelPtr& level, const Pointer& pointer);

/// The grips that resize a lone selected thing: one for a fish, the corners and sides for a region.
std::vector<Vec2> handlesOf(const FishLevel& level, const Selection& selection, double pixel);

}  // namespace levelscope::fish
