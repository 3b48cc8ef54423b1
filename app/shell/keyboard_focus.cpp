#include "app/shell/keyboard_focus.h"

#include <algorithm>
#include <utility>

#include <QApplication>
#include <QDockWidget>
#include <QFocusEvent>
#include <QPainter>

#include "app/look/theme.h"

namespace levelscope {
namespace {

class FocusRing final : public QWidget {
 public:
  explicit FocusRing(QWidget* focused) : QWidget(focused) {
    setObjectName("focusRing");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(focused->size());
    show();
  }

 private:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // A check box has no margin to spare.
    const double inset = height() < 22 ? 0.5 : 1;
    painter.setPen(QPen(Theme::current().accent, 2 * inset));
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 5, 5);
  }
};

/// Row by row, each from the left.
QWidgetList inReadingOrder(QWidgetList widgets) {
  std::ranges::stable_sort(widgets, {}, &QWidget::y);
  for (auto row = widgets.begin(); row != widgets.end();) {
    const int middle = (*row)->geometry().center().y();
    const auto end = std::find_if(row + 1, widgets.end(), [middle](const QWidget* each) { return each->y() > middle; });
    std::ranges::stable_sort(row, end, {}, &QWidget::x);
    row = end;
  }
  return widgets;
}

void collectStops(QWidget& widget, const QWidget* focused, QWidgetList& stops) {
  if (&widget == focused || ((widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr))
    stops << &widget;
  QWidgetList children = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
  children.removeIf([](const QWidget* each) { return each->isWindow() || !each->isVisible() || !each->isEnabled(); });
  for (QWidget* child : inReadingOrder(children)) collectStops(*child, focused, stops);
}

const QWidget* dockOf(const QWidget* widget) {
  while (widget != nullptr && qobject_cast<const QDockWidget*>(widget) == nullptr) widget = widget->parentWidget();
  return widget;
}

}  // namespace

KeyboardFocus::KeyboardFocus(QWidget& window, QWidget& canvas) : m_window(window), m_canvas(canvas) {
  qApp->installEventFilter(this);
}

QWidgetList KeyboardFocus::stopsAhead(bool next) const {
  QWidgetList stops;
  collectStops(m_window, m_window.focusWidget(), stops);
  if (!next) std::ranges::reverse(stops);
  std::rotate(stops.begin(), stops.begin() + (stops.indexOf(m_window.focusWidget()) + 1), stops.end());
  return stops;
}

void KeyboardFocus::goToControl(bool next) {
  const QWidget* focused = m_window.focusWidget();
  // Qt also asks when the control with the focus is hidden or disabled. Keys must not fall into some other field then.
  if (focused != nullptr && !(focused->isVisible() && focused->isEnabled()) && m_canvas.isVisible()) {
    m_canvas.setFocus();
  } else if (QWidget* stop = stopsAhead(next).value(0)) {
    const bool byKey = focused == nullptr || focused->isVisible();
    stop->setFocus(!byKey ? Qt::OtherFocusReason : next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
  }
}

void KeyboardFocus::goToPanel(bool next) {
  QWidgetList stops = stopsAhead(next);
  const QWidget* focused = m_window.focusWidget();
  stops.removeIf([&](const QWidget* stop) {
    return stop == &m_canvas ? stop == focused : dockOf(stop) == nullptr || dockOf(stop) == dockOf(focused);
  });
  if (stops.isEmpty()) return;
  stops.removeIf([dock = dockOf(stops.front())](const QWidget* stop) { return dockOf(stop) != dock; });
  if (!next) std::ranges::reverse(stops);
  const auto list = std::ranges::find_if(stops, [](const QWidget* stop) { return stop->inherits("QListView"); });
  // A panel of tabs is entered by its tabs, so that the arrow keys reach the others.
  const bool atFirst = list == stops.end() || stops.front()->inherits("QTabBar");
  (atFirst ? stops.front() : *list)->setFocus(Qt::ShortcutFocusReason);
}

bool KeyboardFocus::eventFilter(QObject* watched, QEvent* event) {
  const QEvent::Type type = event->type();
  if (type == QEvent::FocusOut || type == QEvent::MouseButtonPress) {
    if (!m_ring.isNull() && (type != QEvent::FocusOut || watched == m_ring->parent())) {
      m_ring->hide();
      std::exchange(m_ring, nullptr)->deleteLater();
    }
  } else if (type == QEvent::FocusIn && watched == QApplication::focusWidget() && m_ring.isNull()) {
    const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
    if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason || reason == Qt::ShortcutFocusReason)
      m_ring = new FocusRing(QApplication::focusWidget());
  } else if (type == QEvent::Resize && !m_ring.isNull() && watched == m_ring->parent()) {
    m_ring->resize(m_ring->parentWidget()->size());
  }
  return false;
}

}  // namespace levelscope
