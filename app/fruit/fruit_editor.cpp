#include "app/fruit/fruit_editor.h"

#include <QClipboard>
#include <QGuiApplication>

#include "app/fruit/fruit_commands.h"
#include "app/fruit/wave_timeline.h"
#include "app/look/icons.h"
#include "app/look/qt_text.h"
#include "core/fruit/forecast.h"
#include "core/fruit/fruit_json.h"

namespace levelscope::fruit {
namespace {

bool isReturn(Qt::Key key) { return key == Qt::Key_Return || key == Qt::Key_Enter; }

}  // namespace

FruitEditor::FruitEditor(const GameUi& ui) : Editor(ui), m_commands(new FruitCommands(*this)) {
  setTool(static_cast<int>(Tool::Throw));
  connect(&m_bestSwipe, &BestSwipe::improved, this, &Scene::changed);
}

std::vector<Choice> FruitEditor::tools() const {
  return {
      {tr("Select"), icon("select"), Qt::Key_S,
       tr("Drag a throw's peak ◆ or launch point ▲ to reshape its arc, or its body to move it. Drag a box for "
          "several.")},
      {tr("Throw"), icon("throw"), Qt::Key_B,
       tr("Click where it should peak; the timeline's cursor says when. Then drag its peak ◆ or launch point ▲.")},
      {tr("Fan"), icon("throw-fan"), Qt::Key_F, tr("Click to spread throws from one launch point.")},
      {tr("Row"), icon("throw-row"), Qt::Key_R, tr("Click for throws that peak together in a level row.")},
      {tr("Crossing"), icon("throw-crossing"), Qt::Key_C,
       tr("Click for throws from both sides that line up as they cross.")},
      {tr("Bomb Screen"), icon("throw-screen"), Qt::Key_G, tr("Click for a row of fruit behind a screen of bombs.")},
      {tr("Eraser"), icon("eraser"), Qt::Key_E, tr("Drag over throws. The right button does this with any tool.")}};
}

std::vector<Choice> FruitEditor::swatches() const {
  std::vector<Choice> choices;
  choices.reserve(kKinds.size());
  for (const Kind kind : kKinds) {
    choices.push_back({capitalised(localised(nameOf(kind))), paintedIcon([kind](QPainter& painter, const QRectF& rect) {
                         paintFruitIn(painter, rect, kind);
                       }),
                       QKeySequence(Qt::Key_1 + static_cast<int>(kind))});
  }
  return choices;
}

std::vector<PropertyGroup> FruitEditor::selectionProperties() {
  const LevelPtr& saved = savedLevel();
  if (m_selection.empty() || m_selection.back() > asFruit(*saved).throws.size()) return {};
  const QString title = m_selection.size() == 1 ? tr("Throw %1").arg(m_selection.front())
                                                : tr("%L1 throws, showing the first").arg(m_selection.size());
  return {propertyGroup<Launch>(title.toStdString(), Launch::fields(), asFruit(*saved).throws[m_selection.front() - 1],
                                [saved, ids = m_selection](const auto& change) {
                                  return fruit::edited(*saved, [&](FruitLevel& copy) {
                                    for (const ThingId id : ids) change(copy.throws.edit(id - 1));
                                  });
                                })};
}

std::vector<QWidget*> FruitEditor::createPanels() { return {createWavePanel(*this, m_commands->transport())}; }
QWidget* FruitEditor::createOptionsBar() { return m_commands->createOptionsBar(); }
QList<QAction*> FruitEditor::createCommands() { return m_commands->menu(); }
LevelPtr FruitEditor::levelFromCursor() const { return startingAt(shown(), m_now); }
void FruitEditor::hide() { m_commands->stopPreview(); }

void FruitEditor::setNow(Frame frame) {
  frame = std::clamp(frame, 0, kLastThrowFrame);
  if (std::exchange(m_now, frame) == frame) return;
  emit nowChanged();
  emit changed();
}

void FruitEditor::goTo(ThingId thing) {
  if (thing < 1 || thing > shown().throws.size()) return;
  select({thing});
  setNow(flightOf(thing).peakFrame());
}

void FruitEditor::select(Selection selection) {
  m_selection = std::move(selection);
  m_selectedAmong = shown().throws.size();
  emit selectionChanged();
  emit changed();
}

void FruitEditor::pick(ThingId id, Qt::KeyboardModifiers modifiers) {
  if (!modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
    if (!isSelected(id)) select({id});
    return;
  }
  Selection toggled;
  std::ranges::set_symmetric_difference(m_selection, std::array{id}, std::back_inserter(toggled));
  select(std::move(toggled));
}

void FruitEditor::pickBeside(int direction, bool keepingOthers) {
  if (inGesture()) return;
  const auto peaksNow = [this](ThingId id) { return isSelected(id) && flightOf(id).peakFrame() == m_now; };
  std::optional<ThingId> from;
  if (peaksNow(m_lastPicked)) {
    from = m_lastPicked;
  } else if (const auto found = std::ranges::find_if(m_selection, peaksNow); found != m_selection.end()) {
    from = *found;
  }
  const std::optional<ThingId> next = throwBeside(shown(), m_now, from, direction);
  if (!next) {
    emit feedback().remarked(direction > 0 ? tr("No throw peaks later.") : tr("No throw peaks earlier."));
    return;
  }
  m_lastPicked = *next;
  if (!keepingOthers) {
    select({*next});
  } else if (!isSelected(*next)) {
    pick(*next, Qt::ShiftModifier);
  }
  setNow(flightOf(*next).peakFrame());
}

void FruitEditor::showBestSwipe(bool shown) {
  m_showBest = shown;
  emit changed();
}

void FruitEditor::preview(const Change& change) {
  const FruitLevel& saved = asFruit(*savedLevel());
  const auto draft = std::make_shared<FruitLevel>(saved);
  change(*draft);
  const bool same = draft->waves == saved.waves && draft->throws == saved.throws;
  setDraft(same ? nullptr : draft);
}

void FruitEditor::commit(const QString& action) {
  const LevelPtr draft = level();
  m_selectedAmong = shown().throws.size();
  if (draft != savedLevel()) emit edited(action, draft);
  discard();
  emit selectionChanged();
}

void FruitEditor::edit(const QString& action, const Change& change) {
  if (inGesture() || level() != savedLevel()) return;
  preview(change);
  commit(action);
}

void FruitEditor::add(FruitLevel& draft, const std::vector<Throw>& throws) {
  m_selection = addThrows(draft, throws);
  if (m_selection.empty() && !throws.empty())
    emit feedback().warned(tr("Nothing was added: a level holds at most %1 throws.").arg(kMostThrows));
}

std::vector<Throw> FruitEditor::patternAt(Vec2 peak) const {
  const Pattern pattern = isAdding() ? static_cast<Pattern>(tool() - static_cast<int>(Tool::Throw)) : Pattern::Single;
  return patternOf(
      pattern, m_brush,
      {std::clamp(std::round(peak.x), 0.0, kScreenWidth), std::clamp(std::round(peak.y), 0.0, kScreenHeight - 1)},
      m_now, shown().rules.gravity);
}

void FruitEditor::addAt(Vec2 peak) {
  edit(tr("Add Throws"), [&](FruitLevel& draft) { add(draft, patternAt(peak)); });
  followAdded();
}

void FruitEditor::addAtCursor() {
  addAt(pointer() && isOnScreen(pointer()->at) ? pointer()->at : Vec2{kScreenWidth / 2, kUsualPeakY});
}

void FruitEditor::followAdded() {
  if (m_selection.empty() || peaksOf(shown(), m_selection).first <= m_now) return;
  setNow(peaksOf(shown(), m_selection).first);
  emit feedback().remarked(tr("It takes until frame %1 to climb that high.").arg(m_now));
}

void FruitEditor::perform(EditCommand command) {
  if (inGesture()) return;
  if ((command == EditCommand::Cut || command == EditCommand::Copy) && !m_selection.empty())
    QGuiApplication::clipboard()->setText(qt(textOfThrows(copyThrows(shown(), m_selection))));
  if (command == EditCommand::Cut || command == EditCommand::Delete) {
    edit(command == EditCommand::Cut ? tr("Cut Throws") : tr("Delete Throws"),
         [this](FruitLevel& draft) { removeThrows(draft, std::exchange(m_selection, {})); });
  } else if (command == EditCommand::Paste) {
    const auto throws = throwsFromText(QGuiApplication::clipboard()->text().toStdString());
    if (!throws) {
      emit feedback().remarked(tr("The clipboard holds no throws: %1").arg(qt(throws.error())));
      return;
    }
    edit(tr("Paste Throws"), [&](FruitLevel& draft) {
      add(draft, *throws);
      delayThrows(draft, m_selection, m_now - peaksOf(draft, m_selection).first);
    });
    followAdded();
  } else if (command == EditCommand::SelectAll || command == EditCommand::SelectNone) {
    select(command == EditCommand::SelectAll ? allThrowsOf(shown()) : Selection());
  }
}

bool FruitEditor::wantsKey(QKeyCombination key) const {
  if (inGesture()) return Editor::wantsKey(key);
  if (key.keyboardModifiers().testFlag(Qt::AltModifier)) return false;
  return isReturn(key.key()) ||
         (!m_selection.empty() && (key.key() == Qt::Key_Escape || wayOfArrow(key.key()) != Vec2()));
}

void FruitEditor::key(const Keystroke& stroke) {
  if (inGesture() || !stroke.down) {
    Editor::key(stroke);
  } else if (stroke.key() == Qt::Key_Escape) {
    select({});
  } else if (isReturn(stroke.key())) {
    if (!stroke.repeat) addAtCursor();
  } else {
    const Qt::KeyboardModifiers held = stroke.combination.keyboardModifiers();
    const double far = held.testFlag(Qt::ControlModifier) ? 50 : held.testFlag(Qt::ShiftModifier) ? 10 : 1;
    edit(tr("Move Throws"), [&](FruitLevel& draft) { moveThrows(draft, m_selection, wayOfArrow(stroke.key()) * far); });
  }
}

void FruitEditor::levelReplaced(bool sameLevel) {
  const std::size_t count = shown().throws.size();
  if (!sameLevel || count != m_selectedAmong || (!m_selection.empty() && m_selection.back() > count)) select({});
  m_held = {};
  m_length = lengthOf(shown());
  m_waves = shownWavesOf(shown());
  if (sameLevel) return;
  m_commands->stopPreview();
  setNow(showcaseFrame(shown()));
  emit levelSwitched();
}

void FruitEditor::swatchChosen() {
  m_brush.kind = static_cast<Kind>(swatch());
  if (chosenTool() != Tool::Select) return;
  edit(tr("Change Kind"), [this](FruitLevel& draft) {
    for (const ThingId id : m_selection) draft.throws.edit(id - 1).kind = m_brush.kind;
  });
}

}  // namespace levelscope::fruit
