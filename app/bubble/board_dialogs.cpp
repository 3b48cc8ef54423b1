#include "app/bubble/board_dialogs.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

#include "app/bubble/patch_painter.h"
#include "app/widgets/job.h"
#include "app/widgets/small_widgets.h"
#include "core/bubble/board_edits.h"

namespace levelscope::bubble {
namespace {

/// A form beside a picture of the level that it would make.
class PreviewDialog final : public QDialog {
  Q_DECLARE_TR_FUNCTIONS(PreviewDialog)

 public:
  struct Proposal {
    BubbleLevel level;
    QString note{};
    Patch bubbles{};  ///< Those outside the board are shown as cut.
  };

  /// Owns all that it needs, so that a large board can leave it to a worker.
  using Work = std::function<Proposal()>;

  PreviewDialog(const BubbleLevel& level, const QString& title, const QString& verb)
      : QDialog(QApplication::activeWindow()), m_inBackground(level.board.grid().cellCount() > kQuickCells) {
    setWindowTitle(title);
    m_picture->setFixedSize(340, 380);
    m_picture->setAccessibleName(tr("Preview"));
    m_note->setMinimumWidth(230);
    QDialogButtonBox* buttons = dialogButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(verb);
    QVBoxLayout* side = column(nullptr, 0, 10);
    side->addLayout(m_form);
    side->addWidget(m_note);
    side->addStretch();
    side->addWidget(buttons);
    auto* row = new QHBoxLayout(this);
    row->setSpacing(14);
    row->setSizeConstraint(QLayout::SetFixedSize);
    row->addWidget(m_picture);
    row->addLayout(side);
  }

  QSpinBox* addNumber(const char* name, const QString& label, int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    return addField(name, label, box, &QSpinBox::valueChanged);
  }

  template <class Field>
  Field* addField(const char* name, const QString& label, Field* field, auto changed) {
    field->setObjectName(name);
    field->setAccessibleName(label);
    m_form->addRow(label, field);
    if (m_form->rowCount() == 1) field->setFocus();
    connect(field, changed, this, [this] { refresh(); });
    return field;
  }

  /// `read` turns the form as it stands into work.
  std::optional<BubbleLevel> ask(std::function<Work()> read) {
    m_read = std::move(read);
    refresh();
    return exec() == Accepted ? std::optional(m_proposal.level) : std::nullopt;
  }

  void accept() override {
    m_accepting = true;
    if (!m_job.isRunning()) QDialog::accept();
  }

 private:
  static constexpr int kQuickCells = 20'000;

  void refresh() {
    m_accepting = false;
    if (!m_inBackground) {
      present(m_read()());
      return;
    }
    m_note->setText(tr("Working…"));
    m_job.start([work = m_read()](const KeepGoing&) { return work(); },
                [this](Proposal proposal) {
                  present(std::move(proposal));
                  if (m_accepting) QDialog::accept();
                });
  }

  void present(Proposal proposal) {
    m_proposal = std::move(proposal);
    const BubbleLevel& level = m_proposal.level;
    const QRectF world =
        fieldOf(level) | (m_proposal.bubbles.isEmpty() ? QRectF() : worldOf(m_proposal.bubbles.bounds()));
    const auto draw = [&](const Surface& surface) {
      surface.painter.fillRect(surface.view.screen(), Theme::current().canvas);
      paintField(surface, level, level.shape.height);
      paintBoard(surface, level.board, level.shape.height);
      paintCut(surface, roomOf(level), m_proposal.bubbles, {});
    };
    m_picture->setPixmap(
        QPixmap::fromImage(paintPicture(Viewport::fitting(world, m_picture->size(), 10), devicePixelRatio(), draw)));
    m_note->setText(m_proposal.note);
  }

