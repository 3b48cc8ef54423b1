#include "app/fish/fish_stage.h"

#include <numbers>

#include "app/fish/fish_gauges.h"
#include "app/fish/fish_overlays.h"
#include "app/fish/key_pointer.h"
#include "app/fish/level_cast.h"
#include "app/fish/sea_painter.h"
#include "app/look/qt_text.h"
#include "core/base/text.h"
#include "core/fish/fish_trace.h"

namespace levelscope::fish {
namespace {

constexpr int kGulpFrames = 30;

Vec2 wayOf(Qt::Key key) {
  return wayOfArrow(key == Qt::Key_A   ? Qt::Key_Left
                    : key == Qt::Key_D ? Qt::Key_Right
                    : key == Qt::Key_W ? Qt::Key_Up
                    : key == Qt::Key_S ? Qt::Key_Down
                                       : key);
}

QString clockText(Frame frames) {
  const int seconds = (std::max(frames, 0) + kFramesPerSecond - 1) / kFramesPerSecond;
  return qt(minutesAndSeconds(seconds));
}

/// Rings the earlier run's fish wherever they are not just as they are now.
bool paintGhost(const Surface& surface, const Shoal& ghost, const Shoal& fish) {
  constexpr int kMostGhosts = 100;
  int drawn = 0;
  for (Slot slot = 0, now = 0; slot < ghost.count(); ++slot) {
    while (now < fish.count() && fish.id[now] < ghost.id[slot]) ++now;
    const bool alive = now < fish.count() && fish.id[now] == ghost.id[slot];
    if (alive && fish.at(now) == ghost.at(slot) && fish.size[now] == ghost.size[slot]) continue;
    if (!surface.shows(ghost.at(slot), ghost.size[slot])) continue;
    if (++drawn > kMostGhosts) return false;
    const bool player = ghost.id[slot] == kPlayerId;
    surface.ring(ghost.at(slot), std::max(ghost.size[slot] / 2.0, 2 / surface.view.scale),
                 QPen(withAlpha(ink::kWhite, player ? 1 : 0.55), player ? 2 : 0, Qt::DotLine));
    if (player)
      surface.tag(ghost.at(slot), FishStage::tr("Earlier player"), ink::kWhite,
                  {0, -14 - ghost.size[slot] / 2 * surface.view.scale});
  }
  return true;
}

}  // namespace

OverlayReport FishStage::paint(const Surface& surface, const RunView& view) {
  const FishRun& run = asFish(view.run);
  const Shoal& fish = run.fish();
  if (fish.hasPlayer() && fish.velocity(0) != Vec2())
    m_playerDegrees = std::atan2(-fish.vy[0], fish.vx[0]) * 180 / std::numbers::pi;
  paintSea(surface, run.level());
  // Overlays have rings of their own, which halos would drown.
  const bool plain = view.overlays.any() && !view.steered;
  paintShoal(surface, run.level(), fish,
             {.playerSize = plain ? std::nullopt : std::optional(run.playerSize()),
              .playerDegrees = m_playerDegrees,
              .enlargesFew = true});
  paintGulps(surface);
  const bool allGhosts = view.ghost == nullptr || paintGhost(surface, asFish(*view.ghost).fish(), fish);
  OverlayReport report = view.trace != nullptr ? paintOverlays(surface, view) : OverlayReport();
  if (!allGhosts) report.notes << tr("Cut down for the crowd: only some of the earlier run's fish are drawn.");
  if (!plain) paintGrowthBar(surface, run);
  if (!surface.view.visibleWorld().adjusted(-1, -1, 1, 1).contains(rectOf(run.level().world)))
    paintMinimap(surface, run);
  return report;
}

void FishStage::paintGulps(const Surface& surface) const {
  const Gulp* newest = nullptr;
  for (const Gulp& gulp : m_gulps) newest = gulp.byPlayer ? &gulp : newest;
  for (const Gulp& gulp : m_gulps) {
    const double progress = static_cast<double>(gulp.age) / kGulpFrames;
    surface.ring(gulp.at, gulp.size * (0.5 + 1.2 * std::sqrt(progress)),
                 pen(withAlpha(ink::kWhite, (gulp.byPlayer ? 0.7 : 0.3) * (1 - progress)), 1.5));
    if (&gulp != newest) continue;
    surface.painter.setFont(interfaceFont(14, QFont::Bold));
    surface.painter.setPen(withAlpha(ink::kWhite, std::min(1.0, 2 - 2 * progress)));
    surface.painter.drawText(surface.view.toScreen(gulp.at) - QPointF(10, 18 + 22 * progress),
                             QString("+%1").arg(std::lround(gulp.size)));
  }
}

bool FishStage::animate(const Run& run, std::span<const Event> events) {
  constexpr std::size_t kMostGulps = 40;
  const FishRun& now = asFish(run);
  m_easedSize = std::lerp(m_easedSize.value_or(now.playerSize()), now.playerSize(), 0.04);
  std::erase_if(m_gulps, [](Gulp& gulp) { return ++gulp.age >= kGulpFrames; });
  for (const Event& event : events) {
    if (m_gulps.size() == 2 * kMostGulps) break;
    const bool byPlayer = static_cast<EventType>(event.kind) == EventType::Eat;
    const std::optional<Slot> eater =
        event.object && (byPlayer || m_gulps.size() < kMostGulps) ? now.fish().slotOf(*event.subject) : std::nullopt;
    if (eater) m_gulps.push_back({now.fish().at(*eater), event.values[2], byPlayer});
  }
  return !m_gulps.empty();
}

void FishStage::clearAnimations() {
  m_gulps.clear();
  m_easedSize.reset();
}

std::vector<Score> FishStage::scores(const Run& run) const {
  const FishRun& now = asFish(run);
  const Rules& rules = now.level().rules;
  const QString size = qt(rounded(now.playerSize(), 1));
  std::vector<Score> scores{
      {tr("Score"), QString::number(run.score())},
      {tr("Size"), rules.goal == Goal::Size ? size + " / " + qt(rounded(now.level().goalSize(), 1)) : size}};
  if (rules.goal == Goal::Survive)
    scores.push_back({tr("Survive"), clockText(framesIn(rules.surviveSeconds) - run.frame())});
  if (rules.timeLimit > 0) scores.push_back({tr("Time left"), clockText(framesIn(rules.timeLimit) - run.frame())});
  return scores;
}

QString FishStage::verdict(const Run& run) const {
  return tr("%1.").arg(capitalised(qt(describe(asFish(run).ending()))));
}

std::optional<QRectF> FishStage::camera(const Run& run, bool closeUp) const {
  const FishRun& now = asFish(run);
  const FishLevel& level = now.level();
  const double height = closeUp ? 26 * std::sqrt(level.player.size * m_easedSize.value_or(now.playerSize()))
                                : std::max(2.3 * level.player.sight, 30 * level.player.size);
  if (!closeUp && level.world.width() <= 2 * height && level.world.height() <= 1.4 * height) return std::nullopt;
  QRectF frame(0, 0, std::min(height * (closeUp ? 2 : 1.5), level.world.width()),
               std::min(height, level.world.height()));
  frame.moveCenter({now.playerAt().x, now.playerAt().y});
  // In the debugger the player stays in the middle, clear of the legend.
  if (!closeUp) return frame;
  frame.moveTo(std::clamp(now.playerAt().x - frame.width() / 2, 0.0, level.world.width() - frame.width()),
               std::clamp(now.playerAt().y - frame.height() / 2, 0.0, level.world.height() - frame.height()));
  return frame;
}

Vec2 FishStage::cameraCentre(const Run& run) const {
  const QPointF centre = camera(run, true).value().center();
  return {centre.x(), centre.y()};
}

std::optional<ThingId> FishStage::thingAt(const Run& run, const Pointer& pointer) const {
  const Shoal& fish = asFish(run).fish();
  FishFinder finder(pointer.at, 6 * pointer.pixel);
  for (Slot slot = 0; slot < fish.count(); ++slot) finder.consider(fish.id[slot], fish.at(slot), fish.size[slot]);
  return finder.found() ? std::optional(finder.found()->thing) : std::nullopt;
}

std::optional<QRectF> FishStage::areaOf(const Run& run, ThingId thing) const {
  const Shoal& fish = asFish(run).fish();
  const std::optional<Slot> slot = fish.slotOf(thing);
  return slot ? std::optional(squareAround(fish.at(*slot), fish.size[*slot] * 1.3)) : std::nullopt;
}

std::optional<FactTable> FishStage::table(const RunView& view) const {
  return view.trace != nullptr ? preyTable(view) : std::nullopt;
}

QString FishStage::controlsHint() const {
  return tr("Steer with the mouse, the arrows or W A S D. Eat what glows green; keep clear of red spikes.");
}

void FishStage::point(const Run& run, const Pointer& pointer) { m_pointerFromCamera = pointer.at - cameraCentre(run); }

bool FishStage::usesKey(Qt::Key key) const { return wayOf(key) != Vec2(); }

void FishStage::key(const Keystroke& stroke) {
  if (!stroke.down) {
    m_keys.erase(stroke.key());
    return;
  }
  m_keys.insert(stroke.key());
  m_pointerFromCamera.reset();
}

void FishStage::collectInputs(const Run& run, std::vector<Input>& inputs) {
  const FishRun& now = asFish(run);
  Vec2 way;
  for (const Qt::Key key : m_keys) way = way + wayOf(key);
  Vec2 target = now.playerAt() + way * (2 * now.level().player.speed);
  if (m_keys.empty() && m_pointerFromCamera) target = cameraCentre(run) + *m_pointerFromCamera;
  target = now.level().world.clamped({std::round(target.x * 100) / 100, std::round(target.y * 100) / 100});
  if (target != now.target().value_or(now.playerAt())) inputs.push_back({run.frame(), 0, {target.x, target.y}});
}

}  // namespace levelscope::fish
