// The window for those who use no mouse, or a screen reader, or need contrast.
#include "app/widgets/key_names.h"
#include "tests/app/shell/pack_fixtures.h"
#include "tests/app/shell/window_walk.h"

namespace levelscope::test {
namespace {

QString whereIs(const QWidget* widget) {
  QStringList path;
  for (; widget != nullptr && path.size() < 4; widget = widget->parentWidget())
    path.prepend(widget->metaObject()->className() +
                 (widget->objectName().isEmpty() ? "" : '#' + widget->objectName()));
  return path.join(' ');
}

bool isControl(const QWidget& widget) {
  const bool plainScroller = widget.inherits("QScrollArea");
  return widget.isVisible() && widget.isEnabled() && widget.focusProxy() == nullptr && !plainScroller &&
         !widget.objectName().startsWith("qt_") &&
         (widget.focusPolicy() != Qt::NoFocus || widget.inherits("QAbstractButton"));
}

bool hasAName(QWidget& control) {
  const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(&control);
  // On some systems Qt gives a combo box's choice as its name.
  if (control.inherits("QComboBox"))
    return !control.accessibleName().isEmpty() || !face->relations(QAccessible::Label).isEmpty();
  return std::ranges::any_of(face->text(QAccessible::Name), [](QChar letter) { return letter.isLetterOrNumber(); });
}

/// By a menu, by a key, or through the control that it is part of.
bool needsNoTabStop(const QWidget& control) {
  const auto* tool = qobject_cast<const QToolButton*>(&control);
  if (const QAction* action = tool != nullptr ? tool->defaultAction() : nullptr;
      action != nullptr && (isOffered(*action) || !action->shortcut().isEmpty()))
    return true;
  // The button under the pictures does the same.
  if (control.objectName() == "samplePictures") return true;
  const auto* button = qobject_cast<const QAbstractButton*>(&control);
  return control.parent()->inherits("QLineEdit") || control.parent()->inherits("QTabBar") ||
         (button != nullptr && button->autoExclusive());
}

void findBarriers(QWidget& window, QSet<QString>& barriers) {
  QSet<const QWidget*> reached;
  for (int again = 0; again < 3;) {
    QTest::keyClick(window.focusWidget() != nullptr ? window.focusWidget() : &window, Qt::Key_Tab);
    again = reached.contains(window.focusWidget()) ? again + 1 : 0;
    reached << window.focusWidget();
  }
  for (QWidget* widget : window.findChildren<QWidget*>()) {
    if (widget->window() != &window || !isControl(*widget)) continue;
    if (!hasAName(*widget)) barriers << "no name: " + whereIs(widget);
    if (!reached.contains(widget) && !needsNoTabStop(*widget)) barriers << "out of reach: " + whereIs(widget);
  }
}

double contrastOf(const QColor& a, const QColor& b) {
  const auto brightness = [](const QColor& colour) {
    const auto linear = [](double part) {
      return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
  };
  return std::max(brightness(a) / brightness(b), brightness(b) / brightness(a));
}

}  // namespace

class AccessTest : public QObject {
  Q_OBJECT

 private slots:
  static void everyControlHasANameAndCanBeReached() {
    QSettings().setValue("rateWhileEditing", false);
    WindowDriver user;
    QSet<QString> barriers;
    WindowWalk walk(user, [&](QWidget& window) { findBarriers(window, barriers); });
    findBarriers(user.window(), barriers);
    const std::vector<LevelPtr> samples = sampleLevels();
    for (const Game* game : allGames()) {
      user.open(*std::ranges::find(samples, game, [](const LevelPtr& level) { return &level->game(); }));
      walk.visitModes();
    }
    QVERIFY(walk.dialogsSeen() > 20);
    for (const QString& barrier : std::as_const(barriers)) qWarning("%s", qPrintable(barrier));
    QVERIFY(barriers.isEmpty());
  }

  static void aKeyGoesRoundThePanelsAndRingsEach() {
    WindowDriver user;
    openNamed(user, "abc");
    for (const auto& [mode, panels] : {std::pair(Qt::Key_Escape, 3), std::pair(Qt::Key_F6, 4)}) {
      user.key(mode);
      for (int panel = 0; panel <= panels; ++panel) {
        user.key(Qt::Key_F7);
        QCOMPARE(user.canvas().hasFocus(), panel == panels);
        QCOMPARE(user.find<QWidget>("focusRing").parentWidget(), QApplication::focusWidget());
      }
    }
    user.key(Qt::Key_Escape);
    user.key(Qt::Key_F7, Qt::ShiftModifier);
    user.key(Qt::Key_Down);
    QCOMPARE(user.document().currentIndex(), 1);
  }

