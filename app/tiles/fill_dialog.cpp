#include "app/tiles/fill_dialog.h"

#include <QPushButton>
#include <QRandomGenerator>

#include "app/look/qt_text.h"
#include "app/tiles/tiles_editor.h"
#include "core/base/text.h"

namespace levelscope::tiles {

FillDialog::FillDialog(TilesEditor& editor, QWidget* parent)
    : ChartDialog(editor, parent, tr("Fill a Range"), tr("Fill")) {
  constexpr int kMostSeed = 999'999'999;
  const BeatRange range = editor.workingRange(4);
  m_from->setValue(range.from.value());
  m_from->setSingleStep(kBeatsPerBar);
  m_length->setValue((range.to - range.from).value());
  m_length->setSingleStep(kBeatsPerBar);

  for (const int parts : kSnaps) m_rows->addItem(parts == 1 ? tr("Every beat") : tr("Every 1/%1 beat").arg(parts));
  m_rows->setCurrentIndex(editor.swatch());
  m_density->setRange(1, 100);
  m_density->setSingleStep(5);
  m_density->setValue(60);
  m_density->setSuffix(tr("% of the rows"));
  m_seed->setRange(0, kMostSeed);
  // Each range starts from another seed, so that two fills do not repeat one pattern.
  m_seed->setValue(static_cast<int>(
      (editor.chart().info.seed + static_cast<std::uint64_t>(std::abs(range.from.value()))) % (kMostSeed + 1U)));
  auto* another = new QPushButton(tr("Another"));
  another->setAutoDefault(false);
  connect(another, &QPushButton::clicked, this,
          [this] { m_seed->setValue(QRandomGenerator::global()->bounded(100'000)); });

  auto* seedRow = new QHBoxLayout;
  seedRow->addWidget(m_seed, 1);
  seedRow->addWidget(another);
  form().addRow(tr("&From beat"), m_from);
  form().addRow(tr("&Beats"), m_length);
  form().addRow(tr("&Rows"), m_rows);
  form().addRow(tr("&Density"), m_density);
  form().addRow(tr("Seed"), seedRow);
  form().addRow(m_outcome);
  m_outcome->setMinimumHeight(50);
  m_from->setObjectName("fillFrom");
  m_length->setObjectName("fillLength");
  m_density->setObjectName("fillDensity");
  m_seed->setObjectName("fillSeed");
  m_seed->setAccessibleName(tr("Seed"));

  for (NumberBox* box : {m_from, m_length}) connect(box, &QDoubleSpinBox::valueChanged, this, &FillDialog::refresh);
  for (QSpinBox* box : {m_density, m_seed}) connect(box, &QSpinBox::valueChanged, this, &FillDialog::refresh);
  connect(m_rows, &QComboBox::currentIndexChanged, this, &FillDialog::refresh);
  m_density->setFocus();
  refresh();
}

FillRequest FillDialog::request() const {
  // The boxes show a third of a beat as 0.333333.
  const Beat from = Beat::snapped(m_from->value(), kSnaps.back());
  return {.from = from,
          .to = withinLimits(from + Beat::snapped(m_length->value(), kSnaps.back())),
          .step = Beat::of(1, kSnaps[m_rows->currentIndex()]),
          .density = m_density->value() / 100.0,
          .seed = static_cast<std::uint64_t>(m_seed->value())};
}

ChartEdit FillDialog::edit() const { return fillRange(editor().savedChart(), request()); }

void FillDialog::refresh() {
  const ChartEdit shown = showPreview();
  const FillRequest asked = request();
  const double fromMs = editor().chart().tempo.msAt(asked.from);
  const double toMs = editor().chart().tempo.msAt(asked.to);
  const ChartFrame frame = editor().camera().frame();
  if (toMs <= editor().camera().cursorMs || fromMs > frame.topMs()) editor().setCursorMs(fromMs);
  const auto count = static_cast<int>(shown.notes.size());
  QString text = tr("%n note(s) from %1 up to %2, %3 a second.", nullptr, count)
                     .arg(qt(barAndBeat(asked.from)), qt(barAndBeat(asked.to)),
                          qt(rounded(static_cast<double>(count) * 1000 / std::max(toMs - fromMs, 1.0), 1)));
  if (shown.replaced > 0) text += ' ' + tr("They replace %n note(s).", nullptr, static_cast<int>(shown.replaced));
  m_outcome->setText(shown.level ? text : tr("This changes nothing."));
}

}  // namespace levelscope::tiles
