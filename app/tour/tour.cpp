#include "app/tour/tour.h"

#include <QTabBar>
#include <QTabWidget>
#include <QTimer>
#include <QToolButton>

#include "app/tour/tour_card.h"
#include "app/tour/tour_spotlight.h"

namespace levelscope {
namespace {

constexpr auto kRatingPanelName = "ratingPanel";

QRect areaInWindow(const QWidget* widget, const QRect& part) {
  return part.translated(widget->mapTo(widget->window(), QPoint()));
}

QRect areaInWindow(const QWidget* widget) {
  return widget != nullptr && widget->isVisible() ? areaInWindow(widget, widget->rect()) : QRect();
}

QRect areaOfButton(const QWidget& window, const char* command) {
  for (const QToolButton* button : window.findChildren<QToolButton*>()) {
    const QAction* action = button->defaultAction();
    if (button->isVisible() && action != nullptr && action->objectName() == command) return areaInWindow(button);
  }
  return {};
}

QRect areaOfRatingTab(const QWidget& window) {
  const auto* panel = window.findChild<QWidget*>(kRatingPanelName);
  for (const QTabWidget* tabs : window.findChildren<QTabWidget*>()) {
    for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
      if (tabs->widget(tab)->isAncestorOf(panel)) return areaInWindow(tabs->tabBar(), tabs->tabBar()->tabRect(tab));
    }
  }
  return {};
}

QRect areaOfTarget(const QWidget& window, const TourPrompt& prompt, const QRect& board) {
  switch (prompt.target) {
    case TourTarget::Nothing:
      return {};
    case TourTarget::Board:
      return board;
    case TourTarget::RatingTab:
      return areaOfRatingTab(window);
    case TourTarget::Button:
      return areaOfButton(window, prompt.command);
    case TourTarget::Timeline:
      return areaInWindow(window.findChild<QWidget*>("timelineDock"));
    case TourTarget::Steps:
      return areaInWindow(window.findChild<QWidget*>("stepsDock"));
  }
  return {};
}

}  // namespace

/// All that lasts for just one time through the tour.
struct Tour::Visit {
  explicit Visit(QWidget& window) : spotlight(window), card(window) {}

  TourSpotlight spotlight;
  TourCard card;
  TourProgress progress;
  TourCue cue = TourCue::Paint;
  QPointer<Document> practice;
  QPointer<Document> before;
  /// Looks once the window has settled, and not in the middle of a change.
  QTimer look;
};

Tour::Tour(QWidget& window, Workspace& workspace, Modes& modes, Session& session, Canvas& canvas)
    : m_window(window), m_workspace(workspace), m_modes(modes), m_session(session), m_canvas(canvas) {}

Tour::~Tour() = default;

void Tour::start() {
  end();
  m_modes.focusCanvas();
  m_visit = std::make_unique<Visit>(m_window);
  m_visit->before = m_workspace.current();
  m_visit->practice = &m_workspace.add(
      std::make_unique<Document>(Pack{{}, {TourProgress::practiceLevel()}, {}, true}, QString(), tr("Practice")));
  m_modes.editor()->setTool(0);
  m_modes.focusCanvas();
  watch();
  refresh();
  m_visit->spotlight.show();
  m_visit->card.show();
}

void Tour::watch() {
  QTimer* look = &m_visit->look;
  look->setSingleShot(true);
  const auto lookSoon = qOverload<>(&QTimer::start);
  // Those that are queued may destroy their sender.
  connect(look, &QTimer::timeout, this, &Tour::refresh, Qt::QueuedConnection);
  connect(&m_modes, &Modes::changed, look, lookSoon);
  for (const auto change : {&Workspace::documentsChanged, &Workspace::levelEdited})
    connect(&m_workspace, change, look, lookSoon);
  for (const auto change : {&Session::moved, &Session::stepChanged, &Session::stateChanged, &Session::timelineReplaced})
    connect(&m_session, change, look, lookSoon);

  connect(&m_visit->card, &TourCard::restartWanted, this, &Tour::start, Qt::QueuedConnection);
  connect(&m_visit->card, &TourCard::returnWanted, this, &Tour::returnToPractice, Qt::QueuedConnection);
  connect(&m_visit->card, &TourCard::endWanted, this, &Tour::end, Qt::QueuedConnection);
  m_window.installEventFilter(this);
  m_canvas.installEventFilter(this);
  for (const QTabWidget* tabs : m_window.findChildren<QTabWidget*>())
    connect(tabs, &QTabWidget::currentChanged, look, lookSoon);
}

void Tour::end() {
  if (!m_visit) return;
  const std::unique_ptr<Visit> visit = std::move(m_visit);
  m_modes.focusCanvas();
  Document* practice = visit->practice;
  // The one bubble that the tour asked for is not work to be asked about. Anything more is the user's.
  if (practice == nullptr || !practice->path().isEmpty() || practice->undoStack().count() > 1) return;
  if (visit->cue == TourCue::Done) {
    practice->undoStack().setClean();
    return;
  }
  if (m_workspace.current() == practice) m_workspace.setCurrent(visit->before);
  m_workspace.remove(practice);
}

void Tour::returnToPractice() {
  if (!m_visit || m_visit->practice.isNull()) return;
  m_modes.focusCanvas();
  m_workspace.setCurrent(m_visit->practice);
  if (practiceLevelShown() == nullptr) start();
}

const Level* Tour::practiceLevelShown() const {
  const Document* document = m_workspace.current();
  if (document == nullptr || document != m_visit->practice) return nullptr;
  return document->level()->game().info().key == "bubble" ? document->level().get() : nullptr;
}

QRect Tour::boardArea() const {
  const Level* level = practiceLevelShown();
  if (level == nullptr) return {};
  const QRect board = m_canvas.view().toScreen(uiOf(level->game()).bounds(*level)).toRect();
  return areaInWindow(&m_canvas, board & m_canvas.rect().adjusted(4, 4, -4, -4));
}

void Tour::refresh() {
  if (!m_visit) return;
  if (m_visit->practice.isNull()) {
    end();
    return;
  }
  const QRect rating = areaInWindow(m_window.findChild<QWidget*>(kRatingPanelName));
  m_visit->cue = m_visit->progress.advance(practiceLevelShown(), m_modes.mode(), m_session, !rating.isNull());
  const TourPrompt prompt = TourScript(m_window).promptFor(m_visit->cue, m_visit->progress);
  m_visit->card.present(prompt, m_visit->cue);
  const QRect board = boardArea();
  m_visit->spotlight.pointAt(areaOfTarget(m_window, prompt, board), {board, rating}, m_visit->card);
}

// Whatever moves a target, or changes the theme or the keys, brings one of these.
bool Tour::eventFilter(QObject* /*watched*/, QEvent* event) {
  constexpr std::array kTelling{QEvent::Paint, QEvent::Resize, QEvent::WindowActivate};
  if (m_visit && std::ranges::count(kTelling, event->type()) > 0) m_visit->look.start();
  return false;
}

}  // namespace levelscope
