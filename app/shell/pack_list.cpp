#include "app/shell/pack_list.h"

#include <QLineEdit>

#include "app/game/game_ui.h"
#include "app/look/qt_text.h"

namespace levelscope {
namespace {

constexpr QSize kThumbnailSize(68, 58);
constexpr int kPackRowInset = 5;

}  // namespace

QString levelTitle(const Level& level, int index) {
  return level.info.name.empty() ? PackModel::tr("Level %1").arg(index + 1) : qt(level.info.name).simplified();
}

bool matchesFilter(const Level& level, int index, const QStringList& words) {
  return std::ranges::all_of(words, [&](const QString& word) {
    const auto fits = [&](const std::string& tag) {
      return word.startsWith('#') ? qt(tag).compare(QStringView(word).mid(1), Qt::CaseInsensitive) == 0
                                  : qt(tag).contains(word, Qt::CaseInsensitive);
    };
    return levelTitle(level, index).contains(word, Qt::CaseInsensitive) || std::ranges::any_of(level.info.tags, fits);
  });
}

PackModel::PackModel(Workspace& workspace) : m_workspace(workspace) {
  connect(&workspace, &Workspace::packChanged, this, &PackModel::refill);
  connect(&workspace, &Workspace::levelEdited, this, [this] {
    const QModelIndex edited = rowOf(m_workspace.current()->currentIndex());
    const Document& document = *m_workspace.current();
    // A level that has stopped matching stays, so that it does not vanish while it is being renamed.
    if (edited.isValid()) {
      emit dataChanged(edited, edited);
    } else if (matchesFilter(*document.level(), document.currentIndex(), m_words)) {
      refill();
    }
  });
}

void PackModel::setFilter(const QString& text) {
  m_words = text.simplified().split(' ', Qt::SkipEmptyParts);
  refill();
}

void PackModel::refill() {
  beginResetModel();
  m_rows.clear();
  const Document* document = m_workspace.current();
  for (int index = 0; document != nullptr && index < std::ssize(document->pack().levels); ++index) {
    if (matchesFilter(*document->pack().levels[index], index, m_words)) m_rows.push_back(index);
  }
  endResetModel();
}

QModelIndex PackModel::rowOf(int packIndex) const {
  const auto found = std::ranges::lower_bound(m_rows, packIndex);
  return found != m_rows.end() && *found == packIndex ? index(static_cast<int>(found - m_rows.begin())) : QModelIndex();
}

int PackModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

Qt::ItemFlags PackModel::flags(const QModelIndex& index) const {
  return QAbstractListModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid());
}

QVariant PackModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const Level& level = *levelAt(index.row());
  if (role == Qt::EditRole) return qt(level.info.name);
  if (role == Qt::DisplayRole) return levelTitle(level, m_rows[index.row()]);
  if (role == Qt::ToolTipRole)
    return plainToolTip((index.data().toString() + '\n' + qt(level.info.description)).trimmed());
  return {};
}

bool PackModel::setData(const QModelIndex& index, const QVariant& value, int role) {
  if (!index.isValid() || role != Qt::EditRole || value == index.data(role)) return false;
  const std::shared_ptr<Level> renamed = levelAt(index.row())->copy();
  renamed->info.name = value.toString().toStdString();
  m_workspace.current()->setCurrentIndex(m_rows[index.row()]);
  m_workspace.current()->editLevel(tr("Rename Level"), renamed);
  return true;
}

QSize PackDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const {
  return kThumbnailSize + QSize(60, 2 * kPackRowInset);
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
  const auto& model = static_cast<const PackModel&>(*index.model());
  const LevelPtr& level = model.levelAt(index.row());
  const QRect row = option.rect.adjusted(4, 1, -4, -1);
  painter->save();
  painter->setRenderHint(QPainter::Antialiasing);
  if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
    painter->setPen(Qt::NoPen);
    painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? theme.selection : theme.hover);
    painter->drawRoundedRect(row, 8, 8);
  }
  const QRect picture(row.topLeft() + QPoint(4, kPackRowInset - 1), kThumbnailSize);
  painter->drawImage(picture.topLeft(), thumbnail(level, painter->device()->devicePixelRatio()));
  QRect line(picture.right() + 10, row.center().y() - (level->info.tags.empty() ? 16 : 25),
             row.right() - picture.right() - 12, 17);
  const auto write = [&](const QString& text, const QFont& font, const QColor& colour) {
    painter->setFont(font);
    painter->setPen(colour);
    painter->drawText(line, Qt::AlignVCenter, painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
    line.translate(0, line.height());
  };
  write(index.data().toString(), interfaceFont(13, QFont::Medium), theme.text);
  const QString summary = qt(level->game().summary(*level));
  write(level->info.name.empty() ? summary
                                 : QString("%1 · %2").arg(QString::number(model.packIndexAt(index.row()) + 1), summary),
        interfaceFont(11), theme.dimText);
  if (!level->info.tags.empty())
    write(qt(fmt::format("#{}", fmt::join(level->info.tags, " #"))).simplified(), interfaceFont(11), theme.accent);
  if (m_badge) m_badge(*painter, picture, level);
  painter->restore();
}

QWidget* PackDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& /*index*/) const {
  auto* line = new QLineEdit(parent);
  line->setObjectName("levelName");
  line->setMaxLength(std::numeric_limits<int>::max());
  return line;
}

void PackDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& /*index*/) const {
  editor->setGeometry(option.rect.adjusted(kThumbnailSize.width() + 11, 10, -7, -34));
}

}  // namespace levelscope
