#include "tests/app/shell/pack_fixtures.h"
#include "tests/app/shell/window_walk.h"

namespace levelscope::test {
namespace {

constexpr QLatin1StringView kAwkward("=<b>\"&x%1%2");

/// How a part of the window reads the text that it is given.
enum class Reads : std::uint8_t { AsItIs, WithMnemonics, AsMarkup };

QString asSeen(QString text, Reads reads) {
  if (reads == Reads::WithMnemonics) return text.replace(QRegularExpression("&(.)"), "\\1");
  const bool markup = reads == Reads::AsMarkup && Qt::mightBeRichText(text);
  return markup ? QTextDocumentFragment::fromHtml(text).toPlainText() : text;
}

using Shown = std::function<void(const QString& text, Reads reads)>;

void listRows(const QAbstractItemModel& model, const Shown& shown) {
  for (int row = 0; row < std::min(model.rowCount(), 20); ++row) {
    for (int column = 0; model.index(row, column).isValid(); ++column) {
      shown(model.index(row, column).data().toString(), Reads::AsItIs);
      shown(model.index(row, column).data(Qt::ToolTipRole).toString(), Reads::AsMarkup);
    }
  }
}

void listTexts(const QWidget& widget, const Shown& shown) {
  shown(widget.toolTip(), Reads::AsMarkup);
  shown(widget.windowTitle(), Reads::AsItIs);
  for (const QAction* action : widget.actions()) shown(action->text(), Reads::WithMnemonics);
  if (const auto* label = qobject_cast<const QLabel*>(&widget))
    shown(label->text(), label->textFormat() == Qt::PlainText ? Reads::AsItIs : Reads::AsMarkup);
  if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) shown(button->text(), Reads::WithMnemonics);
  if (const auto* status = qobject_cast<const QStatusBar*>(&widget)) shown(status->currentMessage(), Reads::AsItIs);
  if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget); view != nullptr && view->model() != nullptr)
    listRows(*view->model(), shown);
  const auto* tabs = qobject_cast<const QTabBar*>(&widget);
  for (int tab = 0; tabs != nullptr && tab < tabs->count(); ++tab) {
    shown(tabs->tabText(tab), Reads::WithMnemonics);
    shown(tabs->tabToolTip(tab), Reads::AsMarkup);
  }
}

/// The awkward name wherever a level can hold one.
QByteArray awkwardPack(const Game& game) {
  QJsonObject level{{"game", qt(game.info().key)},  {"name", kAwkward},   {"description", kAwkward},
                    {"tags", QJsonArray{kAwkward}}, {kAwkward, kAwkward}, {"rules", QJsonObject{{kAwkward, 1}}}};
  if (game.info().key == "fish") level["populations"] = QJsonArray{QJsonObject{{"name", kAwkward}, {"count", 3}}};
  return QJsonDocument(QJsonObject{{"format", 1}, {"name", kAwkward}, {"levels", QJsonArray{level, level}}}).toJson();
}

}  // namespace

class UsersTextTest : public QObject {
  Q_OBJECT

