#pragma once

#include <QAbstractTableModel>

#include "core/tiles/tempo_map.h"

namespace levelscope::tiles {

/// A tempo map's events as a table. It changes nothing itself, but says what map a typed value asks for.
class TempoModel : public QAbstractTableModel {
  Q_OBJECT

 public:
  enum Column : std::uint8_t { Kind, Value, Beats, Bar, Time, Count };

  void setTempo(const TempoMap& tempo);

  int rowCount(const QModelIndex& parent) const override;
  int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : Count; }
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  Qt::ItemFlags flags(const QModelIndex& index) const override;
  bool setData(const QModelIndex& index, const QVariant& value, int role) override;

 signals:
  void edited(const levelscope::tiles::TempoMap& tempo, const levelscope::tiles::TempoEvent& event);
  void refused(const QString& reason);

 private:
  TempoMap m_tempo;
};

}  // namespace levelscope::tiles
