#include "app/shell/panels.h"

#include <QSettings>
#include <QTabBar>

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
#include "app/widgets/lazy_panel.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

constexpr int kPropertiesTab = 1;
constexpr std::array kLayoutSettings{std::pair(Mode::Edit, "layout/edit"), std::pair(Mode::Debug, "layout/debug")};

}  // namespace

Panels::Panels(const Parts& parts) : m_parts(parts), m_raisedDetails{{Mode::Edit, kPropertiesTab}} {
  for (const auto& [mode, setting] : kLayoutSettings) m_arrangements[mode] = QSettings().value(setting).toByteArray();
  // This comes before the first document is made current, so the panels hear all about it.
  connect(&parts.workspace, &Workspace::added, this, &Panels::build, Qt::SingleShotConnection);
  // Ahead of the menus, which have the last word on whether the tool bar shows.
  connect(&parts.modes, &Modes::changed, this, &Panels::showMode);
}

void Panels::build() {
  QMainWindow& window = m_parts.window;
  window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
  window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
  window.setDockOptions({});
  m_pack = new PackPanel(m_parts.workspace, m_parts.packCommands);
  m_pack->setBadge(std::bind_front(&RatingDesk::paintBadge, &m_parts.ratings));
  m_details = new QTabWidget;
  m_checks = new QTabWidget;
  m_packDock = dock("packDock", tr("PACK"), Qt::LeftDockWidgetArea, m_pack);
  m_stepsDock =
      dock("stepsDock", tr("STEPS"), Qt::LeftDockWidgetArea,
           new LazyPanel([this] { return new StepsPanel(m_parts.session, m_parts.debugCommands.stepActions()); }));
  m_overlaysDock = dock("overlaysDock", tr("OVERLAYS"), Qt::RightDockWidgetArea,
                        new LazyPanel([this] { return new OverlaysPanel(m_parts.session); }));
  m_detailsDock = dock("detailsDock", {}, Qt::RightDockWidgetArea, m_details);
  m_checksDock = dock("checksDock", {}, Qt::BottomDockWidgetArea, m_checks);
  m_timelineDock = dock("timelineDock", {}, Qt::BottomDockWidgetArea,
                        new LazyPanel([this] { return new TimelinePanel(m_parts.session, m_parts.debugCommands); }));
  buildTabs();

  connect(&m_parts.ratings, &RatingDesk::badgesChanged, m_pack, &PackPanel::repaintRows);

  connect(&m_parts.modes, &Modes::editorChanged, this, &Panels::showGamePanel);
  connect(&m_parts.session, &Session::selectionChanged, this, [this] {
    if (m_parts.session.selected() && m_shown == Mode::Debug && m_details->currentIndex() == kPropertiesTab)
      m_details->setCurrentIndex(0);
  });
  connect(&m_parts.packCommands, &PackCommands::starting, this, [this] {
    if (!m_pack->listHasFocus()) m_parts.modes.focusCanvas();
  });
}

void Panels::buildTabs() {
  Session& session = m_parts.session;
  DebugCommands& debugging = m_parts.debugCommands;
  RatingDesk& ratings = m_parts.ratings;
  for (QTabWidget* tabs : {m_details, m_checks}) tabs->setUsesScrollButtons(false);
  m_details->tabBar()->setAccessibleName(tr("Side panels"));
  m_checks->tabBar()->setAccessibleName(tr("Bottom panels"));
  addDetails("inspectorTab",
             new LazyPanel([&] { return new InspectorPanel(session, debugging.breakpoints(), debugging.plots()); }),
             tr("Inspector"), Mode::Debug);
  addDetails("propertyPanel", new PropertyPanel(m_parts.workspace, m_parts.modes, m_parts.feedback), tr("Properties"),
             std::nullopt);
  addDetails("ratingPanel", new LazyPanel([&] { return ratings.createLevelPanel(); }), tr("Rating"), Mode::Edit);
  addDetails("historyPanel", new LazyPanel([this] { return new HistoryPanel(m_parts.workspace); }), tr("History"),
             Mode::Edit);
  addDetails("breakpointsTab", new LazyPanel([&] { return new BreakpointsPanel(session, debugging.breakpoints()); }),
             tr("Breakpoints"), Mode::Debug);
  addDetails("whatIfTab", new LazyPanel([&] { return new WhatIfPanel(session); }), tr("What If"), Mode::Debug);

  auto* problems = new ProblemsPanel(m_parts.workspace, m_parts.modes, m_parts.canvas, m_parts.feedback);
  problems->setObjectName("problemsPanel");
  m_checks->addTab(problems, tr("Problems"));
  auto* difficulty = new LazyPanel([&] { return ratings.createPackPanel(); });
  difficulty->setObjectName("difficultyPanel");
  m_checks->addTab(difficulty, tr("Difficulty"));
  connect(problems, &ProblemsPanel::counted, this, [this](int count) {
    const QString title = count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count);
    // Even the same text would have the tabs laid out and painted again.
    if (title != m_checks->tabText(0)) m_checks->setTabText(0, title);
  });
}

