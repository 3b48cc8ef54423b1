#include "app/import/import_dialog.h"

#include <QFileInfo>
#include <QPushButton>

#include "app/game/game_ui.h"
#include "app/look/qt_text.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

constexpr QSize kPreviewSize(340, 260);

}  // namespace

ImportDialog::ImportDialog(QWidget* parent, const QString& path, const QString& instruction)
    : QDialog(parent), m_summary(plainLabel({}, "heading")) {
  setWindowTitle(tr("Import %1").arg(QFileInfo(path).fileName()));
  m_choices->addWidget(plainLabel(instruction));
  m_picture->setFixedSize(kPreviewSize);
  m_picture->setAlignment(Qt::AlignCenter);
  m_summary->setFixedWidth(kPreviewSize.width());
  m_account->setObjectName("importAccount");
  m_account->setAccessibleName(tr("What the import drops or changes"));
  m_picture->setAccessibleName(tr("Preview"));
  m_account->setReadOnly(true);
  m_account->document()->setIndentWidth(18);
  m_account->setTabChangesFocus(true);
  m_account->setFixedWidth(kPreviewSize.width());
  m_account->setPlaceholderText(tr("Nothing is dropped or changed."));
  auto* outcome = new QVBoxLayout;
  outcome->addWidget(m_picture);
  outcome->addWidget(m_summary);
  outcome->addWidget(m_account, 1);
  auto* halves = new QHBoxLayout;
  halves->setSpacing(16);
  m_choices->setSpacing(8);
  outcome->setSpacing(8);
  halves->addLayout(m_choices, 1);
  halves->addLayout(outcome);

  QDialogButtonBox* buttons = dialogButtons(*this, QDialogButtonBox::Cancel);
  m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
  QVBoxLayout* whole = column(this, 16, 12);
  whole->addLayout(halves, 1);
  whole->addWidget(buttons);
  m_import->setDefault(true);
  resize(880, 540);
}

void ImportDialog::accept() {
  m_acceptWhenMade = m_making.isRunning();
  if (!m_acceptWhenMade && m_made) QDialog::accept();
}

void ImportDialog::remake(std::function<LoadedPack()> make) {
  m_making.start(
      [make = std::move(make), ratio = devicePixelRatioF()](const KeepGoing&) {
        Preview preview{catchRefusal(make)};
        if (!preview.made) return preview;
        const std::vector<LevelPtr>& levels = preview.made->pack.levels;
        preview.picture = thumbnailOf(levels.front(), kPreviewSize, ratio);
        preview.summary = qt(levels.front()->game().summary(*levels.front()));
        if (levels.size() > 1)
          preview.summary = tr("%1 levels; the first has %2").arg(QString::number(levels.size()), preview.summary);
        return preview;
      },
      [this](Preview preview) { present(std::move(preview)); });
}

void ImportDialog::present(Preview preview) {
  m_made = std::move(preview.made);
  m_import->setEnabled(m_made.has_value());
  m_picture->setPixmap(QPixmap::fromImage(preview.picture));
  m_summary->setText(m_made ? preview.summary : tr("Nothing to import"));
  QStringList lines;
  for (const std::string& line : m_made ? m_made->warnings : Warnings{m_made.error()}) lines << capitalised(qt(line));
  m_account->setPlainText(lines.join('\n'));
  QTextCursor all(m_account->document());
  all.select(QTextCursor::Document);
  if (!lines.isEmpty()) all.createList(QTextListFormat::ListDisc);
  if (m_acceptWhenMade) accept();
}

}  // namespace levelscope
