#include "app/bubble/bubble_stage.h"

#include "app/bubble/board_painter.h"
#include "app/bubble/bubble_art.h"
#include "app/bubble/bubble_overlays.h"
#include "app/look/qt_text.h"
#include "core/bubble/bubble_trace.h"

namespace levelscope::bubble {
namespace {

int turnOf(Qt::Key key) {
  return key == Qt::Key_Left || key == Qt::Key_A ? 1 : key == Qt::Key_Right || key == Qt::Key_D ? -1 : 0;
}
bool fires(Qt::Key key) { return key == Qt::Key_Space || key == Qt::Key_Up || key == Qt::Key_W; }
bool swaps(Qt::Key key) { return key == Qt::Key_S || key == Qt::Key_Down; }

void paintGhost(const Surface& surface, const BubbleRun& ghost, const BubbleRun& run) {
  const auto mark = [&](Vec2 centre, Kind kind) {
    if (kind != Kind::Empty) paintBubble(surface, centre, kind, 0.8, 0.55);
    surface.ring(centre, 0.36, QPen(ink::kWhite, 1.5, Qt::DotLine));
  };
  const Grid& grid = ghost.board().grid();
  const auto differs = [&](Place place) { return ghost.board().at(place) != run.board().at(place); };
  if (surface.view.scale < 2 * kDetailedScale) {
    const QRgb tint = tintOf(ink::kWhite, 0.7);
    const Board other = run.board().movedTo(grid);
    if (other != ghost.board())
      paintCellColours(surface, grid, [&](Cell cell) { return ghost.board().at(cell) != other.at(cell) ? tint : 0; });
  } else {
    forEachVisibleCell(surface, grid, [&](Place place) {
      if (differs(place)) mark(grid.centreOf(place), ghost.board().at(place));
    });
  }
  const auto shotAt = [](const BubbleRun& each) { return each.pathOf(each.aim()).at(each.flown()); };
  if (ghost.flight() && (!run.flight() || shotAt(ghost) != shotAt(run))) mark(shotAt(ghost), ghost.turn().current());
}

}  // namespace

const FrameStory& BubbleStage::storyOf(const RunView& view) {
  const auto* trace = static_cast<const Tracer*>(view.trace);
  const std::pair told(trace == nullptr ? 0 : trace->serial(), view.steps);
  if (std::exchange(m_told, told) != told || trace == nullptr) m_story.emplace(asBubble(view.run), trace, view.steps);
  return *m_story;
}

OverlayReport BubbleStage::paint(const Surface& surface, const RunView& view) {
  const BubbleRun& run = asBubble(view.run);
  const Turn& turn = run.turn();
  const Grid& grid = run.board().grid();
  const FrameStory& story = storyOf(view);
  const bool playing = run.outcome() == Outcome::Playing;

  const Rules& rules = run.level().rules;
  paintField(surface, run.level(), turn.height(), turn.launchHeight() + m_rowsToScroll);
  paintBoard(surface, story.board, view.trace != nullptr ? turn.launchHeight() : 0);
  if (view.trace != nullptr) paintRulers(surface, grid, turn.launchHeight());
  if (!story.fates.empty() && surface.view.scale >= kDetailedScale) {
    forEachVisibleCell(surface, grid, [&](Place place) {
      if (const Kind kind = story.fates[grid.cellAt(place)].removed; kind != Kind::Empty)
        paintBubble(surface, grid.centreOf(place), kind, 0.35);
    });
  }
  if (view.steered && playing && std::abs(m_rowsToScroll) < 0.2) paintGuide(surface, run);
  const Aim aim = view.steered ? rules.aimNear(m_degrees) : story.swept ? story.swept->aim : run.aim();
  const bool inFlight = run.flight().has_value();
  const Vec2 launcher = shownLauncher(run);
  // The last shot of a limited level has none after it, unless there is a choice of the two.
  const bool hasNext = playing && (rules.swap || turn.shotsFired() + 1 != rules.shots);
  paintLauncher(surface, launcher, aim, playing && !inFlight ? story.current : Kind::Empty,
                hasNext ? story.next : Kind::Empty, rules.swap);
  paintStars(surface, launcher, rules, run.score());
  if (inFlight && !story.settled)
    paintBubble(surface, story.hits.empty() ? run.pathOf(run.aim()).at(run.flown()) : story.hits.front().point,
                turn.current());
  m_effects.paint(surface, launcher.y + 0.4);
  if (view.ghost != nullptr) paintGhost(surface, asBubble(*view.ghost), run);
  return paintOverlays(surface, view, story);
}

void BubbleStage::paintGuide(const Surface& surface, const BubbleRun& run) const {
  constexpr double kMostDots = 400;
  NoTrace silent;
  const Path path = run.pathOf(run.level().rules.aimNear(m_degrees));
  const Contact contact = fly(run.board(), path, run.level().rules.contact);
  const QColor colour = colourOf(run.flight() ? run.turn().next() : run.turn().current()).lighter(135);
  const double spacing = std::max({0.42, 7 / surface.view.scale, contact.flown / kMostDots});
  for (int dot = 0; 1.3 + dot * spacing < contact.flown; ++dot) {
    surface.dot(path.at(1.3 + dot * spacing), std::clamp(0.055 * surface.view.scale, 1.2, 4.0),
                withAlpha(colour, 0.85));
  }
  const Vec2 landing = run.board().grid().centreOf(snap(run.board(), contact, silent));
  surface.line(contact.point, landing, pen(withAlpha(colour, 0.6), 1.2));
  surface.dot(contact.point, std::clamp(0.08 * surface.view.scale, 1.6, 5.0), colour);
  surface.ring(landing, 0.44, pen(colour, 1.8), withAlpha(colour, 0.16));
}

std::vector<Score> BubbleStage::scores(const Run& run) const {
  const BubbleRun& bubbles = asBubble(run);
  const Rules& rules = bubbles.level().rules;
  const int fired = bubbles.turn().shotsFired();
  std::vector<Score> scores{{tr("Score"), QString::number(run.score())},
                            {tr("Cleared"), QString::number(bubbles.bubblesCleared())},
                            rules.shots > 0 ? Score{tr("Shots left"), QString::number(rules.shots - fired)}
                                            : Score{tr("Shots"), QString::number(fired)}};
  if (const Turn& turn = bubbles.turn(); turn.needed() > 0) {
    scores.push_back({rules.goal == Goal::Ceiling ? tr("Ceiling") : tr("Freed"),
                      tr("%1 of %2").arg(std::min(turn.freed(), turn.needed())).arg(turn.needed())});
  }
  if (const int stars = rules.starsFor(run.score()); stars < std::ssize(rules.stars))
    scores.push_back({tr("Next star"), QString::number(std::ceil(rules.stars[stars]), 'f', 0)});
  if (rules.scrollGap > 0) scores.push_back({tr("Rows left"), QString::number(bubbles.board().usedRows())});
  if (rules.descendEvery > 0)
    scores.push_back({tr("Descends in"), QString::number(rules.descendEvery - fired % rules.descendEvery)});
  return scores;
}

QString BubbleStage::verdict(const Run& run) const {
  const Rules& rules = asBubble(run).level().rules;
  QString verdict = capitalised(qt(describe(asBubble(run).turn().ending()))) + '.';
  if (!rules.hasStars() || run.outcome() != Outcome::Won) return verdict;
  const int stars = rules.starsFor(run.score());
  return verdict + '\n' + QString(stars, u'★').leftJustified(std::ssize(rules.stars), u'☆') + "  " +
         tr("%1 of 3 stars").arg(stars);
}

std::optional<ThingId> BubbleStage::thingAt(const Run& run, const Pointer& pointer) const {
  const Grid& grid = asBubble(run).board().grid();
  const Place place = grid.placeNear(pointer.at);
  return grid.contains(place) ? std::optional(place.thing()) : std::nullopt;
}

std::optional<QRectF> BubbleStage::areaOf(const Run& run, ThingId thing) const {
  return bubble::areaOf(asBubble(run).board().grid(), Place::ofThing(thing));
}

Vec2 BubbleStage::offset(const Run& run) const {
  const BubbleRun& bubbles = asBubble(run);
  return launcherAt(bubbles.board().grid(), bubbles.level().shape.height) - shownLauncher(bubbles);
}

// The offset keeps the launcher at the foot of the field, so the camera stands still and the board moves past it.
std::optional<QRectF> BubbleStage::camera(const Run& run, bool /*closeUp*/) const {
  constexpr int kRowsAboveGap = 12;
  const BubbleLevel& level = asBubble(run).level();
  QRectF field = fieldOf(level);
  const double tall = std::max(field.width(), (level.rules.scrollGap + kRowsAboveGap) * kRowHeight);
  if (level.rules.scrollGap == 0 || tall >= field.height()) return std::nullopt;
  field.setTop(field.bottom() - tall);
  return field.adjusted(0, 0, 0, 0.3);
}

bool BubbleStage::animate(const Run& run, std::span<const Event> events) {
  constexpr double kEasing = 0.86;
  const BubbleRun& bubbles = asBubble(run);
  const int height = bubbles.turn().launchHeight();
  if (bubbles.level().rules.scrollGap > 0) m_rowsToScroll += m_lastLaunchHeight.value_or(height) - height;
  m_lastLaunchHeight = height;
  // A shot leaves from where the launcher truly is, so the board hurries there.
  m_rowsToScroll *= bubbles.flight() ? 0.5 : kEasing;
  if (std::abs(m_rowsToScroll) < 0.01) m_rowsToScroll = 0;
  return m_effects.advance(bubbles, events) || m_rowsToScroll != 0;
}

void BubbleStage::clearAnimations() {
  m_effects.clear();
  m_lastLaunchHeight.reset();
  m_rowsToScroll = 0;
}

QString BubbleStage::controlsHint() const {
  // Where a level allows swapping, the launcher says so.
  return tr("Aim with the mouse or ← → (Shift for tenths of a degree). Click or Space fires.");
}

void BubbleStage::point(const Run& run, const Pointer& pointer) {
  const Vec2 way = pointer.at - shownLauncher(asBubble(run));
  m_degrees = std::atan2(std::max(-way.y, 1e-9), way.x) * 180 / std::numbers::pi;
}

void BubbleStage::press(const Run& run, const Pointer& pointer) {
  point(run, pointer);
  const bool onNext =
      asBubble(run).level().rules.swap && distance(pointer.at, nextBubbleAt(shownLauncher(asBubble(run)))) < 0.5;
  if (pointer.button == Qt::RightButton || (pointer.button == Qt::LeftButton && onNext)) {
    askForSwap();
  } else if (pointer.button == Qt::LeftButton) {
    m_trigger = m_degrees;
  }
}

bool BubbleStage::usesKey(Qt::Key key) const { return turnOf(key) != 0 || fires(key) || swaps(key); }

void BubbleStage::key(const Keystroke& stroke) {
  const int turn = turnOf(stroke.key());
  if (stroke.down && fires(stroke.key())) m_trigger = m_degrees;
  if (stroke.down && swaps(stroke.key())) askForSwap();
  if (turn != 0 && stroke.down) {
    // A tap shorter than a frame still turns by one notch.
    m_fine = stroke.combination.keyboardModifiers().testFlag(Qt::ShiftModifier);
    m_degrees += turn * (m_fine ? 0.1 : 1);
    m_turning = turn;
    m_turnFrames = 0;
  } else if (turn != 0 && turn == m_turning) {
    m_turning = 0;
  }
}

void BubbleStage::releaseControls() {
  m_turning = 0;
  m_swap = false;
  m_trigger.reset();
}

void BubbleStage::collectInputs(const Run& run, std::vector<Input>& inputs) {
  constexpr int kFramesBeforeRepeat = 10;
  const Rules& rules = asBubble(run).level().rules;
  if (m_turning != 0 && ++m_turnFrames > kFramesBeforeRepeat) m_degrees += m_turning * (m_fine ? 0.1 : 1.2);
  m_degrees = degreesOf(rules.aimNear(m_degrees));
  if (!run.awaitsInput()) return;
  if (std::exchange(m_swap, false) && rules.swap) inputs.push_back(swapInput(run.frame()));
  if (!m_trigger) return;
  inputs.push_back({run.frame(), 0, {degreesOf(rules.aimNear(*m_trigger))}});
  m_trigger.reset();
}

}  // namespace levelscope::bubble
