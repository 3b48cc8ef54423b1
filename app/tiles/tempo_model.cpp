#include "app/tiles/tempo_model.h"

#include "app/look/qt_text.h"
#include "app/tiles/chart_painter.h"
#include "core/base/text.h"
#include "core/tiles/chart_edits.h"

namespace levelscope::tiles {

void TempoModel::setTempo(const TempoMap& tempo) {
  if (tempo == m_tempo) return;
  const bool resized = tempo.events().size() != m_tempo.events().size();
  if (resized) beginResetModel();
  m_tempo = tempo;
  if (resized) {
    endResetModel();
  } else {
    emit dataChanged(index(0, 0), index(rowCount({}) - 1, Count - 1));
  }
}

int TempoModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(m_tempo.events().size());
}

QVariant TempoModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
  return QStringList{tr("Change"), tr("Value"), tr("Beat"), tr("Bar"), tr("Time")}.value(section);
}

QVariant TempoModel::data(const QModelIndex& index, int role) const {
  const TempoEvent& event = m_tempo.events()[index.row()];
  if (role == Qt::ToolTipRole && flags(index).testFlag(Qt::ItemIsEditable))
    return tr("Double-click or press F2 to change it");
  if (role != Qt::DisplayRole && role != Qt::EditRole) return {};
  switch (index.column()) {
    case Kind:
      return kindName(event.kind);
    case Value:
      return role == Qt::EditRole ? QString::number(event.value, 'f', QLocale::FloatingPointShortest) : amountOf(event);
    case Beats:
      return qt(event.beat.text());
    case Bar:
      return qt(barAndBeat(event.beat));
    default:
      return qt(clockText(m_tempo.msAt(event.beat)));
  }
}

Qt::ItemFlags TempoModel::flags(const QModelIndex& index) const {
  const bool editable = index.column() == Value || (index.column() == Beats && index.row() > 0);
  return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, editable);
}

bool TempoModel::setData(const QModelIndex& index, const QVariant& value, int role) {
  if (role != Qt::EditRole || value == data(index, role)) return false;
  TempoEvent event = m_tempo.events()[index.row()];
  // No number here needs a mark for thousands, so a comma is a decimal one.
  const QString typed = value.toString().trimmed().replace(',', '.');
  const QString quoted = qt(excerpt(value.toString().toStdString()));
  if (index.column() == Beats) {
    const std::optional<Beat> beat = Beat::parse(typed.toStdString());
    if (!beat || *beat < Beat{} || !beat->inRange()) {
      emit refused(tr("'%1' is not a beat from 0 on, such as 16, 16.5 or 16 1/3.").arg(quoted));
      return false;
    }
    event.beat = *beat;
  } else {
    const double most = event.kind == TempoEvent::Kind::Tempo  ? kFastestBpm
                        : event.kind == TempoEvent::Kind::Warp ? static_cast<double>(Beat::kMost)
                                                               : kLatestMs;
    event.value = typed.toDouble();
    if (std::isnan(event.value) || event.value < kSlowestBpm || event.value > most) {
      emit refused(tr("'%1' is not a number from %2 to %3.")
                       .arg(quoted, QLocale().toString(kSlowestBpm), QLocale().toString(most, 'f', 0)));
      return false;
    }
  }
  emit edited(withEvent(m_tempo, event, index.row()), event);
  return true;
}

}  // namespace levelscope::tiles
