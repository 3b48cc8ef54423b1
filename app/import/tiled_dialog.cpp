#include "app/import/tiled_dialog.h"

#include <QFileInfo>
#include <QPainter>
#include <QToolButton>

#include "app/bubble/bubble_art.h"
#include "app/look/qt_text.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

using bubble::Kind;

constexpr int kIconSide = 28;

QImage iconOfKind(Kind kind, double ratio) {
  QImage icon(QSize(kIconSide, kIconSide) * ratio, QImage::Format_ARGB32_Premultiplied);
  icon.setDevicePixelRatio(ratio);
  icon.fill(Qt::transparent);
  QPainter painter(&icon);
  painter.setRenderHint(QPainter::Antialiasing);
  if (kind == Kind::Empty) {
    painter.setPen(QPen(Qt::gray, 1.5, Qt::DashLine));
    painter.drawEllipse(QRectF(3, 3, kIconSide - 6, kIconSide - 6));
  } else {
    bubble::paintKindIn(painter, QRectF(2, 2, kIconSide - 4, kIconSide - 4), kind);
  }
  return icon;
}

/// The colours are what is being chosen, so a selected row must not tint them.
QIcon untinted(const QImage& image) {
  const QPixmap pixmap = QPixmap::fromImage(image);
  QIcon icon(pixmap);
  icon.addPixmap(pixmap, QIcon::Selected);
  return icon;
}

/// The tiles as Tiled shows them, as far as their images are there.
std::vector<QImage> picturesOfTiles(const tiled::Import& map, double ratio, const KeepGoing& keepGoing) {
  constexpr std::size_t kMostPictures = 4096;
  std::vector<QImage> pictures;
  QString path;
  QImage sheet;
  for (const tiled::TileUse& use : map.tiles()) {
    if (pictures.size() == kMostPictures || !keepGoing(0)) break;
    if (std::exchange(path, use.image) != use.image) sheet = QFileInfo(path).isFile() ? QImage(path) : QImage();
    const QRect area = use.area.isNull() ? sheet.rect() : use.area & sheet.rect();
    QImage& picture = pictures.emplace_back();
    if (area.isEmpty()) continue;
    picture = sheet.copy(area).scaled(QSize(kIconSide - 4, kIconSide - 4) * ratio, Qt::KeepAspectRatio,
                                      Qt::SmoothTransformation);
    picture.setDevicePixelRatio(ratio);
  }
  return pictures;
}

}  // namespace

TiledDialog::TiledDialog(QWidget* parent, const QString& path, std::shared_ptr<const tiled::Import> map)
    : ImportDialog(parent, path,
                   tr("Each tile becomes a kind of bubble. To change one, select it and click a kind, or press the "
                      "kind's letter.")),
      m_map(std::move(map)),
      m_table({tr("Tile"), tr("Cells"), tr("Becomes")}, static_cast<int>(m_map->tiles().size()),
              [this](int row, int column, int role) { return cell(row, column, role); }),
      m_view(m_table.createView("importTiles", {70, 150})) {
  m_view->setAccessibleName(tr("Tiles in the map"));
  m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
  m_view->setIconSize({kIconSide, kIconSide});
  choices().addWidget(m_view, 1);
  choices().addLayout(createKindButtons());
  m_view->setFocus();
  m_loadingPictures.start([source = m_map, ratio = devicePixelRatioF()](
                              const KeepGoing& keepGoing) { return picturesOfTiles(*source, ratio, keepGoing); },
                          [this](std::vector<QImage> pictures) {
                            m_pictures = std::move(pictures);
                            m_table.refresh();
                          });
  preview();
}

QVariant TiledDialog::cell(int row, int column, int role) const {
  const tiled::TileUse& use = m_map->tiles()[row];
  const auto choice = m_chosen.find(use.key);
  const Kind kind = choice == m_chosen.end() ? use.kind : choice->second;
  if (role == Qt::DecorationRole && column == 2) return untinted(iconOfKind(kind, devicePixelRatioF()));
  if (role == Qt::DecorationRole && column == 0 && row < std::ssize(m_pictures) && !m_pictures[row].isNull())
    return untinted(m_pictures[row]);
  if (role != Qt::DisplayRole) return {};
  if (column == 1) return use.cells;
  if (column == 2) return capitalised(localised(nameOf(kind)));
  const QString id = QString::number(use.key.second);
  return use.tileset.empty() ? tr("Tile %1").arg(id) : tr("Tile %1 in %2").arg(id, qt(use.tileset).left(200));
}

QLayout* TiledDialog::createKindButtons() {
  auto* row = new QHBoxLayout;
  row->setSpacing(0);
  for (int index = 0; index <= bubble::kKindCount; ++index) {
    const Kind kind = bubble::kindAt(index);
    auto* action = new QAction(QPixmap::fromImage(iconOfKind(kind, devicePixelRatioF())),
                               capitalised(localised(nameOf(kind))), this);
    action->setShortcut(QKeySequence(letterOf(kind)));
    action->setToolTip(toolTipWithKey(action->text(), action->shortcut()));
    connect(action, &QAction::triggered, this, [this, kind] { assign(kind); });
    auto* button = new QToolButton;
    button->setObjectName("importAs-" + qt(nameOf(kind)));
    button->setDefaultAction(action);
    button->setAccessibleName(action->text());
    button->setIconSize({kIconSide, kIconSide});
    button->setFocusPolicy(Qt::NoFocus);
    row->addWidget(button);
  }
  row->addStretch();
  return row;
}

void TiledDialog::assign(Kind kind) {
  for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
    for (int row = range.top(); row <= range.bottom(); ++row) m_chosen[m_map->tiles()[row].key] = kind;
  }
  m_table.refresh();
  preview();
}

void TiledDialog::preview() {
  remake([map = m_map, chosen = m_chosen] { return map->pack(chosen); });
}

}  // namespace levelscope
