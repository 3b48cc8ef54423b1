#include "app/shell/main_window.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

#include "app/shell/disk_banner.h"
#include "app/shell/document_tabs.h"
#include "app/shell/notice_bar.h"
#include "app/shell/start_page.h"
#include "app/shell/status_line.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

constexpr auto kGeometrySetting = "geometry";

QStringList localFilesIn(const QMimeData& data) {
  QStringList paths;
  for (const QUrl& url : data.urls()) {
    if (url.isLocalFile()) paths << url.toLocalFile();
  }
  return paths;
}

}  // namespace

MainWindow::MainWindow() {
  setWindowIcon(QIcon(":/icons/levelscope.svg"));
  setAcceptDrops(true);
  setStatusBar(new StatusLine(m_modes, m_session, m_shortcuts, m_feedback));
  buildCentre();
  showTitle();
  connect(&m_workspace, &Workspace::documentsChanged, this, &MainWindow::showTitle);
  connect(&m_files, &FileCommands::recordingOpened, &m_modes, &Modes::debug);
  connect(&m_feedback, &Feedback::failed, this, [this](const QString& title, const QString& reason) {
    QMessageBox box(this);
    preparePlainBox(box, QMessageBox::Critical, title, reason);
    box.exec();
  });
  if (!restoreGeometry(QSettings().value(kGeometrySetting).toByteArray()))
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
}

// The widgets refer to the members, and would otherwise outlive them.
MainWindow::~MainWindow() {
  m_canvas->setScene(nullptr);
  hide();
  qDeleteAll(findChildren<QDockWidget*>());
  delete takeCentralWidget();
}

void MainWindow::resume(const QString& recoveryFolder) {
  m_lastSession.emplace(m_workspace, m_files, m_modes).restore();
  m_recovery.emplace(*this, m_workspace, m_feedback, recoveryFolder).offerAbandonedWork();
}

void MainWindow::buildCentre() {
  auto* workArea = new QWidget;
  QVBoxLayout* layout = column(workArea);
  layout->addWidget(new DocumentTabs(m_workspace, m_files));
  layout->addWidget(new DiskBanner(m_workspace, m_diskWatch, m_files));
  auto* bench = new QGridLayout;
  bench->addWidget(m_editorControls.toolColumn(), 0, 0, 2, 1);
  bench->addWidget(m_editorControls.optionsRow(), 0, 1);
  bench->addWidget(m_canvas, 1, 1);
  bench->setRowStretch(1, 1);
  bench->setColumnStretch(1, 1);
  layout->addLayout(bench, 1);
  auto* pages = new QStackedWidget;
  auto* start = new StartPage(m_workspace, m_files);
  const QList<QAction*>& ratingCommands = m_ratings.commands();
  connect(start, &StartPage::generatorWanted,
          *std::ranges::find(ratingCommands, QString("generate"), &QAction::objectName), &QAction::trigger);
  pages->addWidget(start);
  pages->addWidget(workArea);
  auto* centre = new QWidget;
  QVBoxLayout* stack = column(centre);
  stack->addWidget(new NoticeBar(m_feedback));
  stack->addWidget(pages, 1);
  setCentralWidget(centre);
  connect(&m_workspace, &Workspace::documentsChanged, pages, [this, pages] {
    const int page = m_workspace.current() == nullptr ? 0 : 1;
    if (page == pages->currentIndex()) return;
    pages->setCurrentIndex(page);
    m_canvas->setFocus();
  });
}

void MainWindow::showTitle() {
  const Document* document = m_workspace.current();
  // Qt takes a lone [*] for the place of the modified mark.
  setWindowTitle(document == nullptr ? "Levelscope" : document->title().replace("[*]", "[*][*]") + " [*]– Levelscope");
  setWindowModified(document != nullptr && document->isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
  m_canvas->setFocus();  // Takes in any half-typed property.
  if (m_session.isActive()) m_session.pause();
  const QPointer<Document> front = m_workspace.current();
  event->setAccepted(m_files.confirmQuitting());
  if (!event->isAccepted()) return;
  if (!front.isNull()) m_workspace.setCurrent(front);
  QSettings().setValue(kGeometrySetting, saveGeometry());
  m_panels.storeLayout();
  if (m_lastSession) m_lastSession->store();
  if (m_recovery) m_recovery->discardAll();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (!localFilesIn(*event->mimeData()).isEmpty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  m_canvas->setFocus();
  m_files.open(localFilesIn(*event->mimeData()));
  // Never a move, which would have the sender delete the file.
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

}  // namespace levelscope
