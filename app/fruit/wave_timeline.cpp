#include "app/fruit/wave_timeline.h"

#include <QDeadlineTimer>
#include <QMouseEvent>

#include "app/widgets/small_widgets.h"

namespace levelscope::fruit {

WaveTimeline::WaveTimeline(FruitEditor& editor, QScrollBar& scroll) : m_editor(editor), m_scroll(scroll) {
  setObjectName("waveTimeline");
  setAccessibleName(tr("Wave timeline"));
  setToolTip(
      tr("Drag along the top to scrub. Drag throws to retime them, or a box to select them.\n"
         "Double-click to add one. Ctrl+wheel zooms."));
  setFocusPolicy(Qt::StrongFocus);
  setContextMenuPolicy(Qt::PreventContextMenu);
  connect(&editor, &Editor::selectionChanged, this, qOverload<>(&QWidget::update));
  connect(&editor, &Editor::changed, this, [this] {
    forecast();
    update();
  });
  connect(&editor, &Editor::levelShown, this, [this] {
    if (m_drag == Drag::Retime) m_drag = Drag::None;
    setView(m_first, m_frames);
  });
  connect(&editor, &FruitEditor::levelSwitched, this, &WaveTimeline::fitLevel);
  connect(&editor, &FruitEditor::nowChanged, this, &WaveTimeline::followCursor);
  connect(&scroll, &QScrollBar::valueChanged, this, [this](int first) { setView(first, m_frames); });
  fitLevel();
}

QRectF WaveTimeline::curveRect() const {
  return {kGutter, kRuler, width() - kGutter, std::max(30.0, std::round((height() - kRuler) * 0.32))};
}

QRectF WaveTimeline::throwsRect() const { return {curveRect().bottomLeft(), QPointF(width(), height())}; }

QPointF WaveTimeline::markerOf(const Launch& launch) const {
  const Flight flight(launch, m_editor.shown().rules.gravity);
  const QRectF lane = throwsRect().adjusted(0, 5, 0, -5);
  return {xOf(flight.peakFrame()), lane.top() + lane.height() * std::clamp(flight.peak().x / kScreenWidth, 0.0, 1.0)};
}

std::vector<WaveTimeline::Marker> WaveTimeline::markersInView() const {
  const FruitLevel& level = m_editor.shown();
  const double first = frameAt(kGutter - 10);
  const double last = frameAt(width() + 10);
  std::vector<Marker> markers;
  const auto consider = [&](const Throw& each, ThingId id) {
    if (each.frame > last) return;
    const Frame peak = Flight(each, level.rules.gravity).peakFrame();
    if (peak >= first && peak <= last) markers.push_back({markerOf(each), &each, id});
  };
  for (const Throw& each : m_editor.waves()) consider(each, 0);
  for (ThingId id = 1; const Throw& each : level.throws) consider(each, id++);
  return markers;
}

Frame WaveTimeline::wholeFrameAt(double x) const {
  return static_cast<Frame>(std::clamp<double>(std::round(frameAt(x)), 0, kLastThrowFrame));
}

std::optional<ThingId> WaveTimeline::throwAt(QPointF point) const {
  std::optional<ThingId> found;
  double nearest = 9;
  for (const Marker& marker : markersInView()) {
    const QPointF away = marker.at - point;
    if (const double apart = length({away.x(), away.y()}); marker.id != 0 && apart <= nearest) {
      nearest = apart;
      found = marker.id;
    }
  }
  return found;
}

void WaveTimeline::setView(double first, double frames) {
  const double end = std::max(m_editor.length(), m_editor.now());
  m_frames = std::clamp(frames, 60.0, std::max(3600.0, 1.2 * end));
  m_first = std::clamp(first, 0.0, std::max(0.0, end - m_frames / 2));
  m_pixelsAFrame = std::max(1.0, width() - kGutter) / m_frames;
  const QSignalBlocker quiet(m_scroll);
  m_scroll.setRange(0, static_cast<int>(std::max(0.0, end - m_frames / 2)));
  m_scroll.setPageStep(static_cast<int>(m_frames));
  m_scroll.setSingleStep(static_cast<int>(m_frames / 20));
  m_scroll.setValue(static_cast<int>(m_first));
  forecast();
  update();
}

void WaveTimeline::fitLevel() {
  m_curve = {};
  m_job.cancel();
  setView(0, std::clamp(m_editor.length() + kFramesPerSecond, 8 * kFramesPerSecond, 30 * kFramesPerSecond));
  followCursor();
}

void WaveTimeline::followCursor() {
  const double now = m_editor.now();
  if (m_drag == Drag::Retime || (now >= m_first && now <= m_first + m_frames)) return;
  if (m_drag == Drag::Scrub) {
    setView(now < m_first ? now : now - m_frames, m_frames);
  } else {
    setView(now - m_frames * (now < m_first ? 0.5 : 0.1), m_frames);
  }
}

void WaveTimeline::forecast() {
  const auto framesAround = [this](double margin) {
    return Flight::Span{static_cast<Frame>(std::max(0.0, m_first - margin)),
                        static_cast<Frame>(m_first + m_frames + margin)};
  };
  if (!isVisible() || m_job.isRunning()) return;
  if (!m_curve.covers(m_editor.level(), framesAround(0)))
    m_curve = {m_editor.level(), framesAround(m_frames / 4), m_curve};
  if (m_curve.isComplete()) return;
  // A slice at a time, so that a slow curve is seen to grow, and soon follows an edit.
  constexpr qint64 kSliceMs = 100;
  m_job.start(
      [curve = m_curve](const KeepGoing& keepGoing) mutable {
        const QDeadlineTimer slice(kSliceMs);
        curve.workOut([&](Frame frame) { return keepGoing(frame) && !slice.hasExpired(); });
        return curve;
      },
      [this](PointsCurve curve) {
        m_curve = std::move(curve);
        forecast();
        update();
      });
}

void WaveTimeline::selectInBand() {
  const QRectF band = QRectF(m_pressedAt, m_pointerAt).normalized().adjusted(-2, -2, 2, 2);
  Selection inside;
  for (const Marker& marker : markersInView()) {
    if (marker.id != 0 && band.contains(marker.at)) inside.push_back(marker.id);
  }
  Selection ids;
  std::ranges::set_union(m_selectedBefore, inside, std::back_inserter(ids));
  m_editor.select(std::move(ids));
}

bool WaveTimeline::event(QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride && m_drag != Drag::None) event->accept();
  return QWidget::event(event);
}

