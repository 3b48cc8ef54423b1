#include "app/shell/status_line.h"

#include <QStylePainter>
#include <QToolButton>

#include "app/look/qt_text.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {

namespace {

/// Ends in an ellipsis when it does not fit.
class HintLabel final : public QLabel {
 public:
  HintLabel() {
    setObjectName("hint");
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  }

 private:
  void paintEvent(QPaintEvent* /*event*/) override {
    QStylePainter(this).drawItemText(contentsRect(), Qt::AlignVCenter, palette(), true,
                                     fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()),
                                     foregroundRole());
  }
};

}  // namespace

StatusLine::StatusLine(Modes& modes, Session& session, const Shortcuts& shortcuts, Feedback& feedback)
    : m_progressTitle(plainLabel()),
      m_cancel(makeAction(this, {"cancelWork", tr("Cancel &Background Work"), {}, {QKeySequence("Ctrl+.")}}, [this] {
        showProgress();
        if (!m_waits.empty()) m_waits.back().job->cancel();
        showProgress();
      })) {
  m_cancel->setEnabled(false);
  setSizeGripEnabled(false);
  QLabel* hint = new HintLabel;
  QLabel* hovered = plainLabel();
  hovered->setWordWrap(false);
  m_progressTitle->setWordWrap(false);
  m_progressBar->setTextVisible(false);
  m_progressBar->setFixedWidth(120);
  auto* cancel = new QToolButton;
  cancel->setObjectName("cancelJob");
  cancel->setText(tr("Cancel"));

  auto* row = new QHBoxLayout(m_progress);
  row->setContentsMargins({});
  for (QWidget* each : std::initializer_list<QWidget*>{m_progressTitle, m_progressBar, cancel}) row->addWidget(each);
  addWidget(hint, 1);
  addPermanentWidget(hovered);
  addPermanentWidget(m_progress);
  m_progress->hide();
  setFixedHeight(26);

  const auto showHint = [hint, &modes] {
    hint->setText(modes.hint());
    hint->setToolTip(plainToolTip(hint->text()));
  };
  QTimer::singleShot(0, this, showHint);
  connect(&shortcuts, &Shortcuts::changed, this, showHint);
  connect(&modes, &Modes::changed, this, showHint);
  connect(&modes, &Modes::editorChanged, hovered, &QLabel::clear);
  connect(&session, &Session::stateChanged, this, showHint);
  connect(&modes, &Modes::editorCreated, this, [this, hovered](const Game&, const Editor& editor) {
    connect(&editor, &Editor::hovered, hovered, &QLabel::setText);
    // A remark must not hide what a tool that has just been picked does.
    connect(&editor, &Editor::choiceChanged, this, [this, &editor, tool = editor.tool()]() mutable {
      if (std::exchange(tool, editor.tool()) != editor.tool()) clearMessage();
    });
  });
  connect(&feedback, &Feedback::remarked, this, [this](const QString& text) { showMessage("  " + text, 5000); });

  m_poll.setInterval(120);
  connect(&m_poll, &QTimer::timeout, this, &StatusLine::showProgress);
  connect(&feedback, &Feedback::waiting, this, [this](Job* job, const QString& title, Frame first, Frame last) {
    std::erase_if(m_waits, [job](const Wait& wait) { return wait.job == job; });
    m_waits.push_back({job, title, first, last});
    m_cancel->setEnabled(true);
    if (!m_poll.isActive()) m_poll.start();
  });
  connect(cancel, &QToolButton::clicked, m_cancel, &QAction::trigger);
}

void StatusLine::showProgress() {
  std::erase_if(m_waits, [](const Wait& wait) { return wait.job.isNull() || !wait.job->isRunning(); });
  m_progress->setVisible(!m_waits.empty());
  m_cancel->setEnabled(!m_waits.empty());
  if (m_waits.empty()) {
    m_poll.stop();
    return;
  }
  const Wait& wait = m_waits.back();
  m_progressTitle->setText(fontMetrics().elidedText(wait.title, Qt::ElideMiddle, width() / 2));
  m_progressBar->setAccessibleName(wait.title);
  m_progressBar->setRange(0, std::abs(wait.last - wait.first));
  m_progressBar->setValue(std::abs(wait.job->reached() - wait.first));
}

}  // namespace levelscope
