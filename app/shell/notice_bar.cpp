#include "app/shell/notice_bar.h"

#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QToolButton>

#include "app/look/icons.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {

QLabel* layOutNotice(QFrame& frame) {
  frame.setObjectName("notice");
  auto* sign = new QLabel;
  sign->setPixmap(icon("warning", &Theme::warning).pixmap(20));
  QLabel* text = plainLabel({}, "noticeText");
  // A long path has nowhere to wrap, and must not widen the window.
  text->setMinimumWidth(100);
  auto* layout = new QHBoxLayout(&frame);
  layout->setContentsMargins(10, 5, 6, 5);
  layout->addWidget(sign);
  layout->addWidget(text, 1);
  frame.hide();
  return text;
}

NoticeBar::NoticeBar(Feedback& feedback) : m_text(layOutNotice(*this)) {
  auto* dismiss = new QToolButton;
  dismiss->setDefaultAction(makeAction(this, {"dismissNotice", tr("Dismiss"), "close"}, [this] {
    m_lines.clear();
    hide();
  }));
  layout()->addWidget(m_more);
  layout()->addWidget(dismiss);
  connect(m_more, &QPushButton::clicked, this, &NoticeBar::showAll);
  connect(&feedback, &Feedback::warned, this, &NoticeBar::add);
}

void NoticeBar::add(const QString& text, const QStringList& details) {
  m_more->setVisible(details.size() > 1 || !m_lines.isEmpty());
  m_lines << text << details << QString();
  m_text->setText(text + ' ' + details.value(0));
  show();
}

void NoticeBar::showAll() {
  QDialog dialog(this);
  dialog.setWindowTitle(tr("Warnings"));
  auto* text = new QPlainTextEdit(m_lines.join('\n'));
  text->setReadOnly(true);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  QVBoxLayout* layout = column(&dialog, 10, 10);
  layout->addWidget(text);
  layout->addWidget(buttons);
  dialog.resize(680, 360);
  dialog.exec();
}

}  // namespace levelscope
