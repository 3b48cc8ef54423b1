#include "app/look/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QStyle>

namespace levelscope {
namespace {

const Theme*& currentTheme() {
  static const Theme* theme = &Theme::darkTheme();
  return theme;
}

QPalette paletteOf(const Theme& theme) {
  QPalette palette(theme.field, theme.panel);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText, QPalette::HighlightedText}) {
    palette.setColor(role, theme.text);
    palette.setColor(QPalette::Disabled, role, withAlpha(theme.dimText, 0.55));
  }
  palette.setColor(QPalette::Base, theme.field);
  palette.setColor(QPalette::AlternateBase, theme.window);
  palette.setColor(QPalette::ToolTipBase, theme.field);
  palette.setColor(QPalette::PlaceholderText, theme.dimText);
  palette.setColor(QPalette::Highlight, theme.selection);
  palette.setColor(QPalette::Link, theme.accent);
  return palette;
}

QString styleSheetOf(const Theme& theme) {
  QFile file(":/theme.qss");
  QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
  const std::initializer_list<std::pair<const char*, QColor>> colours{
      {"@window", theme.window},       {"@panel", theme.panel},     {"@field", theme.field},
      {"@canvas", theme.canvas},       {"@border", theme.border},   {"@hover", theme.hover},
      {"@text", theme.text},           {"@dim", theme.dimText},     {"@accent", theme.accent},
      {"@selection", theme.selection}, {"@warning", theme.warning}, {"@error", theme.error}};
  for (const auto& [name, colour] : colours) sheet.replace(name, colour.name());
  return sheet;
}

}  // namespace

const Theme& Theme::darkTheme() {
  static const Theme kTheme{.dark = true,
                            .window = 0x191c23,
                            .panel = 0x1f232c,
                            .field = 0x2a2f3b,
                            .canvas = 0x13151b,
                            .border = 0x323846,
                            .hover = 0x303644,
                            .text = 0xe3e7ef,
                            .dimText = 0x939cb0,
                            .accent = 0x5b9dff,
                            .selection = 0x2c4470,
                            .warning = 0xf0b13c,
                            .error = 0xff6f6a,
                            .good = 0x4fd1a1};
  return kTheme;
}

const Theme& Theme::lightTheme() {
  static const Theme kTheme{.dark = false,
                            .window = 0xeef0f5,
                            .panel = 0xf8f9fc,
                            .field = 0xffffff,
                            .canvas = 0xdfe3ec,
                            .border = 0xcfd5e1,
                            .hover = 0xe2e6ef,
                            .text = 0x1d2330,
                            .dimText = 0x5c667a,
                            .accent = 0x2468d8,
                            .selection = 0xcfe0fc,
                            .warning = 0xa86a00,
                            .error = 0xc9302c,
                            .good = 0x13805a};
  return kTheme;
}

const Theme& Theme::current() { return *currentTheme(); }

void Theme::apply(const Theme& theme) {
  currentTheme() = &theme;
  if (qApp->styleSheet().isEmpty()) {
    QApplication::setStyle("Fusion");
    QApplication::setFont(interfaceFont());
  }
  QApplication::setPalette(paletteOf(theme));
  qApp->setStyleSheet(styleSheetOf(theme));
}

QFont interfaceFont(int pixelSize, QFont::Weight weight) {
  static const QStringList kFamilies{"Inter", QGuiApplication::font().family()};
  QFont font(kFamilies);
  font.setPixelSize(pixelSize);
  font.setWeight(weight);
  return font;
}

}  // namespace levelscope