void WaveTimeline::mousePressEvent(QMouseEvent* event) {
  if (m_drag != Drag::None || event->position().x() < kGutter - 6) return;
  m_pointerAt = m_pressedAt = event->position();
  m_moved = false;
  const std::optional<ThingId> id = throwAt(m_pressedAt);
  if (event->button() == Qt::MiddleButton) {
    m_drag = Drag::Pan;
  } else if (event->button() == Qt::RightButton) {
    if (!id) return;
    m_editor.pick(*id, {});
    m_editor.perform(EditCommand::Delete);
  } else if (m_pressedAt.y() < throwsRect().top()) {
    m_drag = Drag::Scrub;
    m_editor.setNow(wholeFrameAt(m_pressedAt.x()));
  } else if (id) {
    m_drag = Drag::Retime;
    m_editor.pick(*id, event->modifiers());
    m_held = *id;
    m_editor.setNow(peaksOf(m_editor.shown(), {m_held}).first);
  } else {
    m_drag = Drag::Band;
    const bool adding = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    m_selectedBefore = adding ? m_editor.selection() : Selection();
  }
}

void WaveTimeline::mouseMoveEvent(QMouseEvent* event) {
  const QPointF before = std::exchange(m_pointerAt, event->position());
  m_moved = m_moved || (m_pointerAt - m_pressedAt).manhattanLength() > 3;
  if (m_drag == Drag::Scrub) {
    m_editor.setNow(wholeFrameAt(std::clamp(m_pointerAt.x(), kGutter - 10, width() + 10.0)));
  } else if (m_drag == Drag::Pan) {
    setView(m_first - (m_pointerAt.x() - before.x()) / m_pixelsAFrame, m_frames);
  } else if (m_drag == Drag::Retime && m_moved) {
    const auto frames = static_cast<Frame>(std::round((m_pointerAt.x() - m_pressedAt.x()) / m_pixelsAFrame));
    m_editor.preview([&](FruitLevel& draft) { delayThrows(draft, m_editor.selection(), frames); });
    m_editor.setNow(peaksOf(m_editor.shown(), {m_held}).first);
  }
  if (m_drag != Drag::None) update();
}

