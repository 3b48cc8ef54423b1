#include "app/shell/pack_delegate.h"

#include <QLineEdit>

#include "app/game/game_ui.h"
#include "app/look/qt_text.h"
#include "app/shell/pack_model.h"

namespace levelscope {
namespace {

constexpr QSize kThumbnailSize(68, 58);
constexpr int kPackRowInset = 5;
/// What thumbnails may add to one repaint.
constexpr std::chrono::milliseconds kThumbnailBudget(4);
constexpr int kLullMs = 150;

}  // namespace

PackDelegate::PackDelegate() {
  m_rest.setSingleShot(true);
  connect(&m_rest, &QTimer::timeout, this, [this] {
    m_spent = {};
    m_rested = true;
    if (std::exchange(m_behind, false)) emit thumbnailsWanted();
  });
}

QSize PackDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const {
  return kThumbnailSize + QSize(60, 2 * kPackRowInset);
}

PackDelegate::Thumbnail PackDelegate::thumbnail(const LevelPtr& level, int row, double pixelRatio) const {
  const Thumbnail* cached = m_thumbnails[level.get()];
  if (cached != nullptr && cached->level.lock() == level && cached->image.devicePixelRatio() == pixelRatio) {
    if (row == m_editedRow) m_beforeEdit = *cached;
    return *cached;
  }
  // A large level keeps its old picture until there is a lull in its edits.
  if (row == m_editedRow && !m_rested && m_beforeEdit.cost > kThumbnailBudget / 4) {
    m_behind = true;
    return m_beforeEdit;
  }
  if (!m_rest.isActive()) m_rest.start(0);
  if (m_spent > kThumbnailBudget) {
    m_behind = true;
    return {};
  }
  const auto start = std::chrono::steady_clock::now();
  Thumbnail made{level, thumbnailOf(level, kThumbnailSize, pixelRatio), qt(level->game().summary(*level))};
  made.cost = std::chrono::steady_clock::now() - start;
  m_spent += made.cost;
  m_thumbnails.insert(level.get(), new Thumbnail(made));
  if (row == m_editedRow) m_beforeEdit = made;
  return made;
}

void PackDelegate::noteEdit() {
  m_rested = false;
  m_rest.start(kLullMs);
}

void PackDelegate::setEditedRow(int row) {
  m_editedRow = row;
  m_beforeEdit = {};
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
  const Thumbnail shown = thumbnail(level, index.row(), painter->device()->devicePixelRatio());
  painter->setPen(Qt::NoPen);
  painter->setBrush(ink::kNight);
  shown.image.isNull() ? painter->drawRoundedRect(picture, 6, 6) : painter->drawImage(picture.topLeft(), shown.image);
  QRect line(picture.right() + 10, row.center().y() - (level->info.tags.empty() ? 16 : 25),
             row.right() - picture.right() - 12, 17);
  const auto write = [&](const QString& text, const QFont& font, const QColor& colour) {
    painter->setFont(font);
    painter->setPen(colour);
    painter->drawText(line, Qt::AlignVCenter, painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
    line.translate(0, line.height());
  };
  write(index.data().toString(), interfaceFont(13, QFont::Medium), theme.text);
  write(level->info.name.empty()
            ? shown.summary
            : QString("%1 · %2").arg(QString::number(model.packIndexAt(index.row()) + 1), shown.summary),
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
  line->setAccessibleName(tr("Level name"));
  line->setMaxLength(std::numeric_limits<int>::max());
  return line;
}

void PackDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& /*index*/) const {
  editor->setGeometry(option.rect.adjusted(kThumbnailSize.width() + 11, 10, -7, -34));
}

}  // namespace levelscope
