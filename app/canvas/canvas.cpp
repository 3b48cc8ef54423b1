#include "app/canvas/canvas.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace levelscope {

Canvas::Canvas(QWidget* parent) : QWidget(parent) {
  setAttribute(Qt::WA_OpaquePaintEvent);
  setMouseTracking(true);
  setFocusPolicy(Qt::StrongFocus);
  setContextMenuPolicy(Qt::PreventContextMenu);
  setMinimumSize(240, 180);
  setAccessibleName(tr("Level canvas"));
}

void Canvas::setScene(Scene* scene) {
  if (scene == m_scene) return;
  if (m_scene) {
    m_scene->loseFocus();
    m_scene->leave();
    m_scene->hide();
    m_scene->disconnect(this);
  }
  m_scene = scene;
  if (scene == nullptr) return;
  const auto refresh = [this] {
    if (!m_panFrom && cursor().shape() != m_scene->cursor()) setCursor(m_scene->cursor());
    update();
  };
  connect(scene, &Scene::changed, this, refresh);
  connect(scene, &Scene::revealWanted, this, &Canvas::reveal);
  refresh();
}

Viewport Canvas::fittedView() const {
  constexpr double kMargin = 14;
  if (!m_scene) return {size(), {}, 1};
  Viewport fitted = Viewport::fitting(m_scene->home(), size(), m_scene->isChasing() ? 0 : kMargin);
  fitted.scale = std::min(fitted.scale, m_scene->largestScale());
  return fitted;
}

std::optional<Viewport> Canvas::ownView() const { return m_scene ? m_scene->ownView(size()) : std::nullopt; }

Viewport Canvas::view() const {
  if (const auto own = ownView()) return *own;
  const Viewport fitted = fittedView();
  const bool chasing = !m_scene.isNull() && m_scene->isChasing();
  return {size(), chasing ? fitted.centre : m_centre.value_or(fitted.centre), m_scale.value_or(fitted.scale)};
}

void Canvas::fit() {
  if (ownView()) m_scene->zoomOwnView(std::nullopt);
  m_centre.reset();
  m_scale.reset();
  update();
}

void Canvas::setView(const Viewport& wanted) {
  zoomBy(wanted.scale / view().scale);
  // Where a scene's own view is centred depends on its size, which may have changed since.
  if (!m_scene.isNull() && m_scene->ownView(wanted.size)) {
    m_scene->centreOwnView(wanted.centre);
  } else {
    setCentre(wanted.centre);
  }
}

void Canvas::zoomBy(double factor) { zoomAbout(QRectF(rect()).center(), factor); }

void Canvas::reveal(const QRectF& world) {
  if (!view().visibleWorld().intersects(world)) setCentre({world.center().x(), world.center().y()});
}

void Canvas::zoomAbout(QPointF anchor, double factor) {
  if (!m_scene) return;
  if (ownView()) {
    m_scene->zoomOwnView(factor);
    update();
    return;
  }
  const Vec2 held = view().toWorld(anchor);
  m_scale = std::clamp(view().scale * factor,
                       std::min(Viewport::fitting(m_scene->extent(), size(), 0).scale, m_scene->largestScale()) / 4,
                       m_scene->largestScale());
  setCentre(view().centre + held - view().toWorld(anchor));
}

void Canvas::panBy(QPointF pixels) { setCentre(view().centre - Vec2{pixels.x(), pixels.y()} * (1 / view().scale)); }

void Canvas::setCentre(Vec2 centre) {
  update();
  if (ownView()) m_scene->centreOwnView(centre);
  if (m_scene.isNull() || m_scene->isChasing() || ownView()) return;
  m_scale = view().scale;
  // Some of the level always stays in sight.
  const QSizeF slack = view().visibleWorld().size() * 0.45;
  const QRectF all = m_scene->extent();
  m_centre = {std::clamp(centre.x, all.left() - slack.width(), all.right() + slack.width()),
              std::clamp(centre.y, all.top() - slack.height(), all.bottom() + slack.height())};
}

Pointer Canvas::pointerOf(const QSinglePointEvent& event) {
  return {.at = view().toWorld(event.position()),
          .button = event.button(),
          .modifiers = event.modifiers(),
          .pixel = 1 / view().scale,
          .when = m_pointerClock.instantOf(event.timestamp()),
          .doubleClick = event.type() == QEvent::MouseButtonDblClick};
}

Keystroke Canvas::strokeOf(const QKeyEvent& event) {
  return {event.keyCombination(), event.type() == QEvent::KeyPress, event.isAutoRepeat(), event.text(),
          m_keyClock.instantOf(event.timestamp())};
}

bool Canvas::event(QEvent* event) {
  if (m_scene && event->type() == QEvent::ShortcutOverride &&
      m_scene->wantsKey(static_cast<QKeyEvent*>(event)->keyCombination())) {
    event->accept();
    return true;
  }
  if (event->type() == QEvent::NativeGesture) {
    const auto* gesture = static_cast<QNativeGestureEvent*>(event);
    if (gesture->gestureType() == Qt::ZoomNativeGesture) zoomAbout(gesture->position(), 1 + gesture->value());
  }
  if (m_scene && event->type() == QEvent::Leave) m_scene->leave();
  if (m_scene && event->type() == QEvent::FocusOut) m_scene->loseFocus();
  return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  if (m_scene.isNull() || !m_scene->isOpaque()) painter.fillRect(rect(), Theme::current().canvas);
  painter.setRenderHint(QPainter::Antialiasing);
  if (m_scene) m_scene->paint({painter, view()});
}

void Canvas::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::MiddleButton) {
    m_panFrom = event->position();
    setCursor(Qt::ClosedHandCursor);
  } else if (m_scene) {
    m_scene->press(pointerOf(*event));
  }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
  if (m_panFrom) {
    panBy(event->position() - std::exchange(*m_panFrom, event->position()));
  } else if (m_scene) {
    m_scene->move(pointerOf(*event));
  }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() == Qt::MiddleButton) {
    m_panFrom.reset();
    setCursor(m_scene ? m_scene->cursor() : Qt::ArrowCursor);
  } else if (m_scene) {
    m_scene->release(pointerOf(*event));
  }
}

void Canvas::wheelEvent(QWheelEvent* event) {
  const QPointF turn = event->angleDelta();
  if (!m_scene.isNull() && m_scene->wheel(pointerOf(*event), turn / QWheelEvent::DefaultDeltasPerStep)) {
    update();
  } else if (event->modifiers().testFlag(Qt::ControlModifier)) {
    zoomAbout(event->position(), std::pow(1.25, turn.y() / double{QWheelEvent::DefaultDeltasPerStep}));
  } else {
    panBy((event->modifiers().testFlag(Qt::ShiftModifier) ? turn.transposed() : turn) / 2);
  }
  if (m_scene) m_scene->move(pointerOf(*event));
}

void Canvas::keyPressEvent(QKeyEvent* event) {
  if (m_scene && m_scene->wantsKey(event->keyCombination())) {
    m_scene->key(strokeOf(*event));
  } else {
    QWidget::keyPressEvent(event);
  }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
  if (m_scene && !event->isAutoRepeat()) m_scene->key(strokeOf(*event));
}

}  // namespace levelscope
