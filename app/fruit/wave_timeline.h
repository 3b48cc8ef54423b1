#pragma once

#include <QScrollBar>

#include "app/fruit/fruit_editor.h"
#include "core/fruit/points_curve.h"

namespace levelscope::fruit {

/// Time runs to the right. Under the ruler is the curve of the best points; under that, each throw stands at the frame
/// of its peak, as far down as the peak is across the screen.
class WaveTimeline final : public QWidget {
  Q_OBJECT

 public:
  WaveTimeline(FruitEditor& editor, QScrollBar& scroll);

  double xOf(double frame) const { return kGutter + (frame - m_first) * m_pixelsAFrame; }
  QPointF markerOf(const Launch& launch) const;
  /// It lags behind an edit while it is worked out.
  const PointsCurve& curve() const { return m_curve; }

  QSize minimumSizeHint() const override { return {240, 96}; }

 protected:
  bool event(QEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void showEvent(QShowEvent* event) override;
  // In wave_timeline_paint.cpp.
  void paintEvent(QPaintEvent* event) override;

 private:
  enum class Drag : std::uint8_t { None, Scrub, Retime, Band, Pan };
  static constexpr double kGutter = 78;
  static constexpr double kRuler = 18;

  QRectF curveRect() const;
  QRectF throwsRect() const;
  double frameAt(double x) const { return m_first + (x - kGutter) / m_pixelsAFrame; }
  Frame wholeFrameAt(double x) const;
  std::optional<ThingId> throwAt(QPointF point) const;
  void selectInBand();
  /// Shows `frames` frames from `first` on.
  void setView(double first, double frames);
  void fitLevel();
  void followCursor();
  /// Goes on with the curve, unless it has all that is in view.
  void forecast();

  void paintRuler(QPainter& painter) const;
  void paintCurve(QPainter& painter) const;
  struct Marker {
    QPointF at;
    const Throw* each;
    ThingId id;  ///< 0 for a random one.
  };
  std::vector<Marker> markersInView() const;
  void paintThrows(QPainter& painter) const;
  void paintDots(QPainter& painter, std::span<const Marker> markers) const;
  void paintGutter(QPainter& painter) const;

  FruitEditor& m_editor;
  QScrollBar& m_scroll;
  double m_first = 0;
  double m_frames = 600;
  double m_pixelsAFrame = 1;

  Job m_job{Job::Priority::Low};
  PointsCurve m_curve;

  Drag m_drag = Drag::None;
  bool m_moved = false;
  ThingId m_held = 0;
  QPointF m_pressedAt;
  QPointF m_pointerAt;
  Selection m_selectedBefore;
};

/// The timeline with its scroll bar and its buttons.
QWidget* createWavePanel(FruitEditor& editor, const QList<QAction*>& transport);

}  // namespace levelscope::fruit
