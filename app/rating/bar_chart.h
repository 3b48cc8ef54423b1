#pragma once

#include <QWidget>

namespace levelscope {

/// A small titled chart whose bars can be chosen, by a click or by the arrow keys and Return.
class BarChart : public QWidget {
  Q_OBJECT

 public:
  struct Bar {
    double solid = 0;
    double hollow = 0;  ///< Stands on the solid part.
    QString label{};    ///< For the axis.
    QString reading{};  ///< Shown by the title while the bar is pointed at.
  };
  struct Content {
    QString title;
    QString note{};  ///< Shown by the title otherwise.
    std::vector<Bar> bars{};
    double top = 0;  ///< With 0, the tallest bar fills the chart.
    std::optional<int> marked{};
    QString whenEmpty{};
    QStringList parts{};            ///< What the solid and the hollow parts stand for, shown after the note.
    std::optional<double> guide{};  ///< A height to rule a line at.
    QString guideLabel{};
  };

  explicit BarChart(const char* name);

  void setContent(Content content);
  const Content& content() const { return m_content; }
  QRectF columnOf(int bar) const;
  QSize sizeHint() const override { return {200, 60}; }
  QSize minimumSizeHint() const override { return {120, 58}; }

 signals:
  void chosen(int bar, bool hollowPart);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QRectF plot() const { return QRectF(rect()).adjusted(0, 22, 0, -16); }
  int barCount() const { return static_cast<int>(m_content.bars.size()); }
  double heightOf(const Bar& bar, double Bar::*part) const;
  void pointAt(std::optional<int> bar);
  void paintBars(QPainter& painter) const;
  void paintHeading(QPainter& painter) const;
  void paintGuide(QPainter& painter, double height) const;

  Content m_content;
  std::optional<int> m_pointed;
};

}  // namespace levelscope
