#include "app/fruit/fruit_commands.h"

#include "app/fruit/fruit_editor.h"
#include "app/look/icons.h"
#include "core/fruit/forecast.h"

namespace levelscope::fruit {

FruitCommands::FruitCommands(FruitEditor& editor)
    : QObject(&editor),
      m_editor(editor),
      m_placeWaves(makeAction(this, {"placeWaves", tr("Turn Random Waves into Throws"), "throw-waves"},
                              [&editor] { editor.edit(tr("Turn Waves into Throws"), placeWaves); })),
      m_showBest(makeAction(this, {"showBestSwipe", tr("Show the Best Swipe"), "swipe", {Qt::Key_V}},
                            [this] { m_editor.showBestSwipe(m_showBest->isChecked()); })) {
  m_showBest->setCheckable(true);
  m_showBest->setChecked(true);
  addPickingActions();
  addSelectionActions();
  addCursorActions();
  connect(&editor, &Editor::selectionChanged, this, &FruitCommands::refresh);
  connect(&editor, &Editor::levelShown, this, &FruitCommands::refresh);

  m_ticks.setTimerType(Qt::PreciseTimer);
  m_ticks.setInterval(1000 / kFramesPerSecond);
  connect(&m_ticks, &QTimer::timeout, this, [this] {
    const qint64 due = m_clock.elapsed() * kFramesPerSecond / 1000;
    m_editor.setNow(m_editor.now() + static_cast<Frame>(due - std::exchange(m_framesShown, due)));
    if (m_editor.now() >= m_editor.length()) stopPreview();
  });
}

QAction* FruitCommands::onSelection(const ActionSpec& spec, std::function<void(FruitLevel&, const Selection&)> change) {
  return m_onSelection.emplace_back(makeAction(this, spec, [this, name = spec.text, change = std::move(change)] {
    m_editor.edit(name, [&](FruitLevel& draft) { change(draft, m_editor.selection()); });
  }));
}

void FruitCommands::addPickingActions() {
  const auto picking = [this](const ActionSpec& spec, int direction, bool keepingOthers) {
    return makeAction(this, spec, [this, direction, keepingOthers] {
      stopPreview();
      m_editor.pickBeside(direction, keepingOthers);
    });
  };
  m_picking = {
      makeAction(this, {"addThrows", tr("Add Throws at the Cursor"), {}, {Qt::Key_Insert}},
                 [this] { m_editor.addAtCursor(); }),
      picking({"nextThrow", tr("Select the Next Throw"), {}, {Qt::Key_N}}, 1, false),
      picking({"previousThrow", tr("Select the Previous Throw"), {}, {Qt::Key_P}}, -1, false),
      picking({"alsoNextThrow", tr("Select the Next Throw Too"), {}, {Qt::SHIFT | Qt::Key_N}}, 1, true),
      picking({"alsoPreviousThrow", tr("Select the Previous Throw Too"), {}, {Qt::SHIFT | Qt::Key_P}}, -1, true),
      makeAction(this, {"selectInAir", tr("Select the Throws in the Air"), {}, {Qt::Key_A}},
                 [this] { m_editor.selectInAir(); })};
}

void FruitCommands::addSelectionActions() {
  constexpr double kStretch = 1.25;
  onSelection({"duplicateThrows", tr("Repeat Throws"), "duplicate", {Qt::CTRL | Qt::Key_D}},
              [this](FruitLevel& draft, const Selection& ids) {
                const Flight::Span peaks = peaksOf(draft, ids);
                const Frame later = peaks.last - peaks.first + kFramesPerSecond;
                m_editor.add(draft, copyThrows(draft, ids));
                delayThrows(draft, m_editor.selection(), later);
                m_editor.setNow(peaks.first + later);
              });
  onSelection({"mirrorThrows", tr("Mirror Throws"), "throw-mirror", {Qt::Key_X}}, mirrorThrows);
  onSelection(
      {"alignThrows", tr("Peak Together at the Cursor"), "throw-align", {Qt::Key_T}},
      [this](FruitLevel& draft, const Selection& ids) { m_editor.setNow(alignThrows(draft, ids, m_editor.now())); });
  onSelection({"tightenThrows", tr("Draw Throws Together in Time"), "time-tighten", {Qt::CTRL | Qt::Key_BracketLeft}},
              [](FruitLevel& draft, const Selection& ids) { stretchThrows(draft, ids, 1 / kStretch); });
  onSelection({"spreadThrows", tr("Spread Throws Out in Time"), "time-spread", {Qt::CTRL | Qt::Key_BracketRight}},
              [](FruitLevel& draft, const Selection& ids) { stretchThrows(draft, ids, kStretch); });
  onSelection({"throwEarlier", tr("Throw a Frame Earlier"), {}, {Qt::Key_BracketLeft}},
              [](FruitLevel& draft, const Selection& ids) { delayThrows(draft, ids, -1); });
  onSelection({"throwLater", tr("Throw a Frame Later"), {}, {Qt::Key_BracketRight}},
              [](FruitLevel& draft, const Selection& ids) { delayThrows(draft, ids, 1); });
  onSelection({"addMirrorImage", tr("Add a Mirror Image"), {}, {Qt::SHIFT | Qt::Key_X}},
              [this](FruitLevel& draft, const Selection& ids) {
                m_editor.add(draft, copyThrows(draft, ids));
                mirrorThrows(draft, m_editor.selection());
              });
}

void FruitCommands::addCursorActions() {
  m_preview = makeAction(this, {"previewThrows", tr("Preview the Throws"), "play", {Qt::Key_Space}},
                         [this] { togglePreview(); });
  m_transport = {
      m_preview,
      makeAction(this, {"previousPeak", tr("Previous Peak"), "event-back", {Qt::Key_J}}, [this] { goToPeak(-1); }),
      makeAction(this, {"nextPeak", tr("Next Peak"), "event-next", {Qt::Key_K}}, [this] { goToPeak(1); })};
  const auto stepping = [this](const ActionSpec& spec, Frame frames) {
    return makeAction(this, spec, [this, frames] { m_editor.setNow(m_editor.now() + frames); });
  };
  m_frameSteps = {stepping({"cursorBack", tr("Cursor Back a Frame"), "frame-back", {Qt::Key_Comma}}, -1),
                  stepping({"cursorOn", tr("Cursor On a Frame"), "frame-next", {Qt::Key_Period}}, 1),
                  stepping({"cursorSecondBack", tr("Cursor Back a Second"), {}, {Qt::Key_Less}}, -kFramesPerSecond),
                  stepping({"cursorSecondOn", tr("Cursor On a Second"), {}, {Qt::Key_Greater}}, kFramesPerSecond)};
}

QList<QAction*> FruitCommands::menu() {
  refresh();
  return m_picking + QList{makeSeparator(this)} + m_onSelection + QList{makeSeparator(this)} +
         QList{m_placeWaves, m_showBest} + QList{makeSeparator(this)} + m_transport + m_frameSteps;
}

QWidget* FruitCommands::createOptionsBar() {
  QToolBar* bar = smallToolBar();
  const auto addNumber = [&]<class Number>(const char* name, const QString& label, Number& value, int least, int most) {
    auto* box = new NumberBox(least, most, 0);
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    box->setFixedWidth(58);
    box->setValue(value);
    connect(box, &QDoubleSpinBox::valueChanged, this, [&value](double typed) { value = static_cast<Number>(typed); });
    auto* caption = new QLabel(label);
    caption->setContentsMargins(6, 0, 4, 0);
    return QList{bar->addWidget(caption), bar->addWidget(box)};
  };
  addNumber("brushRadius", tr("Radius"), m_editor.brush().radius, 4, 200);
  QList<QAction*> ofPatterns = addNumber("brushCount", tr("Count"), m_editor.brush().count, 2, 16);
  ofPatterns += addNumber("brushSpacing", tr("Gap"), m_editor.brush().spacing, 10, 400);
  const auto enable = [this, ofPatterns] {
    for (QAction* control : ofPatterns) control->setEnabled(m_editor.usesCountAndGap());
  };
  connect(&m_editor, &Editor::choiceChanged, bar, enable);
  enable();
  bar->addSeparator();
  for (QAction* action : m_onSelection + QList{m_placeWaves, m_showBest}) {
    if (!action->icon().isNull()) bar->addAction(action);
  }
  return bar;
}

void FruitCommands::refresh() {
  for (QAction* action : std::as_const(m_onSelection)) action->setEnabled(!m_editor.selection().empty());
  m_placeWaves->setEnabled(m_editor.level() != nullptr && m_editor.shown().waves.enabled);
}

void FruitCommands::goToPeak(int direction) {
  std::optional<Frame> nearest;
  const auto consider = [&](const Throw& each) {
    const Frame away = (Flight(each, m_editor.shown().rules.gravity).peakFrame() - m_editor.now()) * direction;
    if (away > 0) nearest = std::min(away, nearest.value_or(away));
  };
  std::ranges::for_each(m_editor.shown().throws, consider);
  std::ranges::for_each(m_editor.waves(), consider);
  stopPreview();
  m_editor.setNow(m_editor.now() + nearest.value_or(0) * direction);
}

void FruitCommands::togglePreview() {
  if (m_ticks.isActive()) {
    stopPreview();
    return;
  }
  if (m_editor.now() >= m_editor.length()) m_editor.setNow(0);
  m_framesShown = 0;
  m_clock.start();
  m_ticks.start();
  m_preview->setIcon(icon("pause"));
}

void FruitCommands::stopPreview() {
  if (m_ticks.isActive()) m_preview->setIcon(icon("play"));
  m_ticks.stop();
}

}  // namespace levelscope::fruit
