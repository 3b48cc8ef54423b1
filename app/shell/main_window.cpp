#include "app/shell/main_window.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSvgRenderer>

#include "app/look/icons.h"
#include "app/shell/disk_banner.h"
#include "app/shell/document_tabs.h"
#include "app/shell/notice_bar.h"
#include "app/shell/start_page.h"
#include "app/widgets/memory_alarm.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

constexpr auto kGeometrySetting = "geometry";

enum Page : std::uint8_t { StartingPage, WorkingPage, BlankPage };

QStringList localFilesIn(const QMimeData& data) {
  QStringList paths;
  for (const QUrl& url : data.urls()) {
    if (url.isLocalFile()) paths << url.toLocalFile();
  }
  return paths;
}

}  // namespace

MainWindow::MainWindow() {
  // A QIcon of the file would have Qt search its plugins.
  setWindowIcon(paintedIcon([](QPainter& painter, const QRectF& rect) {
    QSvgRenderer(QString(":/icons/levelscope.svg")).render(&painter, rect);
  }));
  setAcceptDrops(true);
  setStatusBar(m_status);
  buildCentre();
  showTitle();
  connect(&m_workspace, &Workspace::documentsChanged, this, &MainWindow::showTitle);
  connect(&m_workspace, &Workspace::documentsChanged, this, &MainWindow::showPage);
  connect(&m_files, &FileCommands::openingEnded, this, &MainWindow::showPage);
  connect(&m_menus, &Menus::tourWanted, &m_tour, &Tour::start);
  connect(&MemoryAlarm::instance(), &MemoryAlarm::raised, this, [this] {
    emit m_feedback.alerted(tr("Some work in the background ran out of memory and was stopped. Save your packs soon."));
  });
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

void MainWindow::resume(const QString& recoveryFolder, const QStringList& files) {
  // The window comes before what is in it, unless it starts out of sight.
  constexpr int kLongestHoldMs = 500;
  m_files.setHeld(!isVisible());
  m_firstPaint.setSingleShot(true);
  m_firstPaint.start(kLongestHoldMs);
  connect(&m_firstPaint, &QTimer::timeout, this, [this] { m_files.setHeld(false); });
  m_lastSession.emplace(m_workspace, m_files, m_modes).restore();
  m_files.open(files);
  // The start page would only flash by.
  if (m_files.isOpening() && m_workspace.current() == nullptr) m_pages->setCurrentIndex(BlankPage);
  m_recovery.emplace(*this, m_workspace, m_feedback, recoveryFolder).offerAbandonedWork();
}

void MainWindow::buildCentre() {
  // From the outside in, since a widget is styled again each time that one of its ancestors gets a parent.
  setCentralWidget(new QWidget);
  QVBoxLayout* layout = column(centralWidget());
  layout->addWidget(new DocumentTabs(m_workspace, m_files));
  layout->addWidget(new NoticeBar(m_workspace, m_feedback));
  layout->addWidget(new DiskBanner(m_workspace, m_diskWatch, m_files));
  layout->addWidget(m_pages, 1);

  auto* start = new StartPage(m_workspace, m_files);
  const QList<QAction*>& ratingCommands = m_ratings.commands();
  connect(start, &StartPage::generatorWanted,
          *std::ranges::find(ratingCommands, QString("generate"), &QAction::objectName), &QAction::trigger);
  connect(start, &StartPage::tourWanted, &m_tour, &Tour::start);
  m_pages->insertWidget(StartingPage, start);
  m_pages->insertWidget(WorkingPage, new QWidget);
  m_pages->insertWidget(BlankPage, new QWidget);

  auto* bench = new QGridLayout(m_pages->widget(WorkingPage));
  bench->setContentsMargins({});
  bench->setSpacing(0);
  bench->addWidget(m_editorControls.toolColumn(), 0, 0, 2, 1);
  bench->addWidget(m_editorControls.optionsRow(), 0, 1);
  bench->addWidget(m_canvas, 1, 1);
  bench->setRowStretch(1, 1);
  bench->setColumnStretch(1, 1);
}

void MainWindow::showPage() {
  const Page page = m_workspace.current() == nullptr ? StartingPage : WorkingPage;
  if (page == m_pages->currentIndex()) return;
  m_pages->setCurrentIndex(page);
  if (page == WorkingPage) m_canvas->setFocus();
}

bool MainWindow::focusNextPrevChild(bool next) {
  m_focus.goToControl(next);
  return true;
}

void MainWindow::showTitle() {
  const Document* document = m_workspace.current();
  // Qt takes a lone [*] for the place of the modified mark.
  setWindowTitle(document == nullptr ? "Levelscope" : document->title().replace("[*]", "[*][*]") + " [*]– Levelscope");
  setWindowModified(document != nullptr && document->isModified());
}

void MainWindow::paintEvent(QPaintEvent* /*event*/) {
  if (m_firstPaint.isActive()) m_firstPaint.start(0);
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
