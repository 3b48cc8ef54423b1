#include <QtWidgets>

#include "app/tour/tour_spotlight.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

namespace levelscope::test {
namespace {

/// Someone who does as the tour's card says.
class Tourist : public WindowDriver {
 public:
  void click(QWidget& widget, QPoint at) {
    QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {}, widget.mapTo(&window(), at));
    QTest::qWait(10);
  }
  using WindowDriver::click;
  void clickButton(const QString& name) { click(find<QPushButton>(name), find<QPushButton>(name).rect().center()); }
  void clickInRing() { click(window(), ring().center()); }

  void startFromHelp() {
    key(Qt::Key_H, Qt::AltModifier);
    waitUntil([] { return QApplication::activePopupWidget() != nullptr; });
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_T);
    expect("Paint a bubble");
  }

  bool isTouring() { return window().findChild<QWidget*>("tourCard") != nullptr; }
  QRect ring() { return dynamic_cast<TourSpotlight&>(find<QWidget>("tourSpotlight")).ring(); }
  QRect areaOf(const QWidget& widget) { return {widget.mapTo(&window(), QPoint()), widget.size()}; }
  QString card() {
    QTest::qWait(5);
    const auto& card = find<QWidget>("tourCard");
    return (card.accessibleName() + ' ' + card.accessibleDescription()).simplified();
  }

  /// Waits for the card to say this, whole and clear of what it points at.
  void expect(const QString& words) {
    if (!QTest::qWaitFor([&] { return card().contains(words); }, 20'000))
      throw Refusal(("expected " + words + ", but the tour says " + card()).toStdString());
    QTest::qWait(20);
    const QRect place = areaOf(find<QWidget>("tourCard"));
    const auto& text = find<QLabel>("tourText");
    if (!window().rect().contains(place) || place.intersects(ring()) ||
        text.height() < text.heightForWidth(text.width()))
      throw Refusal("the card does not fit at " + words.toStdString());
  }

  void pressUntil(Qt::Key pressed, const QString& words) {
    for (int presses = 0; presses < 60 && !card().contains(words); ++presses) key(pressed);
    expect(words);
  }

  void paintAndRate() {
    click({0.5, 2.2});
    expect("See how hard it is");
    clickInRing();
    expect("Play a shot");
  }

  void pop() {
    key(Qt::Key_F5);
    expect("Pop some bubbles");
    key(Qt::Key_Space);
    expect("Ask why they popped");
  }
};

}  // namespace

class TourWindowTest : public QObject {
  Q_OBJECT

 private slots:
  static void leadsTheMouseFromTheStartPageThroughASearch() {
    Tourist user;
    user.clickButton("startTour");
    user.expect("step 1 of 6: Paint a bubble");
    QVERIFY(user.areaOf(user.canvas()).contains(user.ring()));
    user.paintAndRate();
    QVERIFY(user.find<QWidget>("ratingPanel").isVisible());
    user.clickInRing();
    user.expect("Pop some bubbles");
    user.click({4, 5});
    user.expect("Ask why they popped");
    user.clickInRing();
    user.expect("Go back to the pop");
    QVERIFY(user.ring().contains(user.areaOf(user.find<QWidget>("timeline")).center()));
    user.pressUntil(Qt::Key_PageUp, "Find the search");
    auto& steps = user.find<QTableView>("steps");
    QVERIFY(user.ring().contains(user.areaOf(steps).center()));
    const QModelIndexList rows = steps.model()->match(steps.model()->index(0, 0), Qt::DisplayRole, "Match search");
    QCOMPARE(rows.size(), 1);
    user.clickRow(steps, rows.front().row());
    user.expect("so far: 0 of 5");
    user.pressUntil(Qt::Key_BracketRight, "so far: 3 of 5");
    user.pressUntil(Qt::Key_BracketRight, "You have stepped through a search");
    VERIFY_MENTIONS(QString::fromStdString(user.session().trace()->describe(user.session().step().value())),
                    "Queue empty");
    user.clickButton("tourEnd");
    QVERIFY(!user.isTouring());
    QCOMPARE(user.mode(), Mode::Debug);
    QVERIFY(!user.document().isModified());
  }

