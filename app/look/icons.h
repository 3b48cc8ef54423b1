#pragma once

#include <functional>

#include <QIcon>

#include "app/look/theme.h"

namespace levelscope {

/// resources/icons/NAME.svg, sharp at any scale and in the colour of whichever theme is current when it is drawn.
QIcon icon(const QString& name, QColor Theme::*colour = &Theme::text);

/// An icon that is painted afresh at each size.
QIcon paintedIcon(std::function<void(QPainter&, const QRectF&)> paint);

}  // namespace levelscope
