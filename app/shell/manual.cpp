#include "app/shell/manual.h"

#include <QFile>
#include <QHBoxLayout>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

#include "app/look/theme.h"

namespace levelscope {
namespace {

constexpr std::array kManualPages{
    "editing.md",      "bubble.md",    "bubble-tools.md", "fish.md",          "tiles.md",      "charting.md",
    "music.md",        "fruit.md",     "debugger.md",     "ratings.md",       "files.md",      "other-formats.md",
    "command-line.md", "embedding.md", "architecture.md", "adding-a-game.md", "performance.md"};

QString markdownOf(const QString& page) {
  QFile file(":/docs/" + page);
  return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString anchorOf(const QTextBlock& heading) {
  static const QRegularExpression kPunctuation("[^\\w -]");
  return heading.text().toLower().remove(kPunctuation).replace(' ', '-');
}

// Markdown has no say in these, and Qt's defaults are cramped.
void loosenLayout(QTextDocument& document) {
  for (QTextFrame* frame : document.rootFrame()->childFrames()) {
    auto* table = qobject_cast<QTextTable*>(frame);
    if (table == nullptr) continue;
    QTextTableFormat format = table->format();
    format.setBorderCollapse(true);
    format.setBorderBrush(Theme::current().border);
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(6);
    table->setFormat(format);
  }
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() == 0) continue;
    format.setTopMargin(18);
    format.setBottomMargin(6);
    QTextCursor(block).setBlockFormat(format);
  }
}

}  // namespace

void Manual::showFor(QWidget& window) {
  auto* manual = window.findChild<Manual*>();
  if (manual == nullptr) manual = new Manual(window);
  manual->show();
  manual->raise();
  manual->activateWindow();
}

Manual::Manual(QWidget& window) : QDialog(&window) {
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(tr("Levelscope Manual"));
  m_pages->setObjectName("manualPages");
  m_pages->setAccessibleName(tr("Pages"));
  m_pages->setFixedWidth(200);
  m_text->setObjectName("manualText");
  m_text->setAccessibleName(tr("Manual"));
  m_text->setFrameShape(QFrame::NoFrame);
  m_text->setOpenLinks(false);
  m_text->document()->setDocumentMargin(20);
  for (const char* page : kManualPages) m_pages->addItem(markdownOf(page).section('\n', 0, 0).mid(2));
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(1);
  row->addWidget(m_pages);
  row->addWidget(m_text);
  connect(m_pages, &QListWidget::currentRowChanged, this, [this](int page) {
    if (page >= 0) showPage(kManualPages[page]);
  });
  connect(m_text, &QTextBrowser::anchorClicked, this, &Manual::follow);
  m_pages->setCurrentRow(0);
  resize(QSize(1020, 760).boundedTo(screen()->availableSize() - QSize(40, 60)));
}

void Manual::showPage(const QString& name) {
  m_text->setMarkdown(markdownOf(name));
  loosenLayout(*m_text->document());
}

void Manual::follow(const QUrl& link) {
  const auto* page = std::ranges::find_if(kManualPages, [&](const char* name) { return link.path() == name; });
  if (page != kManualPages.end()) m_pages->setCurrentRow(static_cast<int>(page - kManualPages.begin()));
  for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
    if (block.blockFormat().headingLevel() == 0 || anchorOf(block) != link.fragment()) continue;
    QScrollBar* bar = m_text->verticalScrollBar();
    bar->setValue(bar->value() + m_text->cursorRect(QTextCursor(block)).top() - 12);
  }
}

}  // namespace levelscope
