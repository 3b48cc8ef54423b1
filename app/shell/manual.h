#pragma once

#include <QDialog>
#include <QListWidget>
#include <QTextBlock>
#include <QTextBrowser>

namespace levelscope {

/// The pages of docs/, in a window that can stay open beside the work.
class Manual : public QDialog {
  Q_OBJECT

 public:
  /// Brings up the window's one manual. If it is not open yet, it opens on this page, or else on the first.
  static void showFor(QWidget& window, const QString& firstPage);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  explicit Manual(QWidget& window);

  void follow(const QUrl& link);
  void showPage(const QString& name);
  void fitPage();

  QListWidget* m_pages = new QListWidget;
  QTextBrowser* m_text = new QTextBrowser;
};

/// The heading that a link's fragment names, or an invalid block.
QTextBlock headingAt(const QTextDocument& page, const QString& anchor);

}  // namespace levelscope
