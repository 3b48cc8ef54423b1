#include "app/debugger/timeline_view.h"

#include <QMouseEvent>

#include "app/look/qt_text.h"

namespace levelscope {

TimelineView::TimelineView(Session& session, DebugCommands& commands) : m_session(session), m_commands(commands) {
  setObjectName("timeline");
  setAccessibleName(tr("Timeline"));
  setToolTip(tr("Drag to scrub. The wheel zooms, and a middle drag pans. Double-click to bookmark."));
  setAttribute(Qt::WA_OpaquePaintEvent);
  setMinimumHeight(110);
  setFocusPolicy(Qt::TabFocus);
  const auto repaint = qOverload<>(&QWidget::update);
  connect(&session, &Session::moved, this, &TimelineView::keepCursorInSight);
  for (const auto signal : {&Session::timelineReplaced, &Session::ghostChanged, &Session::bookmarksChanged})
    connect(&session, signal, this, repaint);
  connect(&commands.plots(), &Plots::changed, this, repaint);
}

double TimelineView::wholeCount() const {
  const Ghost* ghost = m_session.ghost();
  return std::max(
      {2 * kFramesPerSecond, m_session.timeline().length(), ghost != nullptr ? ghost->timeline().length() : 0});
}

TimeAxis TimelineView::axis() const {
  const Zoom shown = m_zoom.value_or(Zoom{0, wholeCount()});
  return {TimelinePainter::kGutter + 2, std::max(1.0, width() - TimelinePainter::kGutter - 14.0), shown.first,
          shown.count};
}

void TimelineView::zoomTo(double first, double count) {
  m_zoom =
      count < wholeCount() ? std::optional(Zoom{std::clamp(first, 0.0, wholeCount() - count), count}) : std::nullopt;
  update();
}

void TimelineView::keepCursorInSight() {
  const TimeAxis shown = axis();
  const double frame = m_session.frame();
  zoomTo(std::clamp(shown.first, frame - shown.count, frame), m_zoom ? shown.count : wholeCount());
}

Frame TimelineView::frameNear(double x) const {
  const TimeAxis shown = axis();
  const auto under = static_cast<Frame>(std::lround(shown.frameAt(x)));
  const EventMarks wanted = marksFor(m_session.timeline().game(), {EventKind::Use::Reported, EventKind::Use::Marked});
  std::vector<std::optional<Frame>> magnets{m_session.timeline().nextMarked(under - 1, 1, wanted),
                                            m_session.timeline().nextMarked(under, -1, wanted)};
  for (const Bookmark& bookmark : m_session.bookmarks()) magnets.emplace_back(bookmark.frame);
  Frame nearest = under;
  double reach = 4;
  for (const std::optional<Frame>& magnet : magnets) {
    if (!magnet || std::abs(shown.xOf(*magnet) - x) > reach) continue;
    reach = std::abs(shown.xOf(*magnet) - x);
    nearest = *magnet;
  }
  return std::clamp(nearest, 0, m_session.timeline().length());
}

void TimelineView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  if (m_session.isActive()) TimelinePainter(m_session, m_commands.plots(), axis(), size()).paint(painter);
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
  m_dragX = event->position().x();
  if (event->button() != Qt::LeftButton || m_dragX < TimelinePainter::kGutter - 6) return;
  emit m_commands.debuggerWanted();
  m_session.seek(frameNear(m_dragX));
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
  const TimeAxis shown = axis();
  const double x = event->position().x();
  if (event->buttons().testFlag(Qt::MiddleButton))
    zoomTo(shown.first + shown.frameAt(std::exchange(m_dragX, x)) - shown.frameAt(x), shown.count);
  if (event->buttons().testFlag(Qt::LeftButton) && m_dragX >= TimelinePainter::kGutter - 6)
    m_session.seek(static_cast<Frame>(std::lround(shown.frameAt(x))));
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event) {
  if (event->button() == Qt::LeftButton && event->position().x() >= TimelinePainter::kGutter)
    m_commands.askForBookmark(frameNear(event->position().x()));
}

void TimelineView::wheelEvent(QWheelEvent* event) {
  constexpr double kFewestFrames = 12;
  const TimeAxis shown = axis();
  const QPointF notches = QPointF(event->angleDelta()) / double{QWheelEvent::DefaultDeltasPerStep};
  const double count = std::max(kFewestFrames, shown.count * std::pow(0.7, notches.y()));
  const double anchor = shown.frameAt(event->position().x());
  zoomTo(anchor - (anchor - shown.first) * count / shown.count - notches.x() * count / 10, count);
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event) {
  QMenu menu(this);
  const Frame frame = event->reason() == QContextMenuEvent::Mouse ? frameNear(event->x()) : m_session.frame();
  menu.addAction(tr("Bookmark Frame %1…").arg(frame), this, [this, frame] { m_commands.askForBookmark(frame); });
  for (const Bookmark& bookmark : m_session.bookmarks()) {
    menu.addAction(tr("Go to “%1”").arg(withoutMnemonics(qt(bookmark.name))), this,
                   [this, at = bookmark.frame] { m_session.seek(at); });
  }
  menu.addSeparator();
  for (const Watch& watch : m_commands.plots().watches()) {
    menu.addAction(tr("Stop Plotting %1").arg(withoutMnemonics(qt(watch.title(m_session.run())))), this,
                   [this, watch] { m_commands.plots().toggle(watch); });
  }
  menu.addSeparator();
  menu.addAction(tr("Show the Whole Run"), this, [this] { zoomTo(0, wholeCount()); })->setEnabled(m_zoom.has_value());
  menu.exec(event->globalPos());
}

}  // namespace levelscope
