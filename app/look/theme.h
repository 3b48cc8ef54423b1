#pragma once

#include <QColor>
#include <QFont>

namespace levelscope {

/// The colours of the window. Playfields and overlays keep their own, which are the same in both themes.
struct Theme {
  bool dark;
  QColor window;
  QColor panel;
  QColor field;
  QColor canvas;
  QColor border;
  QColor hover;
  QColor text;
  QColor dimText;
  QColor accent;
  QColor selection;
  QColor warning;
  QColor error;
  QColor good;

  static const Theme& darkTheme();
  static const Theme& lightTheme();
  static const Theme& current();
  /// Restyles the whole application.
  static void apply(const Theme& theme);
};

constexpr auto kLightThemeSetting = "lightTheme";

QFont interfaceFont(int pixelSize = 13, QFont::Weight weight = QFont::Normal);

inline QColor withAlpha(QColor colour, double alpha) {
  colour.setAlphaF(static_cast<float>(alpha));
  return colour;
}

/// Overlay colours. They start from the set of Okabe and Ito, and are moved so that every two stay apart under colour
/// blindness, on any playfield.
namespace ink {
constexpr QColor kSky(0x49, 0xa2, 0xdb);
constexpr QColor kOrange(0xe0, 0x99, 0x13);
constexpr QColor kGreen(0x44, 0xde, 0xaf);
constexpr QColor kYellow(0xf6, 0xe6, 0x3c);
constexpr QColor kVermilion(0xf7, 0x6f, 0x4d);
constexpr QColor kPink(0xb9, 0x7a, 0x99);
constexpr QColor kWhite(0xf4, 0xf6, 0xfb);
constexpr QColor kGrey(0xad, 0xc0, 0xdc);
constexpr QColor kNight(0x0c, 0x0f, 0x16);
}  // namespace ink

}  // namespace levelscope
