#include "app/import/midi_dialog.h"

#include <QSlider>
#include <QSpinBox>

#include "app/look/qt_text.h"
#include "app/widgets/small_widgets.h"
#include "core/base/text.h"

namespace levelscope {

MidiDialog::MidiDialog(QWidget* parent, const QString& path, std::shared_ptr<const midi::Song> song)
    : ImportDialog(
          parent, path,
          tr("Tick the tracks to play. Notes that start together become one tap, in a lane that follows the melody.")),
      m_song(std::move(song)),
      m_chosen{midi::defaultParts(*m_song)},
      m_table({tr("Track"), tr("Channel"), tr("Notes")}, static_cast<int>(m_song->parts.size()),
              [this](int row, int column, int role) { return cell(row, column, role); }) {
  QTreeView* view = m_table.createView("importTracks", {100, 70});
  view->setAccessibleName(tr("Tracks"));
  choices().addWidget(view, 1);
  connect(&m_table, &ChoiceTable::ticked, this, [this](int row, bool on) {
    if (on) {
      m_chosen.parts.insert(row);
    } else {
      m_chosen.parts.erase(row);
    }
    preview();
  });
  addThinning();
  view->setFocus();
  preview();
}

QVariant MidiDialog::cell(int row, int column, int role) const {
  const midi::Part& part = m_song->parts[row];
  if (role == Qt::CheckStateRole && column == 0) return m_chosen.parts.contains(row) ? Qt::Checked : Qt::Unchecked;
  if (role != Qt::DisplayRole) return {};
  if (column == 2) return static_cast<qlonglong>(part.notes);
  if (column == 1) return part.isDrums() ? tr("10 (drums)") : QString::number(part.channel + 1);
  const std::string& name = m_song->tracks[part.track].name;
  const QString number = QString::number(part.track + 1);
  return name.empty() ? tr("Track %1").arg(number) : tr("%1. %2").arg(number, qt(name));
}

void MidiDialog::addThinning() {
  constexpr int kWidestGapMs = 1000;
  auto* slider = new QSlider(Qt::Horizontal);
  slider->setAccessibleName(tr("Least gap between notes"));
  slider->setRange(0, kWidestGapMs);
  slider->setSingleStep(10);
  slider->setPageStep(50);
  auto* gap = new QSpinBox;
  gap->setObjectName("importLeastGap");
  gap->setAccessibleName(slider->accessibleName());
  gap->setRange(0, kWidestGapMs);
  gap->setSingleStep(10);
  gap->setSuffix(tr(" ms"));
  auto* label = new QLabel(tr("&Thin the notes"));
  label->setBuddy(gap);
  QLabel* effect = plainLabel({}, "quiet");
  const auto explain = [effect](int ms) {
    effect->setText(
        ms == 0 ? tr("Every note is kept. Set a gap to make the chart easier.")
                : tr("Notes stay at least %1 ms apart: at most %2 a second.").arg(ms).arg(qt(rounded(1000.0 / ms, 1))));
  };
  explain(0);
  connect(slider, &QSlider::valueChanged, gap, &QSpinBox::setValue);
  connect(gap, &QSpinBox::valueChanged, this, [this, slider, explain](int ms) {
    slider->setValue(ms);
    explain(ms);
    m_chosen.leastGapMs = ms;
    preview();
  });
  auto* row = new QHBoxLayout;
  row->addWidget(label);
  row->addWidget(slider, 1);
  row->addWidget(gap);
  choices().addLayout(row);
  choices().addWidget(effect);
}

void MidiDialog::preview() {
  remake([song = m_song, chosen = m_chosen] { return midi::chartsOf(*song, chosen); });
}

}  // namespace levelscope
