#include "app/shell/manual.h"

#include <QFile>
#include <QHBoxLayout>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextTable>

#include "app/look/theme.h"

namespace levelscope {
namespace {

constexpr std::array kManualPages{"first-level.md",   "editing.md",      "bubble.md",     "bubble-tools.md",
                                  "fish.md",          "tiles.md",        "charting.md",   "music.md",
                                  "fruit.md",         "debugger.md",     "ratings.md",    "files.md",
                                  "other-formats.md", "command-line.md", "embedding.md",  "architecture.md",
                                  "adding-a-game.md", "translating.md",  "performance.md"};

QString markdownOf(const QString& page) {
  QFile file(":/docs/" + page);
  return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

// Qt would show them at full size, or shrink them without smoothing.
void fitPictures(QTextDocument& document, int room, double pixelRatio) {
  const QString mark(QChar::ObjectReplacementCharacter);
  for (QTextCursor at = document.find(mark); !at.isNull(); at = document.find(mark, at)) {
    QTextImageFormat format = at.charFormat().toImageFormat();
    QImage picture(":/docs/" + format.name());
    if (picture.isNull()) continue;
    const int width = std::min(room, picture.width());
    picture = picture.scaledToWidth(qRound(width * pixelRatio), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(pixelRatio);
    document.addResource(QTextDocument::ImageResource, format.name(), picture);
    format.setWidth(width);
    format.setHeight(picture.height() / pixelRatio);
    at.setCharFormat(format);
  }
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
    if (format.hasProperty(QTextFormat::BlockCodeFence) || QTextCursor(block).currentTable() != nullptr) continue;
    format.setTopMargin(format.headingLevel() > 0 ? 18 : block.textList() != nullptr ? 2 : 8);
    format.setBottomMargin(block.textList() != nullptr ? 2 : 8);
    QTextCursor(block).setBlockFormat(format);
  }
}

}  // namespace

QTextBlock headingAt(const QTextDocument& page, const QString& anchor) {
  static const QRegularExpression kPunctuation("[^\\w -]");
  for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
    if (block.blockFormat().headingLevel() > 0 &&
        block.text().toLower().remove(kPunctuation).replace(' ', '-') == anchor)
      return block;
  }
  return {};
}

void Manual::showFor(QWidget& window, const QString& firstPage) {
  auto* manual = window.findChild<Manual*>();
  if (manual == nullptr) {
    manual = new Manual(window);
    const auto* page = std::ranges::find(kManualPages, firstPage, [](const char* name) { return QString(name); });
    if (page != kManualPages.end()) manual->m_pages->setCurrentRow(static_cast<int>(page - kManualPages.begin()));
  }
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
  resize(QSize(1100, 760).boundedTo(screen()->availableSize() - QSize(40, 60)));
  m_pages->setCurrentRow(0);
}

void Manual::showPage(const QString& name) {
  // Or each change of format would lay the page out again.
  m_text->document()->setLayoutEnabled(false);
  m_text->setMarkdown(markdownOf(name));
  loosenLayout(*m_text->document());
  fitPage();
  m_text->document()->setLayoutEnabled(true);
}

void Manual::resizeEvent(QResizeEvent* /*event*/) { fitPage(); }

void Manual::fitPage() {
  constexpr int kMarginsAndScrollBar = 60;
  fitPictures(*m_text->document(), std::max(100, width() - m_pages->width() - kMarginsAndScrollBar),
              devicePixelRatio());
}

void Manual::follow(const QUrl& link) {
  const auto* page = std::ranges::find_if(kManualPages, [&](const char* name) { return link.path() == name; });
  if (page != kManualPages.end()) m_pages->setCurrentRow(static_cast<int>(page - kManualPages.begin()));
  const QTextBlock heading = headingAt(*m_text->document(), link.fragment());
  if (!heading.isValid()) return;
  QScrollBar* bar = m_text->verticalScrollBar();
  bar->setValue(bar->value() + m_text->cursorRect(QTextCursor(heading)).top() - 12);
}

}  // namespace levelscope
