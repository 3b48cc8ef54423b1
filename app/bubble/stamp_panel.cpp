#include "app/bubble/stamp_panel.h"

#include <QDateTime>
#include <QSettings>
#include <QUuid>

#include "app/bubble/bubble_editor.h"
#include "app/bubble/patch_painter.h"
#include "app/look/icons.h"
#include "app/look/qt_text.h"
#include "app/widgets/small_widgets.h"
#include "core/bubble/patch_text.h"

namespace levelscope::bubble {
namespace {

constexpr auto kStampsGroup = "bubbleStamps";
constexpr int kMostStampCells = 20'000;

QString settingOfStamp(const QString& key, const char* part) {
  return QString("%1/%2/%3").arg(kStampsGroup, key, part);
}
QString keyOfStamp(const QListWidgetItem& item) { return item.data(Qt::UserRole).toString(); }

void paintStampIn(QPainter& painter, const QRectF& rect, const Patch& stamp) {
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(0x141a29));
  painter.drawRoundedRect(rect, rect.height() / 10, rect.height() / 10);
  if (stamp.isEmpty()) return;
  Viewport view = Viewport::fitting(worldOf(stamp.bubbleBounds()), rect.size(), rect.height() / 12);
  view.scale = std::min(view.scale, rect.height() / 2.5);
  paintPatch({painter, view}, stamp, 1, [](Hex, Kind kind) { return kind; });
}

}  // namespace

StampPanel::StampPanel(BubbleEditor& editor, QAction* keep)
    : m_editor(editor),
      m_advice(plainLabel(tr("No stamps yet. Right-drag over some bubbles, or select them, then click + to keep them "
                             "here for any level."),
                          "quiet")) {
  setWindowTitle(tr("Stamps"));
  setProperty("secondary", true);
  m_advice->setAlignment(Qt::AlignCenter);
  m_advice->setMargin(12);
  m_list->setObjectName("stamps");
  m_list->setAccessibleName(tr("Stamps"));
  m_list->setViewMode(QListView::IconMode);
  m_list->setMovement(QListView::Static);
  m_list->setResizeMode(QListView::Adjust);
  m_list->setIconSize({72, 52});
  m_list->setGridSize({92, 84});
  m_list->setUniformItemSizes(true);
  m_list->setFocusPolicy(Qt::TabFocus);
  m_list->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
  m_itemActions = {makeAction(this, {"renameStamp", tr("Rename Stamp"), "edit"},
                              [this] { m_list->editItem(m_list->currentItem()); }),
                   makeAction(this, {"deleteStamp", tr("Delete Stamp"), "delete"}, [this] { removeStamp(); })};
  m_list->addActions(m_itemActions);
  m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
  QToolBar* bar = smallToolBar(QList{keep} + m_itemActions);
  bar->setOrientation(Qt::Vertical);
  bar->setAccessibleName(tr("Stamp commands"));
  auto* row = new QHBoxLayout;
  row->addWidget(bar);
  row->addWidget(m_list, 1);
  row->addWidget(m_advice, 1);
  column(this)->addLayout(row);

  connect(keep, &QAction::triggered, this, &StampPanel::keepStamp);
  connect(m_list, &QListWidget::itemClicked, this, &StampPanel::hold);
  connect(m_list, &QListWidget::itemActivated, this, &StampPanel::hold);
  connect(m_list, &QListWidget::currentRowChanged, this, [this](int current) {
    for (QAction* action : std::as_const(m_itemActions)) action->setEnabled(current >= 0);
  });
  connect(m_list, &QListWidget::itemChanged, this, [](const QListWidgetItem* item) {
    QSettings().setValue(settingOfStamp(keyOfStamp(*item), "name"), item->text());
  });
}

void StampPanel::showEvent(QShowEvent* /*event*/) { reload(); }

Patch StampPanel::stampOf(const QString& key) const {
  const QString text = QSettings().value(settingOfStamp(key, "rows")).toString();
  return readPatch(text.toStdString(), m_editor.room()).value_or(PastedRows()).patch;
}

void StampPanel::reload() {
  m_list->clear();
  QSettings settings;
  settings.beginGroup(kStampsGroup);
  QStringList keys = settings.childGroups();
  keys.sort();
  for (const QString& key : std::as_const(keys)) {
    // Read when first in sight, and only once.
    const auto draw = [this, key, stamp = std::make_shared<Patch>()](QPainter& painter, const QRectF& rect) {
      if (stamp->isEmpty()) *stamp = stampOf(key);
      paintStampIn(painter, rect, *stamp);
    };
    auto* item = new QListWidgetItem(paintedIcon(draw), settings.value(key + "/name").toString());
    item->setData(Qt::UserRole, key);
    item->setFlags(item->flags() | Qt::ItemIsEditable);
    item->setSizeHint(m_list->gridSize() - QSize(4, 4));
    m_list->addItem(item);
  }
  m_list->setHidden(keys.isEmpty());
  m_advice->setVisible(keys.isEmpty());
  for (QAction* action : std::as_const(m_itemActions)) action->setEnabled(false);
}

void StampPanel::keepStamp() {
  const Patch& stamp = m_editor.stamp().isEmpty() ? m_editor.selection().current().patch() : m_editor.stamp();
  const Bounds& box = stamp.bounds();
  if (stamp.bubbleCount() == 0) {
    m_editor.say(tr("Right-drag over some bubbles, or select them, first."));
    return;
  }
  if (box.area() > kMostStampCells || box.right - box.left >= 2 * kMostColumns) {
    m_editor.say(
        tr("The library takes stamps of up to %L1 cells and %2 columns.").arg(kMostStampCells).arg(kMostColumns));
    return;
  }
  reload();
  int number = m_list->count() + 1;
  while (!m_list->findItems(tr("Stamp %1").arg(number), Qt::MatchExactly).isEmpty()) ++number;
  const QString key =
      QString::number(QDateTime::currentMSecsSinceEpoch()) + '-' + QUuid::createUuid().toString(QUuid::Id128).left(6);
  QSettings settings;
  settings.setValue(settingOfStamp(key, "name"), tr("Stamp %1").arg(number));
  settings.setValue(settingOfStamp(key, "rows"), qt(patchText(stamp)));
  settings.sync();
  reload();
  m_list->setCurrentRow(m_list->count() - 1);
  if (settings.status() == QSettings::NoError) {
    m_editor.say(tr("Kept as “%1” in the Stamps panel.").arg(tr("Stamp %1").arg(number)));
  } else {
    emit m_editor.feedback().alerted(
        tr("The stamp will last only until you quit: %1 could not be written.").arg(settings.fileName()));
  }
}

void StampPanel::removeStamp() {
  const QListWidgetItem* item = m_list->currentItem();
  if (item == nullptr) return;
  hold(item);
  m_editor.say(tr("“%1” was deleted. It is still on the brush, should you want to keep it again.").arg(item->text()));
  QSettings().remove(QString("%1/%2").arg(kStampsGroup, keyOfStamp(*item)));
  reload();
}

void StampPanel::hold(const QListWidgetItem* item) {
  m_editor.settle();
  m_editor.holdStamp(stampOf(keyOfStamp(*item)));
}

}  // namespace levelscope::bubble
