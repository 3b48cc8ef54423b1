#include "app/look/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace levelscope {
namespace {

class PaintedIconEngine final : public QIconEngine {
 public:
  explicit PaintedIconEngine(std::function<void(QPainter&, const QRectF&)> paint) : m_paint(std::move(paint)) {}

  QIconEngine* clone() const override { return new PaintedIconEngine(m_paint); }

  void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
    painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
    const Key key{size, mode == QIcon::Disabled, &Theme::current()};
    if (key == m_key) return m_pixmap;
    m_key = key;
    m_pixmap = QPixmap(size);
    m_pixmap.fill(Qt::transparent);
    QPainter painter(&m_pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    m_paint(painter, m_pixmap.rect());
    if (mode == QIcon::Disabled) {
      painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
      painter.fillRect(m_pixmap.rect(), withAlpha(Qt::black, 0.3));
    }
    painter.end();
    return m_pixmap;
  }

 private:
  using Key = std::tuple<QSize, bool, const Theme*>;

  std::function<void(QPainter&, const QRectF&)> m_paint;
  Key m_key{};
  QPixmap m_pixmap;
};

}  // namespace

QIcon paintedIcon(std::function<void(QPainter&, const QRectF&)> paint) {
  return QIcon(new PaintedIconEngine(std::move(paint)));
}

QIcon icon(const QString& name, QColor Theme::*colour) {
  return paintedIcon([name, colour](QPainter& painter, const QRectF& rect) {
    QSvgRenderer(":/icons/" + name + ".svg").render(&painter, rect);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(rect, Theme::current().*colour);
  });
}

}  // namespace levelscope
