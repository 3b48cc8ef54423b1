#pragma once

#include <QWidget>

namespace levelscope {

/// Lies over the whole window, lets the mouse through, rings a target and joins the tour's card to it.
class TourSpotlight : public QWidget {
 public:
  explicit TourSpotlight(QWidget& window);

  /// Moves the card beside the target, where it hides least of `keptClear`. With no target it goes to a corner.
  void pointAt(const QRect& target, const QList<QRect>& keptClear, QWidget& card);
  QRect ring() const { return m_ring; }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QRect m_ring;
  QRect m_card;
};

}  // namespace levelscope
