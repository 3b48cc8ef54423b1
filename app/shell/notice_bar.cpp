#include "app/shell/notice_bar.h"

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

NoticeBar::NoticeBar(Workspace& workspace, Feedback& feedback) : m_workspace(workspace), m_text(layOutNotice(*this)) {
  auto* dismiss = new QToolButton;
  dismiss->setDefaultAction(makeAction(this, {"dismissNotice", tr("Dismiss"), "close"}, [this] {
    std::erase_if(m_notices, [this](const Notice& notice) { return isShown(notice); });
    refresh();
  }));
  layout()->addWidget(m_more);
  layout()->addWidget(dismiss);
  connect(m_more, &QPushButton::clicked, this, &NoticeBar::showAll);
  connect(&feedback, &Feedback::alerted, this, [this](const QString& text, const QStringList& details) {
    add({nullptr, text, details});
  });
  connect(&feedback, &Feedback::warned, this, [this](const QString& text, const QStringList& details) {
    if (const Document* document = m_workspace.current()) add({document, text, details, document->level()});
  });
  connect(&workspace, &Workspace::added, this, [this](const Document& document) {
    connect(&document, &Document::warned, this, [this, &document](const QString& text, const QStringList& details) {
      add({&document, text, details});
    });
  });
  connect(&workspace, &Workspace::removed, this, [this](const Document& document) {
    std::erase_if(m_notices, [&](const Notice& notice) { return notice.about == &document; });
  });
  for (const auto change : {&Workspace::documentsChanged, &Workspace::levelChosen, &Workspace::levelEdited})
    connect(&workspace, change, this, &NoticeBar::refresh);
}

void NoticeBar::add(Notice notice) {
  std::erase_if(m_notices, [&](const Notice& old) {
    return old.about == notice.about && old.text == notice.text && old.details == notice.details;
  });
  m_notices.push_back(std::move(notice));
  refresh();
}

void NoticeBar::refresh() {
  std::erase_if(m_notices, [this](const Notice& notice) {
    return notice.level != nullptr && (!isShown(notice) || notice.level != notice.about->level());
  });
  const Notice* latest = nullptr;
  for (const Notice& notice : m_notices) {
    if (!isShown(notice)) continue;
    m_more->setVisible(notice.details.size() > 1 || latest != nullptr);
    latest = &notice;
  }
  if (latest != nullptr) m_text->setText(latest->text + ' ' + latest->details.value(0));
  setHidden(latest == nullptr);
}

void NoticeBar::showAll() {
  QStringList lines;
  for (const Notice& notice : m_notices) {
    if (isShown(notice)) lines << notice.text << notice.details << QString();
  }
  QDialog dialog(this);
  dialog.setWindowTitle(tr("Warnings"));
  auto* text = new QPlainTextEdit(lines.join('\n'));
  text->setAccessibleName(dialog.windowTitle());
  text->setReadOnly(true);
  QDialogButtonBox* buttons = dialogButtons(dialog, QDialogButtonBox::Close);
  QVBoxLayout* layout = column(&dialog, 10, 10);
  layout->addWidget(text);
  layout->addWidget(buttons);
  dialog.resize(680, 360);
  dialog.exec();
}

}  // namespace levelscope
