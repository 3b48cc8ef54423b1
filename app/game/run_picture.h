#pragma once

#include "app/game/game_ui.h"

namespace levelscope {

/// A run with its overlays, legend and scores: the same picture for the canvas, exports and `render`.
void paintRun(const Surface& surface, Stage& stage, const RunView& view);

/// A message across the middle, such as "Paused".
void paintBanner(const Surface& surface, const QString& title, const QColor& colour, const QStringList& lines);

/// The same in one line at the foot, where it hides little.
void paintFootnote(const Surface& surface, const QString& title, const QColor& colour, const QString& text);

QImage pictureOnCanvas(const Viewport& view, double pixelRatio, const std::function<void(const Surface&)>& paint);
/// The bytes of a PNG file.
std::string pngOf(const QImage& picture);
/// Both of those.
std::string pngOf(const Viewport& view, double pixelRatio, const std::function<void(const Surface&)>& paint);

}  // namespace levelscope
