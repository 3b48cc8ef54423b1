#include "app/fish/level_painter.h"

#include "app/fish/fish_editor.h"
#include "app/fish/sea_painter.h"
#include "app/look/qt_text.h"
#include "core/base/text.h"

namespace levelscope::fish {
namespace {

void paintPatrols(const Surface& surface, const FishLevel& level, bool placedFishMayPatrol) {
  constexpr std::size_t kMostDotted = 60;
  constexpr std::size_t kMostLegs = 2000;
  struct Leg {
    Vec2 from;
    Vec2 to;
    Colour colour;
  };
  std::vector<Leg> legs;
  const auto gather = [&](const Habits& habits) {
    for (std::size_t index = 0;
         habits.behaviour == Behaviour::Patrol && index < habits.path.size() && legs.size() < kMostLegs; ++index) {
      const Leg leg{habits.path[index], habits.path[(index + 1) % habits.path.size()], habits.colour};
      if (surface.shows((leg.from + leg.to) * 0.5, distance(leg.from, leg.to) / 2)) legs.push_back(leg);
    }
  };
  for (const Population& population : level.populations) gather(population.habits);
  for (auto fish = level.fish.begin(), end = level.fish.end(); placedFishMayPatrol && fish != end; ++fish) {
    if (!fish->habits.path.empty()) gather(fish->habits);
  }
  if (legs.size() > kMostDotted) {
    PixelLayer::over(surface, [&](PixelLayer& layer) {
      for (const Leg& leg : legs) {
        layer.line(leg.from, leg.to, PixelLayer::inkOf(withAlpha(colourOf(leg.colour), 0.45)));
        layer.dot(leg.from, 4, PixelLayer::inkOf(colourOf(leg.colour)));
      }
    });
    return;
  }
  for (const Leg& leg : legs) {
    // A path of two waypoints comes back the same way, and its dots would run together.
    const bool retraces = &leg != legs.data() && (&leg - 1)->from == leg.to;
    if (!retraces) surface.line(leg.from, leg.to, pen(withAlpha(colourOf(leg.colour), 0.8), 1.4, Qt::DotLine));
    surface.dot(leg.from, 3, colourOf(leg.colour));
  }
}

void paintRegionNames(const Surface& surface, const FishLevel& level) {
  constexpr std::size_t kMostNames = 24;
  std::vector<QRectF> labels;
  surface.painter.setFont(interfaceFont(11, QFont::Medium));
  for (std::size_t index = 0; index < level.populations.size() && labels.size() < kMostNames; ++index) {
    const Population& population = level.populations[index];
    const QPointF corner = surface.view.toScreen(rectOf(population)).topLeft() + QPointF(5, 3);
    if (!surface.view.screen().adjusted(-200, -100, 0, 0).contains(corner)) continue;
    QString text = qt(excerpt(level.populationName(index)));
    if (population.arrival > 0) text = FishEditor::tr("%1 · %2 s").arg(text, qt(rounded(population.arrival)));
    // Regions often share a corner, so their names stack.
    QRectF label(corner, QSizeF(surface.painter.fontMetrics().horizontalAdvance(text), 14));
    label.moveRight(std::min(label.right(), surface.view.toScreen(rectOf(level.world)).right() - 4));
    for (const QRectF& other : labels) {
      if (other.intersects(label)) label.moveTop(other.bottom());
    }
    labels.push_back(label);
    surface.painter.fillRect(label.adjusted(-2, 0, 2, 0).toRect(), withAlpha(ink::kNight, 0.6));
    surface.painter.setPen(colourOf(population.habits.colour));
    surface.painter.drawText(label, Qt::TextDontClip, text);
  }
}

void paintRegions(const Surface& surface, const FishLevel& level) {
  constexpr std::size_t kMostDashed = 16;
  const auto colour = [](const Population& population) { return withAlpha(colourOf(population.habits.colour), 0.55); };
  if (level.populations.size() <= kMostDashed) {
    for (const Population& population : level.populations)
      surface.box(rectOf(population), QPen(colour(population), 1, Qt::DashLine));
  } else {
    PixelLayer::over(surface, [&](PixelLayer& layer) {
      for (const Population& population : level.populations)
        layer.outline(rectOf(population), PixelLayer::inkOf(colour(population)));
    });
  }
  paintRegionNames(surface, level);
}

}  // namespace

CrowdPlan paintSeaAndFish(const Surface& surface, const FishLevel& level, const std::vector<Members>& members,
                          std::span<const ThingId> chosen, const CrowdStyle& style) {
  paintSea(surface, level);
  return CrowdPainter::paint(surface, style, [&](CrowdPainter& crowd) {
    auto next = chosen.begin();
    forEachFish(level, members, [&](ThingId thing, const Swimmer& fish) {
      if (!crowd.shows(fish.x, fish.y, fish.size)) return;
      while (next != chosen.end() && *next < thing) ++next;
      crowd.add(fish, next != chosen.end() && *next == thing ? Mood::Chosen : Mood::Neutral);
    });
  });
}

void paintGuides(const Surface& surface, const FishLevel& level, bool placedFishMayPatrol) {
  const Vec2 player{level.player.x, level.player.y};
  paintPlayer(surface, player, level.player.size, 0);
  paintRegions(surface, level);
  paintPatrols(surface, level, placedFishMayPatrol);
  surface.tag(player, FishEditor::tr("Player"), ink::kYellow, {0, 16 + level.player.size / 2 * surface.view.scale});
}

}  // namespace levelscope::fish