  QLabel* m_picture = new QLabel;
  QFormLayout* m_form = new QFormLayout;
  QLabel* m_note = plainLabel({}, "quiet");
  std::function<Work()> m_read;
  Proposal m_proposal;
  bool m_inBackground;
  bool m_accepting = false;
  Job m_job;
};

}  // namespace

std::optional<BubbleLevel> askToResize(const BubbleLevel& level) {
  PreviewDialog dialog(level, PreviewDialog::tr("Resize Board"), PreviewDialog::tr("Resize"));
  auto* columns = dialog.addNumber("newColumns", PreviewDialog::tr("Columns"), 2, kMostColumns, level.shape.columns);
  auto* height = dialog.addNumber("newHeight", PreviewDialog::tr("Height"), 1, kMostRows, roomOf(level).rows);
  auto* anchor = new QComboBox;
  anchor->addItems({PreviewDialog::tr("At the left"), PreviewDialog::tr("Centred"), PreviewDialog::tr("At the right")});
  anchor->setCurrentIndex(static_cast<int>(Anchor::Centre));
  dialog.addField("anchor", PreviewDialog::tr("Keep bubbles"), anchor, &QComboBox::currentIndexChanged);
  return dialog.ask([&] {
    return
        [level, size = QSize(columns->value(), height->value()), side = static_cast<Anchor>(anchor->currentIndex())] {
          Resized result = resized(level, size.width(), size.height(), side);
          const bool fits = level.board.bubbleCount() == result.level.board.bubbleCount();
          return PreviewDialog::Proposal{
              std::move(result.level),
              fits ? PreviewDialog::tr("Every bubble fits.") : PreviewDialog::tr("Not every bubble fits."),
              std::move(result.bubbles)};
        };
  });
}

std::optional<BubbleLevel> askToSwap(const BubbleLevel& level, Kind first, Kind second,
                                     const std::function<BubbleLevel(Kind, Kind)>& swapped) {
  PreviewDialog dialog(level, PreviewDialog::tr("Swap Two Colours"), PreviewDialog::tr("Swap"));
  const auto addKinds = [&](const char* name, const QString& label, Kind chosen) {
    auto* box = new QComboBox;
    for (int index = 0; index < kKindCount; ++index) box->addItem(iconOf(kindAt(index)), titleOf(kindAt(index)));
    box->setMaxVisibleItems(kKindCount);
    box->setCurrentIndex(indexOf(chosen));
    return dialog.addField(name, label, box, &QComboBox::currentIndexChanged);
  };
  const QComboBox* one = addKinds("firstKind", PreviewDialog::tr("Swap"), first);
  const QComboBox* other = addKinds("secondKind", PreviewDialog::tr("With"), second);
  return dialog.ask([&] {
    return [swapped, kinds = std::pair(kindAt(one->currentIndex()), kindAt(other->currentIndex()))] {
      return PreviewDialog::Proposal{
          swapped(kinds.first, kinds.second),
          PreviewDialog::tr("Within the selection. With none, on the whole board and in the queue and palette.")};
    };
  });
}

std::optional<BubbleLevel> askToTrace(const BubbleLevel& level, const Picture& picture) {
  const Grid grid = level.shape.grid();
  std::array<std::uint32_t, kColourCount> looks{};
  for (int colour = 0; colour < kColourCount; ++colour) looks[colour] = colourOf(kindAt(colour)).rgb();
  const auto rowsAtFullWidth = static_cast<int>(std::ceil(grid.width() * picture.height / picture.width / kRowHeight));

  PreviewDialog dialog(level, PreviewDialog::tr("Trace a Picture"), PreviewDialog::tr("Trace"));
  auto* colours = dialog.addNumber("traceColours", PreviewDialog::tr("Colours"), 1, kColourCount, Tracing().colours);
  auto* rows = dialog.addNumber("traceRows", PreviewDialog::tr("Rows"), 1, level.shape.height,
                                std::min(rowsAtFullWidth, level.shape.height * 3 / 4));
  auto* background = new QCheckBox(PreviewDialog::tr("Leave empty"));
  background->setChecked(true);
  dialog.addField("traceBackground", PreviewDialog::tr("Background"), background, &QCheckBox::toggled);
  const auto kept = std::make_shared<const Picture>(picture);
  return dialog.ask([&] {
    return [level, kept, grid, looks, tracing = Tracing{colours->value(), rows->value(), background->isChecked()}] {
      const Board board = tracePicture(*kept, grid, tracing, looks);
      const QString note = PreviewDialog::tr(
          "%Ln bubble(s) in %1 of the colours will replace the board. A wider board shows more detail.", nullptr,
          board.bubbleCount());
      return PreviewDialog::Proposal{withBoard(level, board), note.arg(std::popcount(board.colours()))};
    };
  });
}

Picture pictureOf(const QImage& image) {
  constexpr QSize kLargest(2 * kMostColumns, kMostRows);
  if (image.isNull()) return {1, 1, {0}};
  const QSize size = image.size().scaled(image.size().boundedTo(kLargest), Qt::KeepAspectRatio).expandedTo({1, 1});
  const QImage small =
      image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).convertToFormat(QImage::Format_ARGB32);
  const auto* pixels = reinterpret_cast<const QRgb*>(small.constBits());
  return {small.width(), small.height(), {pixels, pixels + small.width() * small.height()}};
}

}  // namespace levelscope::bubble
