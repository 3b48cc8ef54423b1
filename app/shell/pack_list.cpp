#include "app/shell/pack_list.h"

#include "app/game/game_ui.h"
#include "app/look/qt_text.h"

namespace levelscope {
namespace {

constexpr QSize kThumbnailSize(68, 58);
constexpr int kInset = 5;

}  // namespace

PackModel::PackModel(Workspace& workspace) : m_workspace(workspace) {
  connect(&workspace, &Workspace::packChanged, this, [this] {
    beginResetModel();
    endResetModel();
  });
  connect(&workspace, &Workspace::levelEdited, this, [this] {
    const QModelIndex edited = index(m_workspace.current()->currentIndex());
    emit dataChanged(edited, edited);
  });
}

int PackModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() || m_workspace.current() == nullptr
             ? 0
             : static_cast<int>(m_workspace.current()->pack().levels.size());
}

QVariant PackModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const LevelInfo& info = levelAt(index.row())->info;
  const QString name = info.name.empty() ? tr("Level %1").arg(index.row() + 1) : qt(info.name);
  if (role == Qt::DisplayRole) return name.simplified();
  if (role == Qt::ToolTipRole) return plainToolTip((name + '\n' + qt(info.description)).trimmed());
  return {};
}

QSize PackDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const {
  return kThumbnailSize + QSize(60, 2 * kInset);
}

QImage PackDelegate::thumbnail(const LevelPtr& level, double pixelRatio) const {
  const Thumbnail* cached = m_thumbnails[level.get()];
  if (cached != nullptr && cached->level.lock() == level && cached->image.devicePixelRatio() == pixelRatio)
    return cached->image;
  QImage image = thumbnailOf(level, kThumbnailSize, pixelRatio);
  m_thumbnails.insert(level.get(), new Thumbnail{level, image});
  return image;
}

void PackDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
  const Theme& theme = Theme::current();
  const LevelPtr& level = static_cast<const PackModel*>(index.model())->levelAt(index.row());
  const QRect row = option.rect.adjusted(4, 1, -4, -1);
  painter->save();
  painter->setRenderHint(QPainter::Antialiasing);
  if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
    painter->setPen(Qt::NoPen);
    painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? theme.selection : theme.hover);
    painter->drawRoundedRect(row, 8, 8);
  }
  painter->drawImage(row.topLeft() + QPoint(4, kInset - 1), thumbnail(level, painter->device()->devicePixelRatio()));
  QRect line(row.left() + kThumbnailSize.width() + 13, row.center().y() - 17, row.width() - kThumbnailSize.width() - 16,
             18);
  const auto write = [&](const QString& text, const QFont& font, const QColor& colour) {
    painter->setFont(font);
    painter->setPen(colour);
    painter->drawText(line, Qt::AlignVCenter, painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
    line.translate(0, line.height());
  };
  write(index.data().toString(), interfaceFont(13, QFont::Medium), theme.text);
  const QString summary = qt(level->game().summary(*level));
  write(level->info.name.empty() ? summary : QString("%1 · %2").arg(QString::number(index.row() + 1), summary),
        interfaceFont(11), theme.dimText);
  painter->restore();
}

}  // namespace levelscope
