#include <QtWidgets>

#include "app/fruit/wave_timeline.h"
#include "core/debug/breakpoint.h"
#include "core/fruit/fruit_run.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

namespace levelscope::fruit {

class FruitWindowTest : public QObject {
  Q_OBJECT

  using User = test::WindowDriver;

  static LevelPtr levelWith(std::string_view members) { return test::levelOf("fruit", members); }
  static const FruitLevel& levelIn(User& user) { return asFruit(*user.document().level()); }
  static Flight flightIn(User& user, std::size_t index) { return {levelIn(user).throws.toVector().at(index), 0.5}; }
  static FruitEditor& editorOf(User& user) { return static_cast<FruitEditor&>(*user.window().modes().editor()); }
  static WaveTimeline& timelineOf(User& user) { return user.find<WaveTimeline>("waveTimeline"); }
  static bool near(Vec2 point, Vec2 wanted) { return distance(point, wanted) < 5; }

  static void scrubTo(User& user, Frame frame) {
    WaveTimeline& timeline = timelineOf(user);
    QTest::mouseClick(&timeline, Qt::LeftButton, {}, QPointF(timeline.xOf(frame), 8).toPoint());
    QCOMPARE(editorOf(user).now(), frame);
  }
  static void dragOn(QWidget& widget, QPointF from, QPointF to) {
    QTest::mousePress(&widget, Qt::LeftButton, {}, from.toPoint());
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to.toPoint());
  }

