#include "app/fruit/fruit_stage.h"

#include <QPainterPath>

#include "app/fruit/fruit_overlays.h"
#include "app/look/qt_text.h"
#include "core/fruit/fruit_run.h"
#include "core/fruit/fruit_trace.h"

namespace levelscope::fruit {
namespace {

Vec2 bladeAt(const Pointer& pointer) {
  return {std::round(pointer.at.x * 10) / 10, std::round(pointer.at.y * 10) / 10};
}

/// A row of hearts, hollow once lost.
void paintLives(const Surface& surface, const Round& round) {
  constexpr int kMostHearts = 10;
  const int lives = round.level().rules.lives;
  for (int life = 0; lives <= kMostHearts && life < lives; ++life) {
    QPainterPath heart({0, 0.9});
    heart.cubicTo(-1.7, -0.2, -0.7, -1.4, 0, -0.45);
    heart.cubicTo(0.7, -1.4, 1.7, -0.2, 0, 0.9);
    const QPointF at = surface.view.toScreen(Vec2{30.0 + 36 * life, 30});
    const double size = 15 * surface.view.scale;
    const bool kept = life < round.livesLeft();
    surface.painter.setPen(pen(kept ? QColor(0xff, 0x9a, 0xa6) : withAlpha(ink::kGrey, 0.7), 1.5));
    surface.painter.setBrush(kept ? QBrush(QColor(0xf0, 0x3e, 0x58)) : Qt::NoBrush);
    surface.painter.drawPath(QTransform(size, 0, 0, size, at.x(), at.y()).map(heart));
  }
}

/// Rings the earlier run's fruit wherever they are not just as they are now.
void paintEarlierRun(const Surface& surface, const Round& earlier, const Round& round) {
  constexpr std::size_t kMostRings = 200;
  for (const Flyer& flyer : std::span(earlier.air()).first(std::min(earlier.air().size(), kMostRings))) {
    const Disc disc = discOf(flyer, earlier.frame());
    const Flyer* now = round.find(flyer.id);
    if (now == nullptr || discOf(*now, round.frame()) != disc)
      surface.ring(disc.centre, disc.radius, QPen(withAlpha(ink::kWhite, 0.8), 1.5, Qt::DotLine));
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
  if (view.trace == nullptr) paintLives(surface, round);
  m_effects.paintInFront(surface);
  surface.painter.restore();
  if (view.ghost != nullptr) paintEarlierRun(surface, roundOf(*view.ghost), round);
  return view.trace != nullptr ? paintOverlays(surface, view) : OverlayReport();
}

std::vector<Score> FruitStage::scores(const Run& run) const {
  const Round& round = roundOf(run);
  const Rules& rules = round.level().rules;
  const QString score = QString::number(run.score());
  std::vector<Score> scores{
      {tr("Score"), rules.targetScore > 0 ? score + " / " + QString::number(rules.targetScore) : score},
      rules.lives > 0 ? Score{tr("Lives"), QString::number(round.livesLeft())}
                      : Score{tr("Lives lost"), QString::number(round.livesLost())},
      {tr("Fruit cut"), QString::number(round.streak())}};
  if (!round.level().waves.enabled) scores.push_back({tr("To come"), QString::number(round.throwsLeft())});
  return scores;
}

QString FruitStage::verdict(const Run& run) const { return qt(describe(roundOf(run).ending())) + '.'; }

std::optional<ThingId> FruitStage::thingAt(const Run& run, const Pointer& pointer) const {
  std::optional<ThingId> topmost;
  for (const Flyer& flyer : roundOf(run).air()) {
    if (distance(flyer.at(run.frame()), pointer.at) <= flyer.launch().radius + 3 * pointer.pixel) topmost = flyer.id;
  }
  return topmost;
}

std::optional<QRectF> FruitStage::areaOf(const Run& run, ThingId thing) const {
  const Flyer* flyer = roundOf(run).find(thing);
  return flyer != nullptr ? std::optional(squareOf(flyer->at(run.frame()), flyer->launch().radius + 6)) : std::nullopt;
}

std::optional<FactTable> FruitStage::table(const RunView& view) const {
  return view.trace != nullptr ? distanceTable(view) : std::nullopt;
}

bool FruitStage::animate(const Run& run, std::span<const Event> events) {
  return m_effects.advance(roundOf(run), events);
}

QString FruitStage::controlsHint() const {
  return tr("Drag across the fruit to slice it. Several in one stroke score a combo; keep clear of the bombs.");
}

void FruitStage::press(const Run& run, const Pointer& pointer) {
  if (m_blade) return;
  m_blade = bladeAt(pointer);
  m_pending.push_back(inputOf(Action::Drag, run.frame(), {*m_blade, *m_blade}));
}

void FruitStage::point(const Run& run, const Pointer& pointer) {
  const Vec2 to = bladeAt(pointer);
  if (m_blade && to != *m_blade)
    m_pending.push_back(inputOf(Action::Drag, run.frame(), {std::exchange(*m_blade, to), to}));
}

void FruitStage::release(const Run& run, const Pointer& pointer) {
  point(run, pointer);
  if (const auto end = std::exchange(m_blade, std::nullopt))
    m_pending.push_back(inputOf(Action::Release, run.frame(), {*end, *end}));
}

void FruitStage::releaseControls() {
  m_blade.reset();
  m_pending.clear();
}

void FruitStage::collectInputs(const Run& /*run*/, std::vector<Input>& inputs) {
  inputs.insert(inputs.end(), m_pending.begin(), m_pending.end());
  m_pending.clear();
}

}  // namespace levelscope::fruit
