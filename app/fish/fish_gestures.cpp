#include "app/fish/fish_gestures.h"

#include <numbers>

#include "app/fish/level_cast.h"
#include "app/fish/sea_painter.h"

namespace levelscope::fish {
namespace {

constexpr double kGripPixels = 7;
/// Where a region's handles are, as shares of its width and height.
constexpr std::array<Vec2, 8> kHandleShares{{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0.5, 0}, {0.5, 1}, {0, 0.5}, {1, 0.5}}};

using Draft = std::shared_ptr<FishLevel>;

Draft copyOf(const LevelPtr& level) { return std::make_shared<FishLevel>(asFish(*level)); }
QPointF pointOf(Vec2 at) { return {at.x, at.y}; }
Vec2 centreOf(const QRectF& area) { return {area.center().x(), area.center().y()}; }
bool hasLeft(const Pointer& press, const Pointer& now) { return distance(press.at, now.at) > 3 * press.pixel; }
double sizeReaching(Vec2 centre, Vec2 point) { return std::max(1.0, tidy(2 * distance(centre, point))); }

std::optional<std::size_t> gripAmong(const std::vector<Vec2>& points, const Pointer& pointer) {
  const auto found = std::ranges::find_if(
      points, [&](Vec2 point) { return distance(point, pointer.at) <= kGripPixels * pointer.pixel; });
  return found == points.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - points.begin()));
}

class Gestures {
  Q_DECLARE_TR_FUNCTIONS(FishGestures)

 public:
  static Gesture select(const LevelPtr& level, Selection& selection, const Pointer& press) {
    if (const auto handle = gripAmong(handlesOf(asFish(*level), selection, press.pixel), press))
      return resize(level, selection.front(), *handle, press);
    const bool adding = press.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    std::optional<ThingId> thing = thingAt(level, press);
    if (!thing && !adding && selection.size() == 1 && isPopulation(selection.front())) {
      const QRectF region = areaOf(asFish(*level), selection.front()).value();
      if (region.contains(pointOf(press.at)) && !region.contains(rectOf(asFish(*level).world)))
        thing = selection.front();
    }
    if (!thing) return band(level, adding ? selection : Selection(), press);
    const auto place = std::ranges::lower_bound(selection, *thing);
    const bool chosen = place != selection.end() && *place == *thing;
    if (adding) {
      chosen ? selection.erase(place) : selection.insert(place, *thing);
    } else if (!chosen) {
      selection = {*thing};
    }
    return {tr("Move"), [level, press](const Pointer&, const Pointer& to, const Selection& things) -> LevelPtr {
              if (!hasLeft(press, to) || things.empty()) return nullptr;
              const Draft draft = copyOf(level);
              moveThings(*draft, things, to.at - press.at);
              return draft;
            }};
  }

  static Gesture place(const LevelPtr& level, const PlacedFish& brush, const Pointer& press) {
    return {
        tr("Place Fish"), [level, brush, press](const Pointer&, const Pointer& to, Selection& selection) -> LevelPtr {
          PlacedFish fish = brush;
          fish.x = press.at.x;
          fish.y = press.at.y;
          if (hasLeft(press, to)) {
            fish.size = sizeReaching(press.at, to.at);
            fish.heading = std::round(std::atan2(press.at.y - to.at.y, to.at.x - press.at.x) * 180 / std::numbers::pi);
          }
          const Draft draft = copyOf(level);
          selection = addFish(*draft, fish);
          return selection.empty() ? nullptr : draft;
        }};
  }

