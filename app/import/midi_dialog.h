#pragma once

#include "app/import/choice_table.h"
#include "app/import/import_dialog.h"
#include "core/formats/midi.h"

namespace levelscope {

/// Asks which of a MIDI file's tracks become notes, and how closely those may follow each other.
class MidiDialog final : public ImportDialog {
  Q_OBJECT

 public:
  MidiDialog(QWidget* parent, const QString& path, std::shared_ptr<const midi::Song> song);

 private:
  QVariant cell(int row, int column, int role) const;
  void addThinning();
  void preview();

  std::shared_ptr<const midi::Song> m_song;
  midi::Choices m_chosen;
  ChoiceTable m_table;
};

}  // namespace levelscope
