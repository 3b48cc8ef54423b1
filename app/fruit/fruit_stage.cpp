#include "app/fruit/fruit_stage.h"

#include "app/fruit/fruit_overlays.h"
#include "app/look/qt_text.h"
#include "core/fruit/fruit_run.h"
#include "core/fruit/fruit_trace.h"

namespace levelscope::fruit {
namespace {

/// A few are hearts, hollow once lost.
QString livesText(const Round& round) {
  constexpr int kMostHearts = 5;
  const int lives = round.level().rules.lives;
  if (lives > kMostHearts) return QString::number(round.livesLeft());
  return QString(round.livesLeft(), u'♥') + QString(lives - round.livesLeft(), u'♡');
}

/// Rings the earlier run's fruit wherever they are not just as they are now.
void paintGhost(const Surface& surface, const Round& earlier, const Round& round) {
  constexpr std::size_t kMostRings = 200;
  constexpr int kMostDotted = 16;
  const QColor colour = withAlpha(ink::kWhite, 0.8);
  int rings = 0;
  for (const Flyer& flyer : std::span(earlier.air()).first(std::min(earlier.air().size(), kMostRings))) {
    const Disc disc = discOf(flyer, earlier.frame());
    if (const Flyer* now = round.find(flyer.id); now != nullptr && discOf(*now, round.frame()) == disc) continue;
    ++rings <= kMostDotted ? surface.ring(disc.centre, disc.radius, QPen(colour, 1.5, Qt::DotLine))
                           : surface.stampRing(disc.centre, disc.radius, colour);
  }
}

}  // namespace

OverlayReport FruitStage::paint(const Surface& surface, const RunView& view) {
  const Round& round = roundOf(view.run);
  paintWall(surface);
  surface.painter.save();
  // A player sees only the screen; the debugger also shows what is beyond it.
  if (view.trace == nullptr) surface.painter.setClipRect(surface.view.toScreen(kScreenRect).toAlignedRect());
  m_effects.paintBehind(surface);
  paintFlights(surface, std::vector<Flight>(round.air().begin(), round.air().end()), round.frame());
  m_effects.paintInFront(surface);
  surface.painter.restore();
  if (view.steered) m_blade.paint(surface);
  if (view.ghost != nullptr) paintGhost(surface, roundOf(*view.ghost), round);
  return view.trace != nullptr ? paintOverlays(surface, view) : OverlayReport();
}

std::vector<Score> FruitStage::scores(const Run& run) const {
  const Round& round = roundOf(run);
  const Rules& rules = round.level().rules;
  const QString score = QString::number(run.score());
  std::vector<Score> scores{
      {tr("Score"), rules.targetScore > 0 ? score + " / " + QString::number(rules.targetScore) : score},
      rules.lives > 0 ? Score{tr("Lives"), livesText(round)}
                      : Score{tr("Lives lost"), QString::number(round.livesLost())},
      {tr("Streak"), QString::number(round.streak())}};
  if (!round.level().waves.enabled) scores.push_back({tr("To come"), QString::number(round.throwsLeft())});
  return scores;
}

QString FruitStage::verdict(const Run& run) const {
  const Round& round = roundOf(run);
  if (round.ending() != Ending::NoLives) return tr("%1.").arg(qt(describe(round.ending())));
  return round.lastLostTo() == Kind::Bomb
             ? tr("A bomb cost the last life.")
             : tr("A dropped %1 cost the last life.").arg(localised(nameOf(round.lastLostTo())));
}

std::optional<ThingId> FruitStage::thingAt(const Run& run, const Pointer& pointer) const {
  std::optional<ThingId> topmost;
  for (const Flyer& flyer : roundOf(run).air()) {
    if (distance(flyer.at(run.frame()), pointer.at) <= flyer.launch().radius + 3 * pointer.pixel) topmost = flyer.id;
  }
  return topmost;
}

std::optional<QRectF> FruitStage::areaOf(const Run& run, ThingId thing) const {
  const Flyer* flyer = roundOf(run).find(thing);
  return flyer != nullptr ? std::optional(squareAround(flyer->at(run.frame()), 2 * (flyer->launch().radius + 6)))
                          : std::nullopt;
}

std::optional<FactTable> FruitStage::table(const RunView& view) const {
  return view.trace != nullptr ? distanceTable(view) : std::nullopt;
}

bool FruitStage::animate(const Run& run, std::span<const Event> events) {
  return m_effects.advance(roundOf(run), events);
}

QString FruitStage::controlsHint() const {
  return tr("Drag across the fruit, or hold Space and use the arrows. Several in one stroke score a combo.");
}

}  // namespace levelscope::fruit
