#include "app/shell/panels.h"

#include <QSettings>

#include "app/debugger/breakpoints_panel.h"
#include "app/debugger/inspector_panel.h"
#include "app/debugger/overlays_panel.h"
#include "app/debugger/steps_panel.h"
#include "app/debugger/timeline_panel.h"
#include "app/debugger/what_if_panel.h"
#include "app/rating/rating_desk.h"
#include "app/shell/history_panel.h"
#include "app/shell/problems_panel.h"
#include "app/shell/property_panel.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

constexpr int kPropertiesTab = 1;
constexpr std::array kLayoutSettings{std::pair(Mode::Edit, "layout/edit"), std::pair(Mode::Debug, "layout/debug")};

}  // namespace

Panels::Panels(QMainWindow& window, Workspace& workspace, Modes& modes, Canvas& canvas, Session& session,
               DebugCommands& debugCommands, PackCommands& packCommands, RatingDesk& ratings, Feedback& feedback)
    : m_window(window), m_modes(modes), m_pack(new PackPanel(workspace, packCommands)) {
  addDetails(new InspectorPanel(session, debugCommands.breakpoints(), debugCommands.plots()), tr("Inspector"),
             Mode::Debug);
  addDetails(new PropertyPanel(workspace, modes, feedback), tr("Properties"), std::nullopt);
  QWidget* rating = ratings.createLevelPanel();
  addDetails(rating, rating->windowTitle(), Mode::Edit);
  addDetails(new HistoryPanel(workspace), tr("History"), Mode::Edit);
  addDetails(new BreakpointsPanel(session, debugCommands.breakpoints()), tr("Breakpoints"), Mode::Debug);
  addDetails(new WhatIfPanel(session), tr("What If"), Mode::Debug);
  auto* problems = new ProblemsPanel(workspace, modes, canvas);
  m_checks->addTab(problems, tr("Problems"));
  QWidget* difficulty = ratings.createPackPanel();
  m_checks->addTab(difficulty, difficulty->windowTitle());
  m_pack->setBadge(std::bind_front(&RatingDesk::paintBadge, &ratings));
  connect(&ratings, &RatingDesk::badgesChanged, m_pack, &PackPanel::repaintBadges);
  for (QTabWidget* tabs : {m_details, m_checks}) tabs->setUsesScrollButtons(false);

  window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
  window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
  window.setDockOptions({});
  m_packDock = dock("packDock", tr("PACK"), Qt::LeftDockWidgetArea, m_pack);
  m_stepsDock =
      dock("stepsDock", tr("STEPS"), Qt::LeftDockWidgetArea, new StepsPanel(session, debugCommands.stepActions()));
  m_overlaysDock = dock("overlaysDock", tr("OVERLAYS"), Qt::RightDockWidgetArea, new OverlaysPanel(session));
  m_detailsDock = dock("detailsDock", {}, Qt::RightDockWidgetArea, m_details);
  m_checksDock = dock("checksDock", {}, Qt::BottomDockWidgetArea, m_checks);
  m_timelineDock = dock("timelineDock", {}, Qt::BottomDockWidgetArea, new TimelinePanel(session, debugCommands));

  connect(problems, &ProblemsPanel::counted, this, [this](int count) {
    const QString title = count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count);
    // Even the same text would have the tabs laid out and painted again.
    if (title != m_checks->tabText(0)) m_checks->setTabText(0, title);
  });
  connect(&modes, &Modes::changed, this, &Panels::showMode);
  connect(&modes, &Modes::editorChanged, this, &Panels::showGamePanel);
  connect(&session, &Session::selectionChanged, this, [this, &session] {
    if (session.selected() && m_shown == Mode::Debug && m_details->currentIndex() == kPropertiesTab)
      m_details->setCurrentIndex(0);
  });
  connect(&packCommands, &PackCommands::starting, this, [this] {
    if (!m_pack->listHasFocus()) m_modes.focusCanvas();
  });
  for (const auto& [mode, setting] : kLayoutSettings) m_arrangements[mode] = QSettings().value(setting).toByteArray();
  showMode();
}

void Panels::addDetails(QWidget* panel, const QString& title, std::optional<Mode> onlyIn) {
  m_details->addTab(panel, title);
  m_detailModes.push_back(onlyIn);
}

void Panels::storeLayout() {
  m_arrangements[*m_shown] = m_window.saveState();
  for (const auto& [mode, setting] : kLayoutSettings) QSettings().setValue(setting, m_arrangements[mode]);
}

void Panels::resetLayout() {
  m_arrangements.clear();
  arrange();
}

QDockWidget* Panels::dock(const char* name, const QString& title, Qt::DockWidgetArea area, QWidget* content) {
  auto* dock = new QDockWidget(title, &m_window);
  dock->setObjectName(name);
  dock->setFeatures(QDockWidget::DockWidgetMovable);
  // Tabs or buttons head those with no title.
  dock->setTitleBarWidget(title.isEmpty() ? new QWidget : plainLabel(title, "dockTitle"));
  dock->setWidget(content);
  m_window.addDockWidget(area, dock);
  m_homes.emplace_back(dock, area);
  return dock;
}

void Panels::showMode() {
  const Mode mode = m_modes.mode();
  if (m_shown == mode) return;
  if (m_shown) m_arrangements[*m_shown] = m_window.saveState();
  m_shown = mode;
  for (int tab = 0; tab < m_details->count(); ++tab)
    m_details->setTabVisible(tab, m_detailModes[tab].value_or(mode) == mode);
  m_details->setCurrentIndex(mode == Mode::Debug ? 0 : kPropertiesTab);
  if (!m_window.restoreState(m_arrangements[mode])) arrange();
}

void Panels::arrange() {
  const bool edit = m_shown == Mode::Edit;
  const bool debug = m_shown == Mode::Debug;
  for (const auto& [each, area] : m_homes) {
    if (m_window.dockWidgetArea(each) != area) m_window.addDockWidget(area, each);
  }
  for (QDockWidget* each : {m_packDock, m_checksDock}) each->setVisible(edit);
  for (QDockWidget* each : {m_stepsDock, m_overlaysDock, m_timelineDock}) each->setVisible(debug);
  m_detailsDock->setVisible(edit || debug);
  if (edit) {
    m_window.resizeDocks({m_packDock, m_detailsDock}, {216, 272}, Qt::Horizontal);
    m_window.resizeDocks({m_checksDock}, {150}, Qt::Vertical);
  } else if (debug) {
    m_window.resizeDocks({m_stepsDock, m_detailsDock}, {290, 316}, Qt::Horizontal);
    m_window.resizeDocks({m_timelineDock, m_overlaysDock, m_detailsDock}, {164, 100, m_window.height()}, Qt::Vertical);
  }
}

void Panels::showGamePanel() {
  Editor* editor = m_modes.editor();
  if (editor != nullptr && !m_gamePanels.contains(editor)) {
    for (QWidget* panel : m_gamePanels[editor] = editor->createPanels()) m_checks->addTab(panel, panel->windowTitle());
  }
  for (const auto& [owner, panels] : m_gamePanels) {
    for (QWidget* panel : panels) m_checks->setTabVisible(m_checks->indexOf(panel), owner == editor);
  }
  const bool leads = editor != nullptr && !m_gamePanels[editor].empty() &&
                     !m_gamePanels[editor].front()->property("secondary").toBool();
  m_checks->setCurrentWidget(leads ? m_gamePanels[editor].front() : m_checks->widget(0));
}

}  // namespace levelscope