  static void keysPanAndZoomEveryGame() {
    WindowDriver user;
    for (const Game* game : allGames()) {
      user.open(game->newLevel());
      const double fitted = user.canvas().view().scale;
      for (int step = 0; step < 3; ++step) user.key(Qt::Key_Equal, Qt::ControlModifier);
      const Viewport zoomed = user.canvas().view();
      QVERIFY(zoomed.scale > fitted);
      user.key(Qt::Key_Up, Qt::AltModifier | Qt::ShiftModifier);
      QVERIFY2(user.canvas().view().centre.y < zoomed.centre.y, game->info().key.data());
    }
  }

  static void theStartPageIsATabAndPanelsKeepTheirPlace() {
    WindowDriver user;
    openNamed(user, "abc");
    user.key(Qt::Key_3, Qt::ControlModifier);
    user.key(Qt::Key_F6);
    user.key(Qt::Key_Escape);
    QVERIFY(user.find<QListView>("history").isVisible());
    user.key(Qt::Key_A, Qt::ControlModifier);
    user.key(Qt::Key_Home, Qt::AltModifier);
    QCOMPARE(user.mode(), Mode::Start);
    user.key(Qt::Key_Tab, Qt::ControlModifier);
    QCOMPARE(namesIn(user), "abc");
    QVERIFY(user.canvas().hasFocus());
    QVERIFY(user.find<QToolBar>("mainBar").isVisible());
  }

  static void theCanvasSaysItsGameItsModeAndItsKeys() {
    WindowDriver user;
    openNamed(user, "a");
    user.key(Qt::Key_E);
    VERIFY_MENTIONS(user.canvas().accessibleDescription(), "Bubble shooter, editing. Eraser: ");
    user.key(Qt::Key_F5);
    VERIFY_MENTIONS(user.canvas().accessibleDescription(), "playing. Aim with");
    user.key(Qt::Key_F6);
    VERIFY_MENTIONS(user.canvas().accessibleDescription(), "debugging. Left and Right");
  }

  static void hintsNameTheKeysAsTheyAreSet() {
    WindowDriver user;
    Shortcuts& shortcuts = user.window().shortcuts();
    shortcuts.assign(*std::ranges::find(shortcuts.commands(), "commandPalette", &Shortcuts::Command::id),
                     {Qt::Key_F12});
    QCOMPARE(keyName("commandPalette"), "F12");
    VERIFY_MENTIONS(user.find<QLabel>("hint").text(), "F12 finds");
    QCOMPARE(plainName("保存(&S)…"), "保存");
    QCOMPARE(plainName("&Undo Fish && Chips…"), "Undo Fish & Chips");
  }

  static void textStandsOutInBothThemes() {
    constexpr double kLeastContrast = 4.5;  // Level AA of WCAG 2.
    for (const Theme* theme : {&Theme::darkTheme(), &Theme::lightTheme()}) {
      for (const QColor& ground :
           {theme->window, theme->panel, theme->field, theme->canvas, theme->hover, theme->selection}) {
        for (const QColor& text : {theme->text, theme->dimText, theme->accent})
          QVERIFY2(contrastOf(text, ground) >= kLeastContrast, qPrintable(text.name() + " on " + ground.name()));
      }
      for (const QColor& ground : {theme->window, theme->panel, theme->field}) {
        for (const QColor& text : {theme->warning, theme->error, theme->good})
          QVERIFY2(contrastOf(text, ground) >= kLeastContrast, qPrintable(text.name() + " on " + ground.name()));
      }
    }
  }

  static void aChangeOfThemeReachesHiddenPanelsToo() {
    WindowDriver user;
    openNamed(user, "a");
    user.key(Qt::Key_3, Qt::ControlModifier);
    user.key(Qt::Key_1, Qt::ControlModifier);
    const auto groundOf = [&](const char* list) { return user.find<QListView>(list).palette().color(QPalette::Base); };
    for (const Theme* theme : {&Theme::lightTheme(), &Theme::darkTheme()}) {
      user.find<QAction>("lightTheme").trigger();
      QCOMPARE(groundOf("levels"), theme->panel);
      QTRY_COMPARE(groundOf("history"), theme->panel);
    }
  }
};

LEVELSCOPE_SUITE(AccessTest);

}  // namespace levelscope::test

#include "access_test.moc"