  static Gesture scatter(const LevelPtr& level, const PlacedFish& brush, const Pointer& press) {
    const double radius = kScatterRadiusPixels * press.pixel;
    return {tr("Scatter Fish"),
            [level, brush, radius, draft = Draft(), random = Random(asFish(*level).fish.size()), owed = 3.0](
                const Pointer& from, const Pointer& to, Selection& selection) mutable -> LevelPtr {
              selection.clear();
              owed += distance(from.at, to.at) / radius * 3;
              if (owed < 1) return draft;
              const Draft next = copyOf(draft ? draft : level);
              while (owed >= 1) {
                owed -= 1;
                const Vec2 at = from.at + (to.at - from.at) * random.unit() +
                                headingOf(random.between(0, 360)) * (radius * std::sqrt(random.unit()));
                PlacedFish fish = brush;
                fish.x = at.x;
                fish.y = at.y;
                fish.size = std::max(kSmallestSize, tidy(brush.size * random.between(0.7, 1)));
                fish.heading = random.below(360);
                if (next->world.contains(at) && !next->reefs.covers(at) && !addFish(*next, fish).empty()) draft = next;
              }
              return draft;
            }};
  }

  static Gesture region(const LevelPtr& level, Colour colour, const Pointer& press) {
    return {tr("Add Population"),
            [level, colour, press](const Pointer&, const Pointer& to, Selection& selection) -> LevelPtr {
              const Draft draft = copyOf(level);
              const QRectF area =
                  QRectF(pointOf(draft->world.clamped(press.at)), pointOf(draft->world.clamped(to.at))).normalized();
              selection = hasLeft(press, to) ? addPopulation(*draft, area, colour) : Selection();
              return selection.empty() ? nullptr : draft;
            }};
  }

  static Gesture reef(const LevelPtr& level, bool paints) {
    return {paints ? tr("Paint Reef") : tr("Erase Reef"),
            [level, paints, draft = Draft()](const Pointer& from, const Pointer& to, Selection&) mutable -> LevelPtr {
              if (const Draft next = copyOf(draft ? draft : level); paintReefs(*next, from.at, to.at, paints))
                draft = next;
              return draft;
            }};
  }

  static Gesture erase(const LevelPtr& level) {
    return {tr("Erase"),
            [level, draft = Draft()](const Pointer& from, const Pointer& to, Selection& selection) mutable -> LevelPtr {
              const Draft next = copyOf(draft ? draft : level);
              const Vec2 middle = (from.at + to.at) * 0.5;
              const double halfway = distance(from.at, middle);
              std::vector<std::uint32_t> erased;
              for (std::uint32_t place = 0; const PlacedFish& fish : next->fish) {
                const Vec2 at{fish.x, fish.y};
                const double reach = fish.size / 2 + kEraserRadiusPixels * to.pixel;
                if (dot(at - middle, at - middle) <= (halfway + reach) * (halfway + reach) &&
                    distance(at, closestOnSegment(from.at, to.at, at)) <= reach)
                  erased.push_back(place);
                ++place;
              }
              next->fish.erase(erased);
              if (paintReefs(*next, from.at, to.at, false) || !erased.empty()) draft = next;
              selection.clear();
              return draft;
            }};
  }

  static Gesture path(const LevelPtr& level, Selection& selection, const Pointer& press) {
    if (selection.size() != 1 || selection.front() == kPlayerId) {
      const std::optional<ThingId> thing = thingAt(level, press);
      selection = thing ? Selection{*thing} : Selection();
      return nothing();
    }
    const ThingId thing = selection.front();
    const std::optional<std::size_t> grabbed = gripAmong(habitsOf(asFish(*level), thing).path, press);
    const bool removes = press.button == Qt::RightButton;
    if (removes && !grabbed) return nothing();
    return {tr("Edit Path"), [=](const Pointer&, const Pointer& to, Selection&) -> LevelPtr {
              const Draft draft = copyOf(level);
              std::vector<Vec2>& points = habitsOf(*draft, thing).path;
              if (!grabbed) {
                addWaypoint(*draft, thing, to.at);
              } else if (removes) {
                points.erase(points.begin() + static_cast<std::ptrdiff_t>(*grabbed));
              } else if (hasLeft(press, to)) {
                points[*grabbed] = tidy(to.at);
              } else {
                return nullptr;
              }
              return draft;
            }};
  }

  static Gesture nothing() {
    return {{}, [](const Pointer&, const Pointer&, Selection&) -> LevelPtr { return nullptr; }};
  }

