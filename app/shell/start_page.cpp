#include "app/shell/start_page.h"

#include <QDir>
#include <QPushButton>
#include <QToolButton>

#include "app/game/game_ui.h"
#include "app/look/icons.h"
#include "app/look/qt_text.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

constexpr int kActionsWidth = 300;
constexpr int kPictures = 4;
constexpr QSize kPictureSize(138, 118);
constexpr int kPictureGap = 6;
constexpr QSize kStripSize(kPictures*(kPictureSize.width() + kPictureGap) - kPictureGap, kPictureSize.height());

QIcon stripOf(const Pack& pack) {
  return paintedIcon([levels = pack.levels](QPainter& painter, const QRectF& rect) {
    const double ratio = rect.height() / kStripSize.height();
    painter.scale(ratio, ratio);
    for (int index = 0; index < kPictures; ++index) {
      const LevelPtr& level = levels[(levels.size() - 1) * (index + 1) / kPictures];
      painter.drawImage(index * (kPictureSize.width() + kPictureGap), 0, thumbnailOf(level, kPictureSize, ratio));
    }
  });
}

}  // namespace

QStringList samplePaths() {
  QStringList paths;
  for (const QFileInfo& file : QDir(":/levels").entryInfoList()) paths << file.filePath();
  return paths;
}

StartPage::StartPage(Workspace& workspace, FileCommands& files) : m_files(files) {
  setObjectName("startPage");
  setWidgetResizable(true);
  connect(&workspace, &Workspace::recentFilesChanged, this, [this] {
    if (isVisible()) rebuild();
  });
}

void StartPage::showEvent(QShowEvent* /*event*/) { rebuild(); }

void StartPage::rebuild() {
  auto* logo = new QLabel;
  logo->setPixmap(QIcon(":/icons/levelscope.svg").pixmap(QSize(60, 60), devicePixelRatio()));
  auto* words = column(nullptr);
  words->addWidget(plainLabel("Levelscope", "brand"));
  words->addWidget(plainLabel(tr("Design a level, play it, and step through why it went that way."), "quiet"));
  auto* header = new QHBoxLayout;
  header->setSpacing(16);
  header->addWidget(logo);
  header->addLayout(words, 1);

  auto* page = new QWidget;
  auto* grid = new QGridLayout(page);
  grid->setHorizontalSpacing(36);
  grid->setVerticalSpacing(22);
  grid->addLayout(header, 1, 1, 1, 2);
  grid->addLayout(createActions(), 2, 1);
  grid->addLayout(createSamples(), 2, 2);
  grid->setRowStretch(0, 2);
  grid->setRowStretch(3, 3);
  grid->setColumnStretch(0, 1);
  grid->setColumnStretch(3, 1);
  if (QWidget* old = takeWidget()) old->deleteLater();
  setWidget(page);
}

QLayout* StartPage::createActions() {
  QVBoxLayout* layout = column(nullptr, 0, 2);
  const auto add = [&](const QString& iconName, const QString& text, const QString& tip, auto run) {
    auto* button =
        new QPushButton(icon(iconName, &Theme::accent),
                        "  " + withoutMnemonics(fontMetrics().elidedText(text, Qt::ElideMiddle, kActionsWidth - 50)));
    button->setObjectName("startAction");
    button->setIconSize({18, 18});
    button->setFixedWidth(kActionsWidth);
    button->setToolTip(plainToolTip(tip));
    connect(button, &QPushButton::clicked, this, run);
    layout->addWidget(button);
  };
  layout->addWidget(plainLabel(tr("Start"), "heading"));
  for (const Game* game : allGames()) {
    add("add", tr("New %1 level").arg(qt(game->info().title).toLower()), qt(game->info().pitch),
        [this, game] { m_files.newLevel(*game); });
  }
  add("open", tr("Open or import…"), tr("A level, a pack, a recording or a Frozen Bubble pack"),
      [this] { m_files.askToOpen(); });
  layout->addSpacing(12);
  layout->addWidget(plainLabel(tr("Recent files"), "heading"));
  const QStringList recent = Workspace::recentFiles();
  for (const QString& path : recent)
    add("open", QFileInfo(path).fileName(), QDir::toNativeSeparators(path), [this, path] { m_files.open({path}); });
  if (recent.isEmpty()) layout->addWidget(plainLabel(tr("Files that you open or save will be listed here."), "quiet"));
  layout->addStretch();
  return layout;
}

QLayout* StartPage::createSamples() {
  QVBoxLayout* layout = column(nullptr, 0, 10);
  layout->addWidget(plainLabel(tr("Samples"), "heading"));
  for (const QString& path : samplePaths()) {
    const Result<LoadedPack> loaded = openPack(path);
    if (!loaded) continue;
    auto* card = new QToolButton;
    card->setObjectName("card");
    card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    card->setIcon(stripOf(loaded->pack));
    card->setIconSize(kStripSize);
    card->setText(tr("%1  ·  %2 levels").arg(qt(loaded->pack.name), QString::number(loaded->pack.levels.size())));
    card->setCursor(Qt::PointingHandCursor);
    connect(card, &QToolButton::clicked, this, [this, path] { m_files.open({path}); });
    layout->addWidget(card);
  }
  layout->addStretch();
  return layout;
}

}  // namespace levelscope
