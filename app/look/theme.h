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

/// Overlay colours, from the set that Okabe and Ito chose to stay apart under colour blindness.
namespace ink {
constexpr QColor kSky(0x56, 0xb4, 0xe9);
constexpr QColor kOrange(0xe6, 0x9f, 0x00);
constexpr QColor kGreen(0x1f, 0xc2, 0x96);
constexpr QColor kYellow(0xf0, 0xe4, 0x42);
constexpr QColor kVermilion(0xf2, 0x6b, 0x2b);
constexpr QColor kPink(0xe0, 0x8c, 0xbb);
constexpr QColor kWhite(0xf4, 0xf6, 0xfb);
constexpr QColor kGrey(0x98, 0xa1, 0xb3);
constexpr QColor kNight(0x0c, 0x0f, 0x16);
}  // namespace ink

}  // namespace levelscope
