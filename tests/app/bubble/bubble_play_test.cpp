#include "app/bubble/board_painter.h"
#include "core/bubble/bubble_run.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

namespace levelscope::test {

class BubblePlayTest : public QObject {
  Q_OBJECT

  static const bubble::BubbleRun& runOf(WindowDriver& user) { return bubble::asBubble(user.session().run()); }

  static QString scoresOf(WindowDriver& user) {
    QString text;
    for (const Score& score : user.session().stage().scores(runOf(user))) text += score.label + ' ' + score.value + ';';
    return text;
  }

 private slots:
  static void aKeyAndTwoKindsOfClickSwap() {
    WindowDriver user;
    user.open(levelOf("bubble", R"("columns": 8, "height": 6, "queue": "GR", "rows": ["B..R!R"],
        "rules": {"swap": true, "speed": 2, "goal": "marked", "stars": [10, 30, 50]})"));
    user.key(Qt::Key_F5);
    VERIFY_MENTIONS(scoresOf(user), "Freed 0 of 1;Next star 10;");
    user.key(Qt::Key_S);
    QTRY_COMPARE(runOf(user).turn().current(), bubble::Kind::Red);
    user.click({4, 2}, Qt::RightButton);
    QTRY_COMPARE(runOf(user).turn().current(), bubble::Kind::Green);
    user.click(bubble::nextBubbleAt(runOf(user).launcher()));
    QTRY_COMPARE(runOf(user).turn().current(), bubble::Kind::Red);
    QCOMPARE(runOf(user).turn().shotsFired(), 0);
    user.click({4, 2});
    QTRY_COMPARE(runOf(user).outcome(), Outcome::Won);
    VERIFY_MENTIONS(user.session().stage().verdict(runOf(user)), "2 of 3 stars");
  }

  static void aTallBoardScrollsPastAStillLauncher() {
    const LevelPtr level = bubble::edited(*fullBubbleLevel(8, 60, 50), [](bubble::BubbleLevel& tall) {
      tall.rules.scrollGap = 4;
      tall.supply.queue = "K";
      for (int row = 50; row < 55; ++row) tall.board.set(bubble::Place{row, 3}, bubble::Kind::Black);
    });
    WindowDriver user;
    user.open(level);
    user.key(Qt::Key_F5);
    const auto launcherPixel = [&] {
      return user.pixelOf(runOf(user).launcher() + user.session().stage().offset(runOf(user)));
    };
    QTRY_VERIFY(user.canvas().view().visibleWorld().height() < 20);
    const QPoint before = launcherPixel();
    QVERIFY(user.canvas().rect().contains(before));
    QCOMPARE(runOf(user).turn().launchHeight(), 58);
    user.key(Qt::Key_Space);
    QTRY_COMPARE(runOf(user).turn().launchHeight(), 53);
    QTRY_COMPARE(launcherPixel(), before);
    VERIFY_MENTIONS(scoresOf(user), "Rows left 50;");
  }
};

LEVELSCOPE_SUITE(BubblePlayTest);

}  // namespace levelscope::test

#include "bubble_play_test.moc"
