#include <QAbstractButton>
#include <QApplication>
#include <QSpinBox>
#include <QTextEdit>
#include <QTimer>
#include <QTreeView>

#include "app/import/review_import.h"
#include "tests/core/formats/conversions.h"
#include "tests/support/window_driver.h"

namespace levelscope::test {

class ImportWindowTest : public QObject {
  Q_OBJECT

  static QByteArray threeTiles() {
    const QByteArray size = R"(width="3" height="1")";
    return tmxFile(size, csvLayer(size, "4,5,6"));
  }

  static QByteArray tuneBassAndDrums() {
    return midiFile("0001 0003 0060", {"00 903c40 18 3e40 18 4040 18 4140 18 4340", "8300 912440", "8400 992440"});
  }

  /// Reviews a file, with `user` at its dialog. Nothing if that was cancelled.
  static std::optional<OpenedPack> review(const QString& name, const QByteArray& bytes,
                                          const std::function<void(QWidget&)>& user) {
    OpenedPack opened = openedFrom(name, bytes);
    QObject waiting;
    QTimer::singleShot(0, &waiting, [&] {
      auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
      if (QTest::qWaitForWindowActive(dialog)) user(*dialog);
      QTimer::singleShot(5000, dialog, &QDialog::reject);
    });
    return reviewImport(nullptr, name, opened) ? std::optional(opened) : std::nullopt;
  }

  static void clickRow(QWidget& dialog, int row, int x) {
    const auto* view = dialog.findChild<QTreeView*>();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                      {x, view->visualRect(view->model()->index(row, 0)).center().y()});
  }

 private slots:
  static void tilesTakeTheChosenKinds() {
    const auto opened = review("a.tmx", threeTiles(), [](QWidget& dialog) {
      QTest::mouseClick(dialog.findChild<QAbstractButton*>("importAs-bomb"), Qt::LeftButton);
      clickRow(dialog, 2, 40);
      QTest::keyClick(dialog.windowHandle(), Qt::Key_K);
      QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
    });
    VERIFY_MENTIONS(qt(textOf(opened.value().pack.levels[0])), "\"* G K\"");
    VERIFY_MENTIONS(accountOf(opened.value().warnings),
                    "a.tmx: tiles became colours in the order of their ids: 5 green");
  }

  static void tracksArePickedAndThinned() {
    const auto opened = review("a.mid", tuneBassAndDrums(), [](QWidget& dialog) {
      clickRow(dialog, 1, 10);
      clickRow(dialog, 2, 10);
      auto* gap = dialog.findChild<QSpinBox*>("importLeastGap");
      gap->selectAll();
      QTest::keyClicks(gap, "250");
      QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
    });
    QCOMPARE(notesOf(opened.value().pack.levels[0]).remove(QRegularExpression("/.")), "0 250 500 2666.7");
    for (const char* part : {"2 notes thinned out", "1 note of other tracks"})
      VERIFY_MENTIONS(accountOf(opened.value().warnings), part);
  }

  static void withNoTrackThereIsOnlyCancel() {
    QString account;
    QVERIFY(!review("a.mid", tuneBassAndDrums(), [&](QWidget& dialog) {
      clickRow(dialog, 0, 10);
      clickRow(dialog, 1, 10);
      QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
      const auto* text = dialog.findChild<QTextEdit*>("importAccount");
      if (QTest::qWaitFor([&] { return !text->toPlainText().isEmpty(); })) account = text->toPlainText();
      QTest::keyClick(dialog.windowHandle(), Qt::Key_Escape);
    }));
    VERIFY_MENTIONS(account, "No track is chosen");
  }

  static void theWindowAsksOnlyWhereThereIsAChoice() {
    WindowDriver user;
    user.willAccept();
    user.drop(user.folder().write("map.json", R"({"type": "map", "orientation": "hexagonal", "width": 2, "height": 1,
        "layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [3, 8]}]})"));
    VERIFY_MENTIONS(qt(textOf(user.document().level())), "\"R G\"");
    QVERIFY(user.document().path().isEmpty() && user.document().isModified());
    QVERIFY(savePack(user.document().pack(), user.folder().filePath("ours.tmx")));
    user.drop(user.folder().filePath("ours.tmx"));
    user.drop(user.folder().write("a.osu", osuFile("0,500", "0,0,250,1")));
    QCOMPARE(notesOf(user.document().level()), "250/0");
  }
};

LEVELSCOPE_SUITE(ImportWindowTest);

}  // namespace levelscope::test

#include "import_window_test.moc"
