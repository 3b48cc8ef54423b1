#include "app/bubble/bubble_commands.h"

#include <QApplication>
#include <QClipboard>
#include <QImageReader>
#include <QMenu>
#include <QMimeData>
#include <QToolButton>
#include <QWidgetAction>

#include "app/bubble/board_dialogs.h"
#include "app/bubble/bubble_editor.h"
#include "app/bubble/patch_painter.h"
#include "app/look/icons.h"
#include "app/look/qt_text.h"
#include "app/widgets/file_dialogs.h"

namespace levelscope::bubble {
namespace {

/// Goes with the text: where its first bubbles were, as "row half".
constexpr auto kPlaceFormat = "application/x-levelscope-bubble-place";

Hex cornerOf(const Patch& patch) { return {patch.bubbleBounds().top, patch.bubbleBounds().left}; }

QToolButton* iconButton(const QIcon& picture, const QString& name, int side) {
  auto* button = new QToolButton;
  button->setIcon(picture);
  button->setIconSize({side, side});
  button->setToolTip(name);
  button->setAccessibleName(name);
  return button;
}

/// Keeps Tab and the arrows among its buttons. In a menu they would otherwise look for the next item.
class ButtonRow final : public QWidget {
 protected:
  bool focusNextPrevChild(bool next) override {
    const int count = layout()->count();
    const int index = (layout()->indexOf(focusWidget()) + count + (next ? 1 : -1)) % count;
    layout()->itemAt(index)->widget()->setFocus(Qt::TabFocusReason);
    return true;
  }
};

Result<QImage> loadPicture(const QString& path) {
  QImageReader reader(path);
  reader.setDecideFormatFromContent(true);
  reader.setAutoTransform(true);
  const QImage image = reader.read();
  if (image.isNull()) return failure("{}: {}", path.toStdString(), reader.errorString().toStdString());
  return image;
}

}  // namespace

BubbleCommands::BubbleCommands(BubbleEditor& editor) : QObject(&editor), m_editor(editor) {
  addBrushCommands();
  m_actions << makeSeparator(this);
  addSelectionCommands();
  m_actions << makeSeparator(this);
  addBoardCommands();
  m_actions << makeSeparator(this);
  addSwitch({"showDrops", tr("Show What a Pop &Drops"), "pop-drops", {QKeySequence("Shift+G")}}, [this](bool on) {
    m_editor.forecast().showDrops(on);
  })->setChecked(true);
  addSwitch({"showReach", tr("Show First-Shot Reac&h"), "shot-reach", {Qt::Key_G}},
            [this](bool on) { m_editor.forecast().showReach(on); });
}

QAction* BubbleCommands::add(const ActionSpec& spec, std::function<void()> run) {
  return m_actions.emplace_back(makeAction(this, spec, std::move(run)));
}

void BubbleCommands::addEdit(const ActionSpec& spec, const std::function<void()>& run) {
  add(spec, [this, run] {
    m_editor.settle();
    run();
  });
}

QAction* BubbleCommands::addSwitch(const ActionSpec& spec, const std::function<void(bool)>& set) {
  QAction* action = add(spec, [this, set, name = spec.name] { set(named(name)->isChecked()); });
  action->setCheckable(true);
  return action;
}

void BubbleCommands::addBrushCommands() {
  const auto option = [this](const ActionSpec& spec, const QString& label, bool BrushOptions::*member) {
    QAction* action = addSwitch(spec, [this, member](bool on) {
      BrushOptions options = m_editor.brush();
      options.*member = on;
      m_editor.setBrush(options);
    });
    action->setIconText(label);
    connect(&m_editor, &Editor::choiceChanged, action,
            [this, action, member] { action->setChecked(m_editor.brush().*member); });
  };
  const auto half = [this](const ActionSpec& spec, Side side) {
    addEdit(spec, [this, side] {
      m_editor.commit(tr("Mirror Half"), mirroredFrom(m_editor.saved().board, m_editor.room(), side));
    });
  };
  option({"mirror", tr("&Mirror While Painting"), "mirror-live", {Qt::Key_M}}, tr("Mirror"), &BrushOptions::mirror);
  half({"mirrorLeft", tr("Mirror the &Left Half"), "mirror-left", {QKeySequence("Shift+M")}}, Side::Left);
  half({"mirrorRight", tr("Mirror the &Right Half"), "mirror-right", {QKeySequence("Alt+M")}}, Side::Right);
  option({"mix", tr("Paint a Random Mi&x"), "colour-mix", {Qt::Key_D}}, tr("Mix"), &BrushOptions::mixing);
}

void BubbleCommands::addSelectionCommands() {
  const auto twist = [this](const ActionSpec& spec, Twist way) { add(spec, [this, way] { m_editor.twist(way); }); };
  twist({"flipAcross", tr("&Flip Horizontally"), "flip-across", {Qt::Key_X}}, Twist::FlipAcross);
  twist({"flipOver", tr("Flip &Vertically"), "flip-over", {Qt::Key_Y}}, Twist::FlipOver);
  twist({"turnLeft", tr("Rotate 60° Left"), "turn-left", {QKeySequence("Shift+Z")}}, Twist::TurnLeft);
  twist({"turnRight", tr("Rotate 60° Right"), "turn-right", {Qt::Key_Z}}, Twist::TurnRight);
  addEdit({"recolour", tr("Re&colour Selection"), {}, {Qt::Key_C}}, [this] { m_editor.selection().recolour(); });
  addEdit({"swapColours", tr("&Swap Two Colours…"), "swap-colours", {QKeySequence("Shift+C")}},
          [this] { swapKinds(); });
  addEdit({"pasteInPlace", tr("&Paste in Place"), {}, {QKeySequence("Ctrl+Shift+V")}}, [this] { paste(true); });
  add({"keepStamp", tr("&Keep as a Stamp"), "add", {QKeySequence("Ctrl+B")}}, [] {});
}

void BubbleCommands::addBoardCommands() {
  addEdit({"insertRows", tr("&Insert Two Rows"), {}, {QKeySequence("Ctrl+I")}},
          [this] { insertRows(tr("Insert Rows"), m_editor.currentRow(), 2); });
  addEdit({"removeRows", tr("Remove T&wo Rows"), {}, {QKeySequence("Ctrl+Shift+I")}},
          [this] { insertRows(tr("Remove Rows"), m_editor.currentRow(), -2); });
  addEdit({"insertTopRow", tr("&Add a Row at the Top")}, [this] { insertRows(tr("Add Top Row"), 0, 1); });
  addEdit({"removeTopRow", tr("Remove the T&op Row")}, [this] { insertRows(tr("Remove Top Row"), 0, -1); });
  addEdit({"resizeBoard", tr("Resi&ze Board…"), "resize-board", {QKeySequence("Ctrl+R")}}, [this] { resize(); });
  addEdit({"tracePicture", tr("&Trace a Picture…"), "trace-picture", {QKeySequence("Ctrl+T")}}, [this] {
    const QString patterns = "*." + QString::fromLatin1(QImageReader::supportedImageFormats().join(" *."));
    const QStringList paths = askForFiles(QApplication::activeWindow(), tr("Trace a Picture"),
                                          {tr("Pictures (%1)").arg(patterns), tr("All files (*)")});
    if (!paths.isEmpty()) trace([path = paths.front()] { return loadPicture(path); });
  });
}

QMenu* BubbleCommands::createMixMenu(QWidget* parent) {
  auto* menu = new QMenu(parent);
  // Buttons, since a menu's own items would close it after each colour.
  auto* colours = new ButtonRow;
  colours->setObjectName("mixColours");
  auto* row = new QHBoxLayout(colours);
  row->setContentsMargins(2, 2, 2, 2);
  row->setSpacing(3);
  for (int colour = 0; colour < kColourCount; ++colour) {
    const ColourSet bit = setOf(kindAt(colour));
    QToolButton* button = iconButton(iconOf(kindAt(colour)), titleOf(kindAt(colour)), 24);
    button->setCheckable(true);
    button->setChecked((m_editor.brush().mix & bit) != 0);
    row->addWidget(button);
    connect(button, &QToolButton::clicked, this, [this, button, bit] {
      BrushOptions options = m_editor.brush();
      if (options.mix != bit) options.mix ^= bit;
      options.mixing = true;
      m_editor.setBrush(options);
      button->setChecked((options.mix & bit) != 0);
    });
  }
  auto* holder = new QWidgetAction(menu);
  holder->setDefaultWidget(colours);
  menu->addAction(holder);
  connect(
      menu, &QMenu::aboutToShow, this, [row] { row->itemAt(0)->widget()->setFocus(Qt::TabFocusReason); },
      Qt::QueuedConnection);
  return menu;
}

QWidget* BubbleCommands::createBar() {
  QToolBar* bar = smallToolBar();
  bar->setAccessibleName(tr("Board commands"));
  const auto addGroup = [&](std::initializer_list<const char*> names) {
    if (!bar->actions().isEmpty()) bar->addSeparator();
    for (const char* name : names) bar->addAction(named(name));
  };
  const auto addMenu = [&](const char* picture, const QString& tip, QMenu* menu) {
    QToolButton* button = iconButton(icon(picture), tip, bar->iconSize().width());
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    bar->addWidget(button);
  };
  addGroup({"mirror", "mirrorLeft", "mirrorRight"});
  addGroup({"mix"});
  addMenu("chevron-down", tr("Colours of the Mix"), createMixMenu(bar));
  addGroup({"flipAcross", "flipOver", "turnLeft", "turnRight", "swapColours"});
  bar->addSeparator();
  auto* rows = new QMenu(bar);
  rows->addActions({named("insertRows"), named("removeRows"), named("insertTopRow"), named("removeTopRow")});
  addMenu("board-rows", tr("Insert or Remove Rows"), rows);
  bar->addActions({named("resizeBoard"), named("tracePicture")});
  addGroup({"showDrops", "showReach"});
  for (const char* name : {"mirror", "mix"})
    static_cast<QToolButton*>(bar->widgetForAction(named(name)))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  for (QToolButton* button : bar->findChildren<QToolButton*>()) button->setFocusPolicy(Qt::TabFocus);
  return bar;
}

void BubbleCommands::perform(EditCommand command) {
  m_editor.loseFocus();
  SelectionEditor& selection = m_editor.selection();
  if (command == EditCommand::Copy) copy();
  if (command == EditCommand::Cut && copy()) selection.erase(tr("Cut"));
  if (command == EditCommand::Delete) selection.erase(tr("Delete"));
  selection.dropTrial();
  if (command == EditCommand::Paste) paste(false);
  if (command == EditCommand::SelectAll) selection.selectAll();
  if (command == EditCommand::SelectNone) selection.clear();
}

bool BubbleCommands::copy() {
  if (!m_editor.selection().require()) return false;
  const Patch& patch = m_editor.selection().current().patch();
  if (patch.bubbleCount() == 0) {
    m_editor.say(tr("The selection holds no bubbles."));
    return false;
  }
  auto* data = new QMimeData;
  data->setText(qt(patchText(patch)));
  data->setData(kPlaceFormat, QString("%1 %2").arg(cornerOf(patch).row).arg(cornerOf(patch).half).toLatin1());
  QGuiApplication::clipboard()->setMimeData(data);
  m_editor.say(tr("%Ln bubble(s) copied as rows of text.", nullptr, patch.bubbleCount()));
  return true;
}

void BubbleCommands::paste(bool inPlace) {
  constexpr std::size_t kQuickBytes = 50'000;
  const QMimeData* data = QGuiApplication::clipboard()->mimeData();
  if (data == nullptr) return;
  // On an empty board, anywhere but in place would leave the bubbles hanging from nothing.
  const std::optional<Hex> middle =
      inPlace || m_editor.saved().board.bubbleCount() == 0 ? std::nullopt : m_editor.aim();
  const QList<QByteArray> place = data->data(kPlaceFormat).split(' ');
  const std::optional<Hex> corner =
      place.size() == 2 ? std::optional(Hex{place[0].toShort(), place[1].toShort()}) : std::nullopt;
  std::string text = data->text().toStdString();
  if (text.size() <= kQuickBytes) {
    pasteRows(readPatch(text, m_editor.room()), middle, corner);
    return;
  }
  m_loading.start([text = std::move(text), room = m_editor.room()](const KeepGoing&) { return readPatch(text, room); },
                  [this, middle, corner, level = m_editor.level()](const Result<PastedRows>& rows) {
                    if (level != m_editor.level()) {
                      m_editor.say(tr("Nothing was pasted, as the level changed while the text was being read."));
                      return;
                    }
                    m_editor.settle();
                    pasteRows(rows, middle, corner);
                  });
  emit m_editor.feedback().waiting(&m_loading, tr("Reading the clipboard"));
}

void BubbleCommands::pasteRows(const Result<PastedRows>& rows, std::optional<Hex> middle, std::optional<Hex> corner) {
  if (const QMimeData* data = QGuiApplication::clipboard()->mimeData(); !rows && data != nullptr && data->hasImage()) {
    trace([image = qvariant_cast<QImage>(data->imageData())] { return image; });
    return;
  }
  if (!rows) {
    emit m_editor.feedback().warned(tr("Nothing was pasted: %1.").arg(qt(rows.error())));
    return;
  }
  Hex step = middle ? *middle - rows->patch.middle() : corner ? *corner - cornerOf(rows->patch) : Hex();
  if (!isOnLattice(m_editor.room().grid, rows->patch.middle() + step)) ++step.half;
  m_editor.selection().paste(rows->patch.movedBy(step));
  if (rows->skippedLines > 0) m_editor.say(tr("Lines left out as not being rows: %1.").arg(rows->skippedLines));
}

void BubbleCommands::insertRows(const QString& action, int row, int count) {
  Result<BubbleLevel> edited = withRowsInserted(m_editor.saved(), row, count);
  if (!edited) {
    m_editor.say(qt(edited.error()) + '.');
  } else if (row >= m_editor.saved().board.usedRows() && count % 2 == 0) {
    m_editor.say(tr("No bubble is in row %1 or below. Point at a row, or click it, first.").arg(row));
  } else {
    QString remark = (count > 0 ? tr("Inserted at row %1.") : tr("Removed from row %1.")).arg(row);
    if (edited->shape.height != m_editor.saved().shape.height)
      remark += ' ' + tr("The height is now %1.").arg(edited->shape.height);
    m_editor.selection().clear();
    m_editor.commit(action, std::move(*edited));
    m_editor.say(remark);
  }
}

void BubbleCommands::swapKinds() {
  const LevelPtr level = m_editor.level();
  const Board& board = asBubble(*level).board;
  const Room room = m_editor.room();
  const Patch chosen = m_editor.selection().current().patch();
  const Kind first = kindAt(m_editor.swatch() == kMarkSwatch ? 0 : m_editor.swatch());
  Kind second = unmarked(board.at(placeOf(m_editor.aim().value_or(Hex{-1, 0}))));
  if (second == Kind::Empty || second == first) second = kindAt(first == Kind::Red ? 1 : 0);
  const auto swapped = [level, room, chosen](Kind one, Kind other) {
    const BubbleLevel& before = asBubble(*level);
    return chosen.isEmpty()
               ? withKindsSwapped(before, one, other)
               : withBoard(before, withKindsSwapped(before.board, room, cellsOf(room, chosen), one, other));
  };
  if (auto edited = askToSwap(asBubble(*level), first, second, swapped); edited && level == m_editor.level())
    m_editor.commit(tr("Swap Colours"), std::move(*edited));
}

// The file may be reloaded while a dialog is open, and its answer is then for a level that has gone.
void BubbleCommands::resize() {
  const LevelPtr level = m_editor.level();
  if (auto edited = askToResize(asBubble(*level)); edited && level == m_editor.level())
    m_editor.commit(tr("Resize Board"), std::move(*edited));
}

void BubbleCommands::trace(const std::function<Result<QImage>()>& load) {
  const auto ask = [this, level = m_editor.level()](const Result<Picture>& picture) {
    if (!picture) {
      emit m_editor.feedback().failed(tr("The picture could not be read."), qt(picture.error()));
    } else if (level == m_editor.level()) {
      if (auto edited = askToTrace(asBubble(*level), *picture); edited && level == m_editor.level())
        m_editor.commit(tr("Trace Picture"), std::move(*edited));
    }
  };
  m_loading.start([load](const KeepGoing&) { return load().map(pictureOf); }, ask);
  emit m_editor.feedback().waiting(&m_loading, tr("Reading the picture"));
}

}  // namespace levelscope::bubble