  /// Greedy finds 3 of the 6 points here.
  static LevelPtr bentRow() {
    return levelWith(R"("rules": {"gravity": 0}, "throws": [{"x": 100, "y": 300, "vy": 0, "radius": 20},
        {"x": 400, "y": 330, "vy": 0, "radius": 20}, {"x": 700, "y": 300, "vy": 0, "radius": 20},
        {"kind": "bomb", "x": 400, "y": 100, "vy": 0}])");
  }

 private slots:
  static void addsAThrowAndReshapesItsArc() {
    User user;
    user.open(levelWith(R"("throws": [])"));
    const std::string blank = test::textOf(user.document().level());
    scrubTo(user, 120);
    user.key(Qt::Key_2);
    user.click({300, 200});
    QCOMPARE(flightIn(user, 0).launch().kind, Kind::Banana);
    QVERIFY(near(flightIn(user, 0).peak(), {300, 200}) && flightIn(user, 0).peakFrame() == 120);

    const Vec2 start{flightIn(user, 0).launch().x, flightIn(user, 0).launch().y};
    user.drag(flightIn(user, 0).peak(), {500, 120});
    QVERIFY(near(flightIn(user, 0).peak(), {500, 120}) && flightIn(user, 0).launch().x == start.x);
    user.drag(start, {700, 620});
    QVERIFY(near(flightIn(user, 0).peak(), {500, 120}) && flightIn(user, 0).peakFrame() == 120);
    QVERIFY(flightIn(user, 0).launch().vx < -4);

    user.press({100, 300});
    user.key(Qt::Key_Escape);
    user.release({100, 300});
    QCOMPARE(levelIn(user).throws.size(), 1);
    user.click(flightIn(user, 0).peak(), Qt::RightButton);
    QVERIFY(levelIn(user).throws.empty());
    for (int undo = 0; undo < 4; ++undo) user.key(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(test::textOf(user.document().level()), blank);
  }

  static void aDraggedThrowIsDrawnOnlyWhereItIsHeld() {
    User user;
    user.open(levelWith(R"("throws": [])"));
    scrubTo(user, 120);
    const auto isAppleAt = [&](Vec2 centre) {
      const QColor pixel = user.canvas().grab().toImage().pixelColor(user.pixelOf(centre + Vec2{-16, 10}));
      return pixel.red() > 150 && pixel.green() < 110;
    };
    user.press({200, 200});
    QVERIFY(isAppleAt({200, 200}));
    user.moveTo({500, 200});
    QVERIFY(isAppleAt({500, 200}) && !isAppleAt({200, 200}));
    user.release({500, 200});
    QVERIFY(isAppleAt({500, 200}));
    user.press({500, 200});
    user.moveTo({350, 300});
    QVERIFY(isAppleAt({350, 300}) && !isAppleAt({500, 200}));
    user.key(Qt::Key_Escape);
    QVERIFY(!isAppleAt({350, 300}) && isAppleAt({500, 200}));
  }

  static void selectingAThrowLeavesTheLevelsControlsInPlace() {
    User user;
    user.open(bentRow());
    const QPointer lives = &user.find<QWidget>("lives");
    user.canvas().setFocus();
    user.key(Qt::Key_A, Qt::ControlModifier);
    user.type("radius", "33");
    QCOMPARE(flightIn(user, 1).launch().radius, 33);
    QVERIFY(!lives.isNull() && lives->isVisible());
    QCOMPARE(lives->x(), user.find<QWidget>("radius").x());
  }

  static void movesCopiesMirrorsAndRetimesAGroup() {
    User user;
    user.open(levelWith(R"("throws": [])"));
    scrubTo(user, 100);
    user.key(Qt::Key_R);
    user.click({250, 200});
    QCOMPARE(levelIn(user).throws.size(), 4);
    User::waitUntil([&] { return timelineOf(user).curve().isComplete(); });
    QCOMPARE(timelineOf(user).curve().bestIn({100, 100}), 10);

    user.key(Qt::Key_S);
    user.drag({10, 100}, {600, 300});
    const Vec2 first = flightIn(user, 0).peak();
    user.drag(first, first + Vec2{40, 50});
    QVERIFY(near(flightIn(user, 3).peak(), first + Vec2{370, 50}));
    user.key(Qt::Key_C, Qt::ControlModifier);
    scrubTo(user, 240);
    user.key(Qt::Key_V, Qt::ControlModifier);
    user.key(Qt::Key_X);
    QCOMPARE(flightIn(user, 4).peakFrame(), 240);
    QCOMPARE(flightIn(user, 4).launch().x, 800 - flightIn(user, 0).launch().x);

    WaveTimeline& timeline = timelineOf(user);
    const QPointF marker = timeline.markerOf(levelIn(user).throws[4]);
    dragOn(timeline, marker, {timeline.xOf(300), marker.y()});
    QVERIFY(std::abs(flightIn(user, 7).peakFrame() - 300) <= 1 && flightIn(user, 0).peakFrame() == 100);
    dragOn(timeline, {timeline.xOf(400), timeline.height() - 1.0}, {timeline.xOf(20), 20});
    QCOMPARE(editorOf(user).selection().size(), 8);
    user.key(Qt::Key_BracketLeft, Qt::ControlModifier);
    QVERIFY(std::abs(flightIn(user, 7).peakFrame() - 260) <= 1);
    user.key(Qt::Key_Delete);
    QVERIFY(levelIn(user).throws.empty());
  }

  static void throwsAreMadeChosenMovedAndDeletedByKeysAlone() {
    User user;
    user.open(levelWith(R"("throws": [])"));
    user.canvas().setFocus();
    user.key(Qt::Key_Return);
    const Vec2 middle = flightIn(user, 0).peak();
    user.key(Qt::Key_Left, Qt::ControlModifier);
    user.key(Qt::Key_Up, Qt::ShiftModifier);
    QVERIFY(near(flightIn(user, 0).peak(), middle + Vec2{-50, -10}));
    user.key(Qt::Key_Greater);
    user.key(Qt::Key_R);
    user.key(Qt::Key_Return);
    QCOMPARE(flightIn(user, 4).peakFrame(), flightIn(user, 0).peakFrame() + 60);

    user.key(Qt::Key_P);
    QCOMPARE(editorOf(user).selection(), Selection{1});
    QCOMPARE(editorOf(user).now(), flightIn(user, 0).peakFrame());
    user.key(Qt::Key_N);
    user.key(Qt::Key_N);
    user.key(Qt::Key_N, Qt::ShiftModifier);
    QCOMPARE(editorOf(user).selection(), (Selection{3, 4}));
    user.key(Qt::Key_Delete);
    user.key(Qt::Key_A);
    QCOMPARE(editorOf(user).selection(), (Selection{2, 3}));
  }

  static void theKeysCutACombo() {
    User user;
    user.open(levelWith(
        R"("rules": {"gravity": 0}, "throws": [{"x": 480, "y": 300, "vy": 0}, {"x": 600, "y": 300, "vy": 0}])"));
    user.key(Qt::Key_F5);
    QTest::keyPress(&user.canvas(), Qt::Key_Space);
    QTest::keyPress(&user.canvas(), Qt::Key_Right);
    User::waitUntil([&] { return user.session().run().outcome() == Outcome::Won; });
    QCOMPARE(user.session().run().score(), 3);
  }

  static void turnsRandomWavesIntoThrowsAsOneStep() {
    User user;
    user.open(levelWith(""));
    const std::size_t shown = editorOf(user).waves().size();
    for (QObject* holder : editorOf(user).findChild<QAction*>("placeWaves")->associatedObjects()) {
      if (auto* button = qobject_cast<QToolButton*>(holder)) QTest::mouseClick(button, Qt::LeftButton);
    }
    QVERIFY(shown > 200 && levelIn(user).throws.size() == shown && !levelIn(user).waves.enabled);
    user.key(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(levelIn(user).throws.empty() && levelIn(user).waves.enabled);
  }

  static void aProblemLeadsToItsThrow() {
    User user;
    user.open(levelWith(R"("throws": [{}, {"frame": 900, "vy": -2}])"));
    editorOf(user).goTo(levelIn(user).game().check(levelIn(user)).at(0).things.at(0));
    QCOMPARE(editorOf(user).now(), 904);
    QCOMPARE(asFruit(*editorOf(user).levelFromCursor()).throws.size(), 1);
  }

  static void aFastStrokeMissesNothing() {
    User user;
    user.open(bentRow());
    user.key(Qt::Key_F5);
    user.drag({20, 315}, {780, 315});
    User::waitUntil([&] { return user.session().run().score() > 0; });
    QCOMPARE(user.session().run().score(), 6);
    // The trail begins with a link of no length, from the press.
    QVERIFY(!user.canvas().grab().isNull());
    user.click({400, 100});
    User::waitUntil([&] { return user.session().run().outcome() != Outcome::Playing; });
    QCOMPARE(roundOf(user.session().run()).livesLeft(), 2);
  }

  static void stepsThroughBothPlannersAndFindsWhereGreedyFallsShort() {
    User user;
    user.open(bentRow());
    user.key(Qt::Key_F6);
    user.session().seek(0);
    const std::shared_ptr<const Trace> trace = user.session().trace();
    QString told;
    QImage before;
    for (std::size_t step = 0; step < trace->size(); ++step) {
      told += QString::fromStdString(trace->describe(step)) + '\n';
      user.session().setStep(step);
      const QImage picture = user.canvas().grab().toImage();
      QVERIFY(step == 0 || step > 3 || picture != before);
      before = picture;
    }
    VERIFY_MENTIONS(told, "3 points, best yet: through apple 1 and apple 2");
    VERIFY_MENTIONS(told, "Greedy falls short: 3 of 6 points");
    VERIFY_MENTIONS(QString::fromStdString(trace->explain(4)), "Bomb 4: not touched");
    const Breakpoint shortfall{Breakpoint::OnEvent{static_cast<std::uint8_t>(EventType::GreedyShort)}};
    const Timeline timeline = test::botTimeline(bentRow(), 20);
    QCOMPARE(findBreakpoint(timeline, {shortfall}, 20, -1, toTheEnd).value().frame, 0);
  }
};

LEVELSCOPE_SUITE(FruitWindowTest);

}  // namespace levelscope::fruit

#include "fruit_window_test.moc"