  static void worksFromTheKeyboardAlone() {
    Tourist user;
    user.key(Qt::Key_Return);
    user.expect("Paint a bubble");
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Left, Qt::Key_Return}) user.key(key);
    user.expect("See how hard it is");
    const QKeyCombination rating = user.find<QAction>("showRating").shortcut()[0];
    user.key(rating.key(), rating.keyboardModifiers());
    user.expect("Play a shot");
    user.pop();
    user.key(Qt::Key_F6);
    user.pressUntil(Qt::Key_PageUp, "Find the search");
    user.pressUntil(Qt::Key_BraceRight, "Step through the search");
    user.pressUntil(Qt::Key_BracketRight, "You have stepped through a search");
    user.key(Qt::Key_N, Qt::AltModifier);
    QTRY_VERIFY(!user.isTouring());
  }

  static void namesKeysAsTheyAreBound() {
    Tourist user;
    user.startFromHelp();
    const auto& commands = user.window().shortcuts().commands();
    user.window().shortcuts().assign(*std::ranges::find(commands, "playMode", &Shortcuts::Command::id),
                                     {QKeySequence("Ctrl+<")});
    user.paintAndRate();
    user.expect("press Ctrl+<");
  }

  static void bringsAWandererBack() {
    Tourist user;
    user.startFromHelp();
    user.key(Qt::Key_F5);
    user.expect("Back to the editor");
    user.key(Qt::Key_Escape);
    user.expect("Paint a bubble");
    user.paintAndRate();
    user.key(Qt::Key_F5);
    user.key(Qt::Key_P);
    user.expect("The game is paused");

    user.open(levelOf("fruit", ""));
    user.key(Qt::Key_F6);
    user.expect("The tour is waiting");
    user.clickButton("tourReturn");
    user.expect("Play a shot");
    user.pop();
    user.key(Qt::Key_F6);
    user.key(Qt::Key_Home);
    user.expect("PgDown");
    user.pressUntil(Qt::Key_PageDown, "Find the search");
    user.pressUntil(Qt::Key_BraceRight, "You have passed");
    user.pressUntil(Qt::Key_BraceLeft, "Step through the search");
    user.window().resize(1500, 900);
    user.expect("Step through the search");
    QTRY_VERIFY(user.ring().bottom() > user.areaOf(user.find<QWidget>("stepsDock")).bottom());

    user.clickButton("tourRestart");
    user.expect("Paint a bubble");
    QCOMPARE(user.window().workspace().documents().size(), 2);
    user.key(Qt::Key_W, Qt::ControlModifier);
    QTRY_VERIFY(!user.isTouring());
  }

  static void leavesTheUsersWorkAsItWas() {
    Tourist user;
    user.open(levelOf("bubble", R"("columns": 8, "height": 10)"));
    user.click({0.5, 0.5});
    const Document& own = user.document();
    const LevelPtr level = own.level();
    user.startFromHelp();
    user.paintAndRate();
    user.clickButton("tourEnd");
    QCOMPARE(user.window().workspace().documents().size(), 1);
    QCOMPARE(&user.document(), &own);
    QVERIFY(own.level() == level && own.isModified());

    // A practice level that has been worked on is the user's too.
    user.startFromHelp();
    for (const double x : {0.5, 7.5}) user.click({x, 2.2});
    user.clickButton("tourEnd");
    QCOMPARE(user.window().workspace().documents().size(), 2);
    QVERIFY(user.document().isModified());
  }

  static void startPageFillsInItsSamplesAfterItShows() {
    MainWindow window;
    const auto counted = [&window] {
      return std::ranges::count_if(window.findChildren<QPushButton*>("startAction"),
                                   [](const QPushButton* button) { return button->text().contains(" sample levels"); });
    };
    window.resize(1280, 720);
    window.show();
    QVERIFY(window.findChild<QWidget*>("startPage")->findChildren<Job*>().isEmpty());
    QTRY_COMPARE(counted(), std::ssize(allGames()));
  }
};

LEVELSCOPE_SUITE(TourWindowTest);

}  // namespace levelscope::test

#include "tour_window_test.moc"