 private:
  static Gesture band(const LevelPtr& level, Selection kept, const Pointer& press) {
    return {
        {},
        [level, kept = std::move(kept), press](const Pointer&, const Pointer& to, Selection& selection) -> LevelPtr {
          const QRectF area = QRectF(pointOf(press.at), pointOf(to.at)).normalized();
          Selection inside;
          for (ThingId thing = 1; const PlacedFish& fish : asFish(*level).fish) {
            if (fish.x >= area.left() && fish.x <= area.right() && fish.y >= area.top() && fish.y <= area.bottom())
              inside.push_back(thing);
            ++thing;
          }
          selection.clear();
          std::ranges::set_union(kept, inside, std::back_inserter(selection));
          return nullptr;
        },
        true};
  }

  static Gesture resize(const LevelPtr& level, ThingId thing, std::size_t handle, const Pointer& press) {
    return {tr("Resize"), [=](const Pointer&, const Pointer& to, Selection&) -> LevelPtr {
              if (!hasLeft(press, to)) return nullptr;
              const Draft draft = copyOf(level);
              QRectF area = areaOf(*draft, thing).value();
              if (!isPopulation(thing)) {
                // The grip stands a little outside the fish, and keeps that distance.
                const double size =
                    area.width() + 2 * (distance(centreOf(area), to.at) - distance(centreOf(area), press.at));
                (thing == kPlayerId ? draft->player.size : fishOf(*draft, thing).size) = std::max(1.0, tidy(size));
                return draft;
              }
              const Vec2 share = kHandleShares[handle];
              if (share.x == 0) area.setLeft(to.at.x);
              if (share.x == 1) area.setRight(to.at.x);
              if (share.y == 0) area.setTop(to.at.y);
              if (share.y == 1) area.setBottom(to.at.y);
              area = area.normalized();
              populationOf(*draft, thing).region = {tidy(area.x()), tidy(area.y()), tidy(area.width()),
                                                    tidy(area.height())};
              return draft;
            }};
  }
};

}  // namespace

std::optional<ThingId> thingAt(const LevelPtr& level, const Pointer& pointer) {
  if (const auto fish = fishAt(asFish(*level), pointer.at, 4 * pointer.pixel)) return fish->thing;
  std::optional<ThingId> found;
  const QMarginsF edge = QMarginsF(1, 1, 1, 1) * 4 * pointer.pixel;
  for (ThingId thing = kFirstPopulationThing; const Population& population : asFish(*level).populations) {
    if ((rectOf(population) + edge).contains(pointOf(pointer.at)) &&
        !(rectOf(population) - edge).contains(pointOf(pointer.at)))
      found = thing;
    ++thing;
  }
  return found;
}

std::vector<Vec2> handlesOf(const FishLevel& level, const Selection& selection, double pixel) {
  const std::optional<QRectF> area = selection.size() == 1 ? areaOf(level, selection.front()) : std::nullopt;
  if (!area) return {};
  if (!isPopulation(selection.front()))
    return {centreOf(*area) + headingOf(-45) * (area->width() / 2 + (kGripPixels + 2) * pixel)};
  std::vector<Vec2> handles;
  handles.reserve(kHandleShares.size());
  for (const Vec2 share : kHandleShares)
    handles.push_back({area->x() + share.x * area->width(), area->y() + share.y * area->height()});
  return handles;
}

Gesture startGesture(Tool tool, const LevelPtr& level, Selection& selection, const PlacedFish& brush,
                     const Pointer& press) {
  const bool left = press.button == Qt::LeftButton;
  if (tool == Tool::Path) return Gestures::path(level, selection, press);
  if (tool == Tool::Reef) return Gestures::reef(level, left);
  if (!left || tool == Tool::Select) return Gestures::select(level, selection, press);
  if (tool == Tool::Place) return Gestures::place(level, brush, press);
  if (tool == Tool::Scatter) return Gestures::scatter(level, brush, press);
  return tool == Tool::Region ? Gestures::region(level, brush.habits.colour, press) : Gestures::erase(level);
}

}  // namespace levelscope::fish
