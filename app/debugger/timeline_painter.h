#pragma once

#include <QCoreApplication>
#include <QPainter>

#include "app/debugger/plots.h"
#include "app/debugger/time_axis.h"

namespace levelscope {

/// Of a lane or a plot, in the present theme.
QColor seriesColour(std::size_t index);

/// Lays out and draws the ruler, the lanes of events and the plots, on one axis.
class TimelinePainter {
  Q_DECLARE_TR_FUNCTIONS(TimelinePainter)

 public:
  static constexpr int kGutter = 132;
  static constexpr int kRulerHeight = 20;

  TimelinePainter(const Session& session, const Plots& plots, const TimeAxis& axis, QSize size);

  void paint(QPainter& painter) const;

 private:
  /// The line in the gutter that names a plotted value.
  QRectF plotLabel(std::size_t watch) const;
  void paintRuler(QPainter& painter) const;
  void paintLanes(QPainter& painter) const;
  void paintMarks(QPainter& painter, const Timeline& timeline, std::size_t kind, double top, double height,
                  const QColor& colour) const;
  void paintPlot(QPainter& painter, std::size_t watch) const;
  void paintFlag(QPainter& painter, Frame frame, const QString& text, const QColor& colour,
                 std::vector<QRectF>& flags) const;

  const Session& m_session;
  const Plots& m_plots;
  TimeAxis m_axis;
  QSize m_size;
  std::vector<std::size_t> m_lanes;
  QRectF m_plotArea;
};

}  // namespace levelscope
