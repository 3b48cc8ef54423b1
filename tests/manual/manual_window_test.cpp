#include <QtWidgets>

#include "app/shell/manual.h"
#include "tests/manual/manual_pages.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

namespace levelscope::test {
namespace {

std::vector<QTextCharFormat> formatsIn(const QTextDocument& document) {
  std::vector<QTextCharFormat> formats;
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    std::ranges::transform(block.textFormats(), std::back_inserter(formats), &QTextLayout::FormatRange::format);
  }
  return formats;
}

}  // namespace

class ManualWindowTest : public QObject {
  Q_OBJECT

 private slots:
  static void everyLinkLeadsSomewhereAndEveryPictureIsUsed() {
    QStringList unused = QDir(sourcePath("docs/images")).entryList(QDir::Files);
    for (const QString& path : manualPagePaths()) {
      QTextDocument page;
      page.setMarkdown(sourceText(path));
      for (const QTextCharFormat& format : formatsIn(page)) {
        const QUrl link(format.isImageFormat() ? format.toImageFormat().name() : format.anchorHref());
        if (link.isEmpty() || !link.isRelative()) continue;
        const QString target = link.path().isEmpty() ? path : QFileInfo(path).path() + '/' + link.path();
        const QByteArray where = (path + ": " + link.toString()).toUtf8();
        QVERIFY2(QFileInfo::exists(sourcePath(target)), where);
        unused.removeAll(link.fileName());
        if (!link.hasFragment()) continue;
        QTextDocument other;
        other.setMarkdown(sourceText(target));
        QVERIFY2(headingAt(other, link.fragment()).isValid(), where);
      }
    }
    QCOMPARE(unused, QStringList());
  }

  static void showsEveryPageWithItsPicturesFitted() {
    WindowDriver user;
    user.key(Qt::Key_F1);
    auto& pages = user.find<QListWidget>("manualPages");
    auto& text = user.find<QTextBrowser>("manualText");
    VERIFY_MENTIONS(text.toPlainText(), "Your first level");
    QCOMPARE(pages.count(), manualPagePaths().size() - 1);
    int pictures = 0;
    for (int row = 0; row < pages.count(); ++row) {
      if (row > 0) QTest::keyClick(&pages, Qt::Key_Down);
      QVERIFY(!pages.currentItem()->text().isEmpty());
      QVERIFY(text.toPlainText().startsWith(pages.currentItem()->text()));
      for (const QTextCharFormat& format : formatsIn(*text.document())) {
        if (!format.isImageFormat()) continue;
        const QTextImageFormat picture = format.toImageFormat();
        QVERIFY(text.document()->resource(QTextDocument::ImageResource, picture.name()).value<QImage>().width() > 300);
        QVERIFY(picture.width() > 300 && picture.width() < text.viewport()->width());
        ++pictures;
      }
    }
    QVERIFY(pictures >= 3);
  }
};

LEVELSCOPE_SUITE(ManualWindowTest);

}  // namespace levelscope::test

#include "manual_window_test.moc"