void Panels::addDetails(const char* name, QWidget* panel, const QString& title, std::optional<Mode> onlyIn) {
  panel->setObjectName(name);
  m_details->addTab(panel, title);
  m_detailModes.push_back(onlyIn);
}

void Panels::raise(const char* name) {
  for (QTabWidget* tabs : {m_details, m_checks}) {
    for (int tab = 0; tab < tabs->count(); ++tab) {
      if (tabs->widget(tab)->objectName() != name) continue;
      tabs->setCurrentIndex(tab);
      tabs->setFocus(Qt::ShortcutFocusReason);
    }
  }
}

void Panels::storeLayout() {
  if (m_shown) m_arrangements[*m_shown] = m_parts.window.saveState();
  for (const auto& [mode, setting] : kLayoutSettings) QSettings().setValue(setting, m_arrangements[mode]);
}

void Panels::resetLayout() {
  m_arrangements.clear();
  if (m_shown) arrange();
}

QDockWidget* Panels::dock(const char* name, const QString& title, Qt::DockWidgetArea area, QWidget* content) {
  auto* dock = new QDockWidget(title, &m_parts.window);
  dock->setObjectName(name);
  dock->hide();
  dock->setFeatures(QDockWidget::DockWidgetMovable);
  // Tabs or buttons head those with no title.
  dock->setTitleBarWidget(title.isEmpty() ? column(new QWidget)->parentWidget() : plainLabel(title, "dockTitle"));
  dock->setWidget(content);
  m_parts.window.addDockWidget(area, dock);
  m_homes.emplace_back(dock, area);
  return dock;
}

void Panels::showMode() {
  const Mode mode = m_parts.modes.mode();
  if (m_pack == nullptr || m_shown == mode) return;
  if (m_shown) {
    m_arrangements[*m_shown] = m_parts.window.saveState();
    m_raisedDetails[*m_shown] = m_details->currentIndex();
  }
  m_shown = mode;
  if (mode == Mode::Edit || mode == Mode::Debug) {
    // Raised first, since hiding the tab in front would bring up its neighbour, and so have that made.
    m_details->setTabVisible(m_raisedDetails[mode], true);
    m_details->setCurrentIndex(m_raisedDetails[mode]);
    for (int tab = 0; tab < m_details->count(); ++tab)
      m_details->setTabVisible(tab, m_detailModes[tab].value_or(mode) == mode);
  }
  if (!m_parts.window.restoreState(m_arrangements[mode])) arrange();
}

void Panels::arrange() {
  const bool edit = m_shown == Mode::Edit;
  const bool debug = m_shown == Mode::Debug;
  for (const auto& [each, area] : m_homes) {
    if (m_parts.window.dockWidgetArea(each) != area) m_parts.window.addDockWidget(area, each);
  }
  for (QDockWidget* each : {m_packDock, m_checksDock}) each->setVisible(edit);
  for (QDockWidget* each : {m_stepsDock, m_overlaysDock, m_timelineDock}) each->setVisible(debug);
  m_detailsDock->setVisible(edit || debug);
  if (edit) {
    m_parts.window.resizeDocks({m_packDock, m_detailsDock}, {216, 272}, Qt::Horizontal);
    m_parts.window.resizeDocks({m_checksDock}, {138}, Qt::Vertical);
  } else if (debug) {
    m_parts.window.resizeDocks({m_stepsDock, m_detailsDock}, {290, 316}, Qt::Horizontal);
    m_parts.window.resizeDocks({m_timelineDock, m_overlaysDock, m_detailsDock}, {164, 100, m_parts.window.height()},
                               Qt::Vertical);
  }
}

void Panels::showGamePanel() {
  Editor* editor = m_parts.modes.editor();
  if (editor != nullptr && !m_gamePanels.contains(editor)) {
    for (QWidget* panel : m_gamePanels[editor] = editor->createPanels()) m_checks->addTab(panel, panel->windowTitle());
  }
  m_checks->setCurrentIndex(0);
  for (const auto& [owner, panels] : m_gamePanels) {
    for (QWidget* panel : panels) m_checks->setTabVisible(m_checks->indexOf(panel), owner == editor);
  }
  const bool leads = editor != nullptr && !m_gamePanels[editor].empty() &&
                     !m_gamePanels[editor].front()->property("secondary").toBool();
  if (leads) m_checks->setCurrentWidget(m_gamePanels[editor].front());
}

}  // namespace levelscope
