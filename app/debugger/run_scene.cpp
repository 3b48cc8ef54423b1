#include "app/debugger/run_scene.h"

#include "app/game/run_picture.h"
#include "app/widgets/key_names.h"

namespace levelscope {

RunScene::RunScene(Session& session) : m_session(session) {
  for (const auto signal : {&Session::traced, &Session::stepChanged, &Session::selectionChanged, &Session::animated})
    connect(&session, signal, this, &Scene::changed);
  // A crowd is costly to paint, so it is left while the same picture would come out.
  for (const auto signal : {&Session::moved, &Session::ghostChanged, &Session::stateChanged}) {
    connect(&session, signal, this, [this, signal] {
      if (!m_session.isCatchingUp() && (signal != &Session::stateChanged || !m_session.isRacing())) emit changed();
    });
  }
}

QRectF RunScene::home() const {
  if (const std::optional<QRectF> following = camera()) return *following;
  // Beside a wide playfield there is no room for the legend, which then runs along the top.
  const QRectF whole = extent();
  return isCloseUp() || whole.width() <= whole.height() ? whole : whole.adjusted(0, -0.16 * whole.height(), 0, 0);
}

void RunScene::paint(const Surface& surface) {
  const Run& run = m_session.run();
  paintRun(surface, m_session.stage(), m_session.view());
  const Theme& theme = Theme::current();
  if (run.outcome() != Outcome::Playing) {
    const bool won = run.outcome() == Outcome::Won;
    const QString title = won ? tr("Level won") : tr("Level lost");
    if (m_session.isDebugging()) {
      paintFootnote(surface, title, won ? theme.good : theme.error, m_session.stage().verdict(run));
      return;
    }
    const QString next = tr("%1 restarts  ·  %2 steps back through it  ·  %3 edits")
                             .arg(keyName("restart"), keyName("debugMode"), keyName("editMode"));
    if (!m_session.stage().paintResults(surface, run, next))
      paintBanner(surface, title, won ? theme.good : theme.error, {m_session.stage().verdict(run), next});
  } else if (!m_session.isDebugging() && !m_session.isPlaying()) {
    paintBanner(surface, tr("Paused"), theme.text,
                {tr("%1 resumes  ·  %2 debugs  ·  %3 edits")
                     .arg(keyName("playPause"), keyName("debugMode"), keyName("editMode"))});
  }
}

Pointer RunScene::onStage(Pointer pointer) const {
  pointer.at = pointer.at - m_session.stage().offset(m_session.run());
  return pointer;
}

void RunScene::press(const Pointer& pointer) {
  if (m_session.isSteered()) {
    m_session.stage().press(m_session.run(), onStage(pointer));
  } else if (m_session.isDebugging()) {
    m_session.select(m_session.stage().thingAt(m_session.run(), onStage(pointer)));
  }
}

void RunScene::move(const Pointer& pointer) {
  if (m_session.isSteered()) m_session.stage().point(m_session.run(), onStage(pointer));
}

void RunScene::release(const Pointer& pointer) {
  if (m_session.isSteered()) m_session.stage().release(m_session.run(), onStage(pointer));
}

bool RunScene::picksWith(Qt::Key key) const {
  return m_session.isActive() && m_session.isDebugging() && !m_session.isSteered() &&
         (key == Qt::Key_Left || key == Qt::Key_Right);
}

bool RunScene::wantsKey(QKeyCombination key) const {
  const bool plain = !key.keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
  // A player is still pressing them as the game ends, and they must not set off the debugger's commands.
  const bool justEnded =
      m_session.isActive() && !m_session.isDebugging() && m_session.run().outcome() != Outcome::Playing;
  return plain &&
         (picksWith(key.key()) || ((m_session.isSteered() || justEnded) && m_session.stage().usesKey(key.key())));
}

void RunScene::key(const Keystroke& stroke) {
  if (stroke.down && picksWith(stroke.key())) {
    selectNext(stroke.key() == Qt::Key_Right ? 1 : -1);
  } else if (!stroke.repeat && (!stroke.down || m_session.isSteered())) {
    m_session.stage().key(stroke);
  }
}

// Past either end comes nothing, which shows the run's own fields.
void RunScene::selectNext(int direction) {
  const std::vector<ThingId> things = m_session.run().things();
  const std::optional<ThingId> now = m_session.selected();
  const std::ptrdiff_t place = direction > 0
                                   ? (now ? std::ranges::upper_bound(things, *now) : things.begin()) - things.begin()
                                   : (now ? std::ranges::lower_bound(things, *now) : things.end()) - things.begin() - 1;
  if (place < 0 || place == std::ssize(things)) return m_session.select(std::nullopt);
  m_session.select(things[place]);
  if (const std::optional<QRectF> area = m_session.stage().areaOf(m_session.run(), things[place]))
    emit revealWanted(*area);
}

void RunScene::loseFocus() { m_session.stage().releaseControls(); }

}  // namespace levelscope
