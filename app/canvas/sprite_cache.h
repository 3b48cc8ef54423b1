#pragma once

#include <unordered_map>

#include <QImage>
#include <QPainter>

namespace levelscope {

/// Pictures kept at the size that they are drawn at, since copying one is many times faster than scaling or stroking
/// it.
class SpriteCache {
 public:
  /// `paint` draws around the origin, where the sprite's side is 1. The reference lasts until the next call.
  const QImage& get(std::uint32_t look, double sidePixels, double pixelRatio, auto paint) {
    const int side = std::max(1, static_cast<int>(std::lround(sidePixels * pixelRatio)));
    const std::uint64_t key = std::uint64_t{look} << 32U | static_cast<std::uint64_t>(side) << 12U |
                              static_cast<std::uint64_t>(pixelRatio * 100);
    if (const auto found = m_sprites.find(key); found != m_sprites.end()) return found->second;
    if (m_bytes > kMostBytes) {
      m_sprites.clear();
      m_bytes = 0;
    }
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(side, side);
    paint(painter);
    painter.end();
    image.setDevicePixelRatio(pixelRatio);
    m_bytes += image.sizeInBytes();
    return m_sprites.emplace(key, std::move(image)).first->second;
  }

 private:
  static constexpr qsizetype kMostBytes = 48 << 20;

  std::unordered_map<std::uint64_t, QImage> m_sprites;
  qsizetype m_bytes = 0;
};

}  // namespace levelscope
