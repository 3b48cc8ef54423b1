#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QToolBar>

namespace levelscope {

/// A wrapping label that never reads its text as markup. `style` names its rule in the style sheet.
QLabel* plainLabel(const QString& text = {}, const char* style = "");
/// One that cuts its text short rather than widen its panel.
QLabel* narrowLabel(const char* style = "");

QVBoxLayout* column(QWidget* parent, int margin = 0, int spacing = 0);
QToolBar* smallToolBar(const QList<QAction*>& actions = {});

struct ActionSpec {
  const char* name;  ///< The object name, by which tests and settings find it.
  QString text;
  QString icon{};
  QList<QKeySequence> keys{};
};

/// Its tooltip shows its shortcut.
QAction* makeAction(QObject* owner, const ActionSpec& spec, std::function<void()> run);
QAction* makeSeparator(QObject* owner);
QString toolTipWithKey(const QString& text, const QKeySequence& key);

/// It is never a dialog's default, so Return goes on accepting the dialog.
QPushButton* makeButton(QObject* owner, const char* name, const QString& text, std::function<void()> run);
/// Connected to accept and reject the dialog.
QDialogButtonBox* dialogButtons(QDialog& dialog, QDialogButtonBox::StandardButtons buttons);

/// A message box that never reads its text as markup.
void preparePlainBox(QMessageBox& box, QMessageBox::Icon icon, const QString& text, const QString& detail);

/// Shows no more digits than the number has, yet keeps more than one step would.
class NumberBox : public QDoubleSpinBox {
  Q_OBJECT

 public:
  NumberBox(double least, double most, int decimals);

 protected:
  QString textFromValue(double value) const override;
  QValidator::State validate(QString& text, int& position) const override;
  void fixup(QString& text) const override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  bool isOutOfRange(QString text) const;
};

}  // namespace levelscope