 private slots:
  static void anAwkwardNameStaysTextEverywhere() {
    QSettings().setValue("rateWhileEditing", false);
    WindowDriver user;
    QSet<QString> holders;
    QSet<QString> garbled;
    const auto look = [&](QWidget& window) {
      for (const QWidget* widget : window.findChildren<QWidget*>() + QWidgetList{&window}) {
        listTexts(*widget, [&](const QString& text, Reads reads) {
          if (!text.contains("=<b>") && !text.contains("=&lt;b")) return;
          holders << widget->metaObject()->className();
          if (!asSeen(text, reads).contains(kAwkward)) garbled << widget->metaObject()->className() + (": " + text);
        });
      }
    };
    WindowWalk walk(user, look);
    for (const Game* game : allGames()) {
      const QString file = kAwkward + QString::number(user.window().workspace().documents().size()) + ".json";
      user.drop(user.folder().write(file, awkwardPack(*game)));
      user.type("newPropertyName", kAwkward + "2", false);
      user.type("newPropertyValue", kAwkward);
      walk.visitModes();
    }
    user.key(Qt::Key_W, Qt::ControlModifier);
    const int before = walk.dialogsSeen();
    user.window().files().open({user.folder().write(kAwkward + ".json", "{")});
    QTRY_VERIFY(walk.dialogsSeen() > before);
    for (QMenu* menu : user.window().findChildren<QMenu*>()) emit menu->aboutToShow();
    look(user.window());
    user.key(Qt::Key_Home, Qt::AltModifier);
    look(user.window());
    QCOMPARE(QStringList(garbled.values()).join('\n'), "");
    for (const char* kind :
         {"levelscope::MainWindow", "levelscope::DocumentTabs", "levelscope::PackView", "QLabel", "QMenu", "QListView"})
      QVERIFY2(holders.contains(kind), kind);
  }

  static void suggestedNamesAreSafeAndQtsOwnQuestionIsPlain() {
    WindowDriver user;
    openNamed(user, "a", kAwkward + ".json");
    user.willAccept();
    user.find<QAction>("export.json").trigger();
    QCOMPARE(namesIn(readPack(user.folder().read("=_b__&x%1%2-export.json").toStdString())->pack), "a");

    Qt::TextFormat format = Qt::AutoText;
    user.willType(user.folder().write("<b>.json", "old"));
    user.willDo([&](QDialog& dialog) {
      auto& box = dynamic_cast<QMessageBox&>(dialog);
      format = box.textFormat();
      box.button(QMessageBox::Yes)->click();
    });
    user.find<QAction>("saveAs").trigger();
    QCOMPARE(format, Qt::PlainText);
  }

  static void aNameThatBeginsASentenceKeepsItsSpelling() {
    for (const char* sentence : {"osu!mania cannot hold it", "song.ogg is missing", "good_ms is 0"})
      QCOMPARE(capitalised(sentence), sentence);
    QCOMPARE(capitalised("level 2: song.ogg is missing"), "Level 2: song.ogg is missing");
    QCOMPARE(capitalised("won."), "Won.");
  }

  static void aNoticeStaysWithItsDocument() {
    WindowDriver user;
    user.drop(user.folder().write("odd.json", awkwardPack(*allGames().front())));
    VERIFY_MENTIONS(user.labelTexts(), "odd.json opened with warnings");
    openNamed(user, "a");
    QVERIFY(!user.labelTexts().contains("opened with warnings"));
    user.key(Qt::Key_Tab, Qt::ControlModifier);
    VERIFY_MENTIONS(user.labelTexts(), "odd.json opened with warnings");
  }

  static void aNoticeAboutALevelGoesWhenThatIsEditedOrLeft() {
    WindowDriver user;
    const auto isShown = [&] { return user.labelTexts().contains("There is nothing to tune yet"); };
    const auto tuneABlankLevel = [&] {
      user.open(allGames().front()->newLevel());
      user.willAccept();
      user.key(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
      WindowDriver::waitUntil(isShown);
    };
    tuneABlankLevel();
    openNamed(user, "a");
    QVERIFY(!isShown());
    tuneABlankLevel();
    user.click({4, 0.5});
    QVERIFY(user.document().hasEdits() && !isShown());
  }

  static void aPointIsADecimalMarkWhereTheCommaIs() {
    QLocale::setDefault(QLocale::German);
    NumberBox box(0, 5000, 1);
    QLocale::setDefault(QLocale::system());
    for (const char* typed : {"1.5", "1,5"}) {
      box.setValue(0);
      box.selectAll();
      QTest::keyClicks(&box, typed);
      QTest::keyClick(&box, Qt::Key_Return);
      QCOMPARE(box.value(), 1.5);
    }
  }
};

LEVELSCOPE_SUITE(UsersTextTest);

}  // namespace levelscope::test

#include "users_text_test.moc"
