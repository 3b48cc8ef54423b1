#include "app/tour/tour_script.h"

#include "app/look/theme.h"
#include "app/widgets/key_names.h"

namespace levelscope {
namespace {

QString keyCap(const QString& name) {
  const Theme& theme = Theme::current();
  return QString(R"(<span style="background-color: %1; color: %2; white-space: pre">&nbsp;%3&nbsp;</span>)")
      .arg(theme.accent.name(), theme.panel.name(), name.toHtmlEscaped());
}

QString keyCap(Qt::Key key) { return keyCap(QKeySequence(key).toString(QKeySequence::NativeText)); }

}  // namespace

QString TourScript::keyOf(const char* command) const { return keyCap(keyNameOf(m_window, command)); }

TourPrompt TourScript::playPrompt(const QString& task, const char* command) const {
  return {
      3,      tr("Play a shot"), tr("Every run is recorded as you play."), task.arg(keyOf(command)), TourTarget::Button,
      command};
}

TourPrompt TourScript::popPrompt(const QString& task) {
  return {5, tr("Go back to the pop"), tr("The timeline marks every event of the run."), task, TourTarget::Timeline};
}

TourPrompt TourScript::searchPrompt(const QString& task) {
  return {6, tr("Find the search"), tr("This list holds all that the game did in this one frame."), task,
          TourTarget::Steps};
}

TourPrompt TourScript::promptFor(TourCue cue, const TourProgress& progress) const {
  switch (cue) {
    case TourCue::Away:
      return {0, tr("The tour is waiting"), tr("It goes on when you return to its practice level."), {}};
    case TourCue::BackToEdit:
      return {0,
              tr("Back to the editor"),
              tr("Playing comes in a moment."),
              tr("Press %1 to edit.").arg(keyOf("editMode")),
              TourTarget::Button,
              "editMode"};
    case TourCue::Paint:
      return {1, tr("Paint a bubble"), tr("This is a practice level, in a tab of its own."),
              tr("Click an empty cell beside the others, or move there with the arrow keys and press %1.")
                  .arg(keyCap(Qt::Key_Return)),
              TourTarget::Board};
    case TourCue::Rate:
      return {2, tr("See how hard it is"), tr("After every edit, bots play the level a thousand times."),
              tr("Open the Rating tab, or press %1.").arg(keyOf("showRating")), TourTarget::RatingTab};
    case TourCue::Play:
      return {3,
              tr("Play a shot"),
              tr("The bars in the Rating tab show how often each bot wins. Now it is your turn."),
              tr("Choose Play, or press %1.").arg(keyOf("playMode")),
              TourTarget::Button,
              "playMode"};
    case TourCue::Shoot:
      return {3, tr("Pop some bubbles"), tr("Three or more of a colour pop. Aim with the mouse or the arrow keys."),
              tr("Aim at the colour that is loaded, then click or press %1.").arg(keyCap(Qt::Key_Space)),
              TourTarget::Board};
    case TourCue::Resume:
      return playPrompt(tr("The game is paused. Press %1 to go on."), "playPause");
    case TourCue::Restart:
      return playPrompt(tr("Nothing popped in that run. Press %1 to try again."), "restart");
    case TourCue::Debug:
      return {4,
              tr("Ask why they popped"),
              tr("The debugger goes back to any moment of the run."),
              tr("Choose Debug, or press %1.").arg(keyOf("debugMode")),
              TourTarget::Button,
              "debugMode"};
    case TourCue::EarlierPop:
      return popPrompt(
          tr("Click the mark in the Pop lane, or press %1 until you reach it.").arg(keyOf("previousEvent")));
    case TourCue::LaterPop:
      return popPrompt(tr("Click the mark in the Pop lane, or press %1 until you reach it.").arg(keyOf("nextEvent")));
    case TourCue::LaterSearch:
      return searchPrompt(tr("Click “Match search”, or press %1 until you reach it.").arg(keyOf("stepOver")));
    case TourCue::EarlierSearch:
      return searchPrompt(
          tr("You have passed “Match search”. Click it, or press %1 until you reach it.").arg(keyOf("stepBackOver")));
    case TourCue::Search:
      return {6, tr("Step through the search"),
              tr("It is breadth-first: it takes a bubble from its queue and adds the neighbours that match. Taken so "
                 "far: %1 of %2.")
                  .arg(progress.dequeued())
                  .arg(progress.groupSize()),
              tr("Press %1 until the queue is empty. %2 steps back.").arg(keyOf("stepInto"), keyOf("stepBack")),
              TourTarget::Steps};
    case TourCue::Done:
      return {TourPrompt::kSteps + 1, tr("You have stepped through a search"),
              tr("All four games can be debugged like this. Click any bubble to ask what became of it."),
              tr("%1 steps on to what falls. %2 opens the manual.").arg(keyOf("stepInto"), keyOf("manual"))};
  }
  return {};
}

}  // namespace levelscope
