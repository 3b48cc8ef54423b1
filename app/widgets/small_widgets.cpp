#include "app/widgets/small_widgets.h"

#include <QActionEvent>
#include <QCoreApplication>
#include <QToolButton>
#include <QToolTip>
#include <QWheelEvent>

#include "app/look/icons.h"
#include "app/widgets/key_names.h"

namespace levelscope {
namespace {

/// Its commands may be in no menu, so Tab must reach its buttons.
class ReachableToolBar final : public QToolBar {
  void actionEvent(QActionEvent* event) override {
    QToolBar::actionEvent(event);
    if (auto* button = qobject_cast<QToolButton*>(widgetForAction(event->action())))
      button->setFocusPolicy(Qt::TabFocus);
  }
};

/// Where the decimal mark is a comma, Qt would drop a typed point and so read 1.5 as 15.
class PointAsComma final : public QObject {
 public:
  using QObject::QObject;

 private:
  bool eventFilter(QObject* box, QEvent* event) override {
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->text() != ".") return false;
    QKeyEvent comma(QEvent::KeyPress, Qt::Key_Comma, Qt::NoModifier, ",");
    return QCoreApplication::sendEvent(box, &comma);
  }
};

}  // namespace

QLabel* plainLabel(const QString& text, const char* style) {
  auto* label = new QLabel;
  label->setObjectName(style);
  label->setIndent(0);
  label->setTextFormat(Qt::PlainText);
  label->setWordWrap(true);
  label->setText(text);
  return label;
}

QLabel* narrowLabel(const char* style) {
  QLabel* label = plainLabel({}, style);
  label->setWordWrap(false);
  label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  return label;
}

QVBoxLayout* column(QWidget* parent, int margin, int spacing) {
  auto* layout = new QVBoxLayout(parent);
  layout->setContentsMargins(margin, margin, margin, margin);
  layout->setSpacing(spacing);
  if (parent != nullptr) parent->setAttribute(Qt::WA_StyledBackground);
  return layout;
}

QToolBar* smallToolBar(const QList<QAction*>& actions) {
  auto* bar = new ReachableToolBar;
  bar->setIconSize({18, 18});
  bar->addActions(actions);
  return bar;
}

QString toolTipWithKey(const QString& text, const QKeySequence& key) {
  const QString name = plainName(text);
  return key.isEmpty() ? name : QString("%1  (%2)").arg(name, key.toString(QKeySequence::NativeText));
}

QAction* makeAction(QObject* owner, const ActionSpec& spec, std::function<void()> run) {
  auto* action = new QAction(spec.text, owner);
  action->setObjectName(spec.name);
  if (!spec.icon.isEmpty()) action->setIcon(icon(spec.icon));
  action->setShortcuts(spec.keys);
  if (spec.text.contains("(&")) action->setIconText(plainName(spec.text));
  action->setToolTip(toolTipWithKey(spec.text, spec.keys.value(0)));
  QObject::connect(action, &QAction::triggered, owner, std::move(run));
  return action;
}

QAction* makeSeparator(QObject* owner) {
  auto* separator = new QAction(owner);
  separator->setSeparator(true);
  return separator;
}

QPushButton* makeButton(QObject* owner, const char* name, const QString& text, std::function<void()> run) {
  auto* button = new QPushButton(text);
  button->setObjectName(name);
  button->setAutoDefault(false);
  QObject::connect(button, &QPushButton::clicked, owner, std::move(run));
  return button;
}

QDialogButtonBox* dialogButtons(QDialog& dialog, QDialogButtonBox::StandardButtons buttons) {
  auto* box = new QDialogButtonBox(buttons);
  QObject::connect(box, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
  QObject::connect(box, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  return box;
}

void preparePlainBox(QMessageBox& box, QMessageBox::Icon icon, const QString& text, const QString& detail) {
  box.setWindowTitle("Levelscope");
  const bool grave = icon == QMessageBox::Critical;
  box.setIconPixmap(levelscope::icon(grave ? "error" : "warning", grave ? &Theme::error : &Theme::warning).pixmap(40));
  // The informative text would guess at markup whatever the format, so all goes in the main text.
  box.setTextFormat(Qt::PlainText);
  box.setText(text + "\n\n" + detail);
}

NumberBox::NumberBox(double least, double most, int decimals) {
  setDecimals(decimals == 0 ? 0 : 6);
  setRange(least, most);
  setSingleStep(decimals < 2 ? 1 : std::pow(10, -decimals));
  setKeyboardTracking(false);
  setFocusPolicy(Qt::StrongFocus);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  setMinimumWidth(36);
  if (locale().decimalPoint() == ",") installEventFilter(new PointAsComma(this));
}

QString NumberBox::textFromValue(double value) const {
  return locale().toString(value, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
}

// Qt would drop each digit that takes it out of range, and so enter 99 for 9999.
QValidator::State NumberBox::validate(QString& text, int& position) const {
  const QValidator::State state = QDoubleSpinBox::validate(text, position);
  return state == QValidator::Invalid && isOutOfRange(text) ? QValidator::Intermediate : state;
}

bool NumberBox::isOutOfRange(QString text) const {
  bool isNumber = false;
  const double typed = locale().toDouble(text.remove(suffix()).remove(prefix()), &isNumber);
  return isNumber && (typed < minimum() || typed > maximum());
}

void NumberBox::fixup(QString& text) const {
  if (isOutOfRange(text))
    QToolTip::showText(mapToGlobal(rect().bottomLeft()),
                       tr("Not changed: expected %1 to %2.").arg(textFromValue(minimum()), textFromValue(maximum())));
  QDoubleSpinBox::fixup(text);
}

// Scrolling a panel must not change whatever passes under the pointer.
void NumberBox::wheelEvent(QWheelEvent* event) { hasFocus() ? QDoubleSpinBox::wheelEvent(event) : event->ignore(); }

}  // namespace levelscope
