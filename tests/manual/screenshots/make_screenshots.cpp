// Remakes the manual's pictures from the real window: make-screenshots FOLDER [NAME...]
#include <iostream>

#include <QtWidgets>

#include "tests/support/test_application.h"
#include "tests/support/window_driver.h"

namespace levelscope::test {
namespace {

/// The window once the bots and all other background work have ended, so that it is the same every time.
QImage settledPicture(WindowDriver& user) {
  constexpr int kQuietLooks = 6;
  QImage picture;
  for (int quiet = 0; quiet < kQuietLooks;) {
    QTest::qWait(200);
    const bool working = QThreadPool::globalInstance()->activeThreadCount() > 0;
    const QImage before = std::exchange(picture, working ? QImage() : user.window().grab().toImage());
    quiet = !working && before == picture ? quiet + 1 : 0;
  }
  return picture;
}

void openSample(WindowDriver& user, const QString& game, std::string_view name) {
  user.drop(sourcePath("levels/" + game + "-lessons.json"));
  const std::vector<LevelPtr>& levels = user.document().pack().levels;
  const auto found = std::ranges::find(levels, name, [](const LevelPtr& level) { return level->info.name; });
  if (found == levels.end()) throw Refusal("no sample is named " + std::string(name));
  user.document().setCurrentIndex(static_cast<int>(found - levels.begin()));
}

/// Lets the bot play for a while, and goes back to the frame of an event, counted from 1.
void debugAt(WindowDriver& user, Frame played, std::string_view event, int occurrence) {
  user.key(Qt::Key_F6);
  Session& session = user.session();
  session.stepFrames(played);
  WindowDriver::waitUntil([&] { return !session.isPlaying(); });
  const std::vector<EventKind>& kinds = session.timeline().game().info().events;
  const auto mark = static_cast<EventMarks>(1U << (std::ranges::find(kinds, event, &EventKind::key) - kinds.begin()));
  Frame frame = -1;
  for (; occurrence > 0; --occurrence) frame = session.timeline().nextMarked(frame, 1, mark).value();
  session.seek(frame);
  settledPicture(user);
}

/// To a step that begins with these words, counted from 1 at the start of the phase.
void stepTo(WindowDriver& user, std::string_view phase, std::string_view words, int occurrence) {
  const std::shared_ptr<const Trace> trace = user.session().trace();
  bool inPhase = false;
  for (std::size_t step = 0; step < trace->size(); ++step) {
    inPhase = inPhase || trace->describe(step).starts_with(phase);
    if (!inPhase || !trace->describe(step).starts_with(words) || --occurrence > 0) continue;
    user.session().setStep(step);
    return;
  }
  throw Refusal("no such step: " + std::string(words));
}

void editor(WindowDriver& user) {
  user.window().resize(1440, 900);
  openSample(user, "bubble", "Birdcage");
  // A level that is not being looked at gets fewer games on a slower machine.
  const int shown = user.document().currentIndex();
  for (int index = 0; index < std::ssize(user.document().pack().levels); ++index) {
    user.document().setCurrentIndex(index);
    settledPicture(user);
  }
  for (const int index : {0, shown}) user.document().setCurrentIndex(index);
  user.clickTab("Rating");
  user.clickTab("Difficulty");
}

// As docs/first-level.md tells it.
void firstLevel(WindowDriver& user) {
  user.key(Qt::Key_N, Qt::ControlModifier);
  constexpr double kRowHeight = 0.866;
  for (int row = 0; row < 4; ++row) {
    user.key(static_cast<Qt::Key>(Qt::Key_1 + row));
    user.drag({0.5 + row * 0.5, 0.5 + row * kRowHeight}, {7.5 - row * 0.5, 0.5 + row * kRowHeight});
  }
  user.clickTab("Rating");
  settledPicture(user);
  QTest::mouseClick(&user.find<QPushButton>("setAllowance"), Qt::LeftButton);
}

void debugger(WindowDriver& user) {
  user.window().resize(1440, 900);
  openSample(user, "bubble", "Butterfly");
  debugAt(user, 900, "drop", 1);
  for (const ThingId thing : user.session().run().things()) {
    if (user.session().trace()->explain(thing).starts_with("It fell")) user.session().select(thing);
  }
  settledPicture(user);
  stepTo(user, "Ceiling search", "Dequeue", 30);
}

void bubbleDebugger(WindowDriver& user) {
  openSample(user, "bubble", "Bunting");
  debugAt(user, 600, "pop", 1);
  stepTo(user, "Match search", "Dequeue", 3);
}

void fishDebugger(WindowDriver& user) {
  openSample(user, "fish", "Feeding Time");
  debugAt(user, 600, "eat", 5);
  user.session().stepFrames(-4);
}

void tilesDebugger(WindowDriver& user) {
  openSample(user, "tiles", "Hilltop Jig");
  debugAt(user, 900, "perfect", 12);
}

void fruitDebugger(WindowDriver& user) {
  openSample(user, "fruit", "Behind the screen");
  debugAt(user, 900, "cut", 1);
}

struct Screenshot {
  const char* name;
  void (*arrange)(WindowDriver&);
};

constexpr std::array<Screenshot, 7> kScreenshots{{{"editor", editor},
                                                  {"first-level", firstLevel},
                                                  {"debugger", debugger},
                                                  {"bubble-debugger", bubbleDebugger},
                                                  {"fish-debugger", fishDebugger},
                                                  {"tiles-debugger", tilesDebugger},
                                                  {"fruit-debugger", fruitDebugger}}};

void take(const Screenshot& screenshot, const QDir& folder) {
  WindowDriver user;
  screenshot.arrange(user);
  user.canvas().setFocus();
  settledPicture(user);
  user.window().statusBar()->clearMessage();
  QTest::mouseMove(user.window().windowHandle(), {user.window().width() - 2, 2});
  const QString path = folder.filePath(screenshot.name + QString(".png"));
  if (!settledPicture(user).save(path)) throw Refusal("cannot write " + path.toStdString());
  std::cout << path.toStdString() << '\n';
}

}  // namespace
}  // namespace levelscope::test

int main(int count, char** arguments) try {
  using namespace levelscope::test;
  const TestApplication application(count, arguments);
  QStringList wanted = QCoreApplication::arguments().mid(1);
  if (wanted.isEmpty()) throw levelscope::Refusal("usage: make-screenshots FOLDER [NAME...]");
  const QDir folder(wanted.takeFirst());
  for (const Screenshot& screenshot : kScreenshots) {
    if (wanted.isEmpty() || wanted.contains(screenshot.name)) take(screenshot, folder);
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << "make-screenshots: " << error.what() << '\n';
  return 1;
}
