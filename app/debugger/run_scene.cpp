#include "app/debugger/run_scene.h"

#include "app/game/run_picture.h"

namespace levelscope {

RunScene::RunScene(Session& session) : m_session(session) {
  for (const auto signal : {&Session::moved, &Session::stepChanged, &Session::stateChanged, &Session::selectionChanged,
                            &Session::ghostChanged, &Session::animated}) {
    connect(&session, signal, this, &Scene::changed);
  }
}

void RunScene::paint(const Surface& surface) {
  const Run& run = m_session.run();
  paintRun(surface, m_session.stage(), m_session.view());
  const Theme& theme = Theme::current();
  if (run.outcome() != Outcome::Playing) {
    const bool won = run.outcome() == Outcome::Won;
    const QString next = m_session.isDebugging() ? tr("Step back with “,” or Page Up")
                                                 : tr("R restarts  ·  F6 steps back through it  ·  Esc edits");
    if (m_session.stage().paintResults(surface, run, next)) return;
    paintBanner(surface, won ? tr("Level won") : tr("Level lost"), won ? theme.good : theme.error,
                {m_session.stage().verdict(run), next});
  } else if (!m_session.isDebugging() && !m_session.isPlaying()) {
    paintBanner(surface, tr("Paused"), theme.text, {tr("P resumes  ·  F6 debugs  ·  Esc edits")});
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

bool RunScene::wantsKey(QKeyCombination key) const {
  const bool plain = !key.keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
  return plain && m_session.isSteered() && m_session.stage().usesKey(key.key());
}

void RunScene::key(const Keystroke& stroke) {
  if (!stroke.repeat) m_session.stage().key(stroke);
}

void RunScene::loseFocus() { m_session.stage().releaseControls(); }

}  // namespace levelscope