void WaveTimeline::mouseReleaseEvent(QMouseEvent* event) {
  mouseMoveEvent(event);
  const Drag drag = std::exchange(m_drag, Drag::None);
  if (drag == Drag::Retime) m_editor.commit(tr("Retime Throws"));
  if (drag == Drag::Band) selectInBand();
  if (drag == Drag::Band && !m_moved) m_editor.setNow(wholeFrameAt(m_pressedAt.x()));
  followCursor();
}

void WaveTimeline::mouseDoubleClickEvent(QMouseEvent* event) {
  const QPointF point = event->position();
  const QRectF lane = throwsRect().adjusted(0, 5, 0, -5);
  if (event->button() != Qt::LeftButton || !throwsRect().contains(point) || throwAt(point)) {
    mousePressEvent(event);
    return;
  }
  m_editor.setNow(wholeFrameAt(point.x()));
  m_editor.addAt(
      {std::clamp((point.y() - lane.top()) / lane.height(), 0.05, 0.95) * kScreenWidth, FruitEditor::kUsualPeakY});
}

void WaveTimeline::wheelEvent(QWheelEvent* event) {
  if (m_drag != Drag::None) return;
  const double notches = (event->angleDelta().x() + event->angleDelta().y()) / 120.0;
  if (event->modifiers().testFlag(Qt::ControlModifier)) {
    const double anchor = frameAt(event->position().x());
    setView(m_first, m_frames * std::pow(0.8, notches));
    setView(m_first + anchor - frameAt(event->position().x()), m_frames);
  } else {
    setView(m_first - notches * m_frames / 10, m_frames);
  }
}

void WaveTimeline::keyPressEvent(QKeyEvent* event) {
  const int far = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
  if (m_drag != Drag::None) {
    if (event->key() != Qt::Key_Escape) return;
    m_drag = Drag::None;
    m_editor.discard();
  } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
    m_editor.setNow(m_editor.now() + (event->key() == Qt::Key_Left ? -far : far));
  } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
    setView(m_first, m_frames * (event->key() == Qt::Key_Up ? 0.8 : 1.25));
    setView(m_editor.now() - m_frames / 2, m_frames);
  } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
    m_editor.addAtCursor();
  } else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) {
    m_editor.setNow(event->key() == Qt::Key_Home ? 0 : m_editor.length());
  } else {
    QWidget::keyPressEvent(event);
  }
}

void WaveTimeline::resizeEvent(QResizeEvent* /*event*/) { setView(m_first, m_frames); }
void WaveTimeline::showEvent(QShowEvent* /*event*/) { forecast(); }

QWidget* createWavePanel(FruitEditor& editor, const QList<QAction*>& transport) {
  auto* panel = new QWidget;
  panel->setWindowTitle(WaveTimeline::tr("Waves"));
  QToolBar* bar = smallToolBar(transport);
  bar->setOrientation(Qt::Vertical);
  auto* scroll = new QScrollBar(Qt::Horizontal);
  scroll->setAccessibleName(WaveTimeline::tr("Time in view"));
  QVBoxLayout* strip = column(nullptr);
  strip->addWidget(new WaveTimeline(editor, *scroll), 1);
  strip->addWidget(scroll);
  auto* row = new QHBoxLayout;
  row->addWidget(bar);
  row->addLayout(strip, 1);
  column(panel)->addLayout(row);
  return panel;
}

}  // namespace levelscope::fruit
