#pragma once

#include <QDialog>
#include <QListWidget>
#include <QTextBrowser>

namespace levelscope {

/// The pages of docs/, in a window that can stay open beside the work.
class Manual : public QDialog {
  Q_OBJECT

 public:
  /// Brings up the window's one manual.
  static void showFor(QWidget& window);

 private:
  explicit Manual(QWidget& window);

  void follow(const QUrl& link);
  void showPage(const QString& name);

  QListWidget* m_pages = new QListWidget;
  QTextBrowser* m_text = new QTextBrowser;
};

}  // namespace levelscope
