#include "app/look/theme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QPalette>
#include <QPointer>
#include <QProxyStyle>
#include <QTimer>
#include <QWidget>

#include "app/look/icons.h"
#include "app/look/serial_painting.h"

namespace levelscope {
namespace {

/// Fusion's own arrows for a crowded tool bar ignore the theme, and have Qt load its image plugins at every start.
class InterfaceStyle final : public QProxyStyle {
 public:
  InterfaceStyle() : QProxyStyle("Fusion") {}

  QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override {
    if (which == SP_ToolBarHorizontalExtensionButton) return icon("chevron-right");
    if (which == SP_ToolBarVerticalExtensionButton) return icon("chevron-down");
    return QProxyStyle::standardIcon(which, option, widget);
  }
};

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
      {"@window", theme.window},
      {"@panel", theme.panel},
      {"@field", theme.field},
      {"@canvas", theme.canvas},
      {"@border", theme.border},
      {"@hover", theme.hover},
      {"@text", theme.text},
      {"@dim", theme.dimText},
      {"@accent", theme.accent},
      {"@selection", theme.selection},
      {"@warning", theme.warning},
      {"@error", theme.error},
      {"@handle", theme.dark ? theme.border.lighter(150) : theme.border.darker(125)}};
  for (const auto& [name, colour] : colours) sheet.replace(name, colour.name());
  return sheet;
}

/// Those in sight at once, and the rest a few at a time.
void restyle(QList<QPointer<QWidget>> widgets) {
  constexpr int kSliceMs = 8;
  QElapsedTimer clock;
  clock.start();
  widgets.removeIf([&](const QPointer<QWidget>& widget) {
    if (widget.isNull()) return true;
    if (!widget->isVisible() && clock.hasExpired(kSliceMs)) return false;
    widget->style()->polish(widget);
    QEvent change(QEvent::StyleChange);
    QCoreApplication::sendEvent(widget, &change);
    return true;
  });
  if (!widgets.isEmpty()) QTimer::singleShot(0, qApp, [widgets] { restyle(widgets); });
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
                            .dimText = 0xa2abbe,
                            .accent = 0x74adff,
                            .selection = 0x273c63,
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
                            .dimText = 0x535d70,
                            .accent = 0x1a5ac4,
                            .selection = 0xd3e3fd,
                            .warning = 0x9a5d00,
                            .error = 0x8a0d1c,
                            .good = 0x037d4e};
  return kTheme;
}

const Theme& Theme::current() { return *currentTheme(); }

void Theme::apply(const Theme& theme) {
  currentTheme() = &theme;
  if (qApp->styleSheet().isEmpty()) {
    paintWithoutThreadPool();
    QApplication::setStyle(new InterfaceStyle);
    QApplication::setFont(interfaceFont());
  }
  QApplication::setPalette(paletteOf(theme));
  // Qt would restyle each widget once more for every ancestor. This makes it forget which widgets it has styled.
  QApplication::style()->unpolish(qApp);
  qApp->setStyleSheet(styleSheetOf(theme));
  const QWidgetList widgets = QApplication::allWidgets();
  restyle({widgets.begin(), widgets.end()});
}

QFont interfaceFont(int pixelSize, QFont::Weight weight) {
  static const QStringList kFamilies{"Inter", QGuiApplication::font().family()};
  QFont font(kFamilies);
  font.setPixelSize(pixelSize);
  font.setWeight(weight);
  // Small text comes by the hundred lines a frame, and kerning it would double the time that it takes.
  constexpr int kLargestUnkerned = 12;
  if (pixelSize <= kLargestUnkerned) font.setStyleStrategy(QFont::PreferNoShaping);
  return font;
}

}  // namespace levelscope
