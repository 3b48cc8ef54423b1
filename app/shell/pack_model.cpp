#include "app/shell/pack_model.h"

#include "app/look/qt_text.h"

namespace levelscope {
namespace {

/// Laying out more of a name or a description than anyone could see would only hold up the window.
constexpr std::size_t kLongestShownText = 2000;

}  // namespace

QString levelTitle(const Level& level, int index) {
  return level.info.name.empty() ? PackModel::tr("Level %1").arg(index + 1)
                                 : qt(std::string_view(level.info.name).substr(0, kLongestShownText)).simplified();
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
    return plainToolTip(
        (index.data().toString() + '\n' + qt(level.info.description.substr(0, kLongestShownText))).trimmed());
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

}  // namespace levelscope
