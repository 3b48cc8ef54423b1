#include "app/shell/start_page.h"

#include <QDir>
#include <QPushButton>
#include <QTimer>

#include "app/game/game_ui.h"
#include "app/look/icons.h"
#include "app/look/qt_text.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

constexpr int kCardsAcross = 4;
constexpr int kCardWidth = 272;
constexpr int kCardInset = 10;
constexpr int kPictures = 4;
constexpr int kPictureGap = 6;
constexpr QSize kPictureSize((kCardWidth - 2 * kCardInset - 2 - kPictureGap) / 2, 98);

/// Four of a pack's levels. They are drawn one to a turn of the event loop, so the page never waits for them.
class Mosaic final : public QAbstractButton {
 public:
  Mosaic() {
    setFixedSize(kPictureSize * 2 + QSize(kPictureGap, kPictureGap));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::NoFocus);
  }

  void showPack(const Pack& pack) {
    for (int index = 0; index < kPictures; ++index)
      m_levels.push_back(pack.levels[(pack.levels.size() - 1) * (index + 1) / kPictures]);
    update();
  }

 private:
  void paintEvent(QPaintEvent* /*event*/) override {
    if (!m_pictures.isEmpty() && m_pictures.front().devicePixelRatio() != devicePixelRatio()) m_pictures.clear();
    if (m_pictures.size() < std::ssize(m_levels)) {
      m_pictures << thumbnailOf(m_levels[m_pictures.size()], kPictureSize, devicePixelRatio());
      QTimer::singleShot(0, this, [this] { update(); });
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink::kNight);
    for (int index = 0; index < kPictures; ++index) {
      const QPoint corner(index % 2 * (kPictureSize.width() + kPictureGap),
                          index / 2 * (kPictureSize.height() + kPictureGap));
      index < m_pictures.size() ? painter.drawImage(corner, m_pictures[index])
                                : painter.drawRoundedRect(QRect(corner, kPictureSize), 6, 6);
    }
  }

  std::vector<LevelPtr> m_levels;
  QList<QImage> m_pictures;
};

QPushButton* startButton(const QString& iconName, const QString& text, const std::function<void()>& run) {
  auto* button = new QPushButton(icon(iconName, &Theme::accent), {});
  button->setObjectName("startAction");
  button->setIconSize({18, 18});
  button->setText("  " + withoutMnemonics(button->fontMetrics().elidedText(text, Qt::ElideMiddle, kCardWidth - 64)));
  QObject::connect(button, &QPushButton::clicked, button, run);
  return button;
}

}  // namespace

QStringList samplePaths(const Game& game) {
  QStringList paths;
  for (const QFileInfo& file : QDir(":/levels").entryInfoList({qt(game.info().key) + "-*"})) paths << file.filePath();
  return paths;
}

StartPage::StartPage(Workspace& workspace, FileCommands& files) : m_files(files) {
  setObjectName("startPage");
  setWidgetResizable(true);
  connect(&workspace, &Workspace::recentFilesChanged, this, [this] {
    if (isVisible()) listRecentFiles();
  });
}

void StartPage::showEvent(QShowEvent* /*event*/) {
  if (widget() == nullptr) build();
  listRecentFiles();
}

void StartPage::build() {
  auto* cards = new QGridLayout;
  cards->setSpacing(16);
  for (int index = 0; const Game* game : allGames()) {
    cards->addWidget(createCard(*game), index / kCardsAcross, index % kCardsAcross);
    ++index;
  }
  m_recent = new QGridLayout;
  m_recent->setHorizontalSpacing(16);
  m_recent->setVerticalSpacing(0);
  for (int place = 0; place < kCardsAcross; ++place) {
    for (QGridLayout* grid : {cards, m_recent}) grid->setColumnMinimumWidth(place, kCardWidth);
  }
  QVBoxLayout* content = column(nullptr, 0, 6);
  content->addStretch(2);
  content->addLayout(createHeader());
  content->addSpacing(14);
  content->addLayout(cards);
  content->addSpacing(8);
  content->addWidget(plainLabel(tr("Recent files"), "heading"));
  content->addLayout(m_recent);
  content->addStretch(3);
  auto* page = new QWidget;
  auto* centred = new QHBoxLayout(page);
  centred->addStretch(1);
  centred->addLayout(content);
  centred->addStretch(1);
  setWidget(page);
}

QLayout* StartPage::createHeader() {
  auto* logo = new QLabel;
  logo->setPixmap(QIcon(":/icons/levelscope.svg").pixmap(QSize(56, 56), devicePixelRatio()));
  auto* words = column(nullptr);
  words->addWidget(plainLabel("Levelscope", "brand"));
  words->addWidget(plainLabel(tr("Design a level, play it, and step through why it went that way."), "quiet"));
  auto* open = new QPushButton(icon("open", &Theme::accent), "  " + tr("Open or Import…"));
  open->setIconSize({18, 18});
  QStringList formats{tr("Recording")};
  for (const FileFormat& format : fileFormats()) formats.insert(formats.size() - 1, format.title);
  open->setToolTip(plainToolTip(formats.join('\n')));
  connect(open, &QPushButton::clicked, this, [this] { m_files.askToOpen(); });
  auto* header = new QHBoxLayout;
  header->setSpacing(16);
  header->addWidget(logo);
  header->addLayout(words, 1);
  auto* generate = new QPushButton(icon("bot", &Theme::accent), "  " + tr("Generate Levels…"));
  generate->setIconSize({18, 18});
  connect(generate, &QPushButton::clicked, this, &StartPage::generatorWanted);
  header->addWidget(generate);
  header->addWidget(open);
  return header;
}

QWidget* StartPage::createCard(const Game& game) {
  auto* card = new QFrame;
  card->setObjectName("card");
  card->setFixedWidth(kCardWidth);
  auto* mosaic = new Mosaic;
  QLabel* pitch = plainLabel(qt(game.info().pitch), "pitch");
  pitch->setAlignment(Qt::AlignTop);
  pitch->setFixedHeight(3 * pitch->fontMetrics().lineSpacing());
  QVBoxLayout* layout = column(card, kCardInset, 2);
  layout->addWidget(mosaic);
  layout->addWidget(plainLabel(qt(game.info().title), "cardTitle"));
  layout->addWidget(pitch);
  QPushButton* create = startButton("add", tr("New level"), [this, &game] { m_files.newLevel(game); });
  create->setAccessibleName(tr("New %1 level").arg(qt(game.info().title)));
  layout->addWidget(create);
  const QStringList paths = samplePaths(game);
  for (const QString& path : paths) {
    QPushButton* button = startButton("play", tr("Sample levels"), [this, path] { m_files.open({path}); });
    layout->addWidget(button);
    const bool pictured = path == paths.front();
    if (pictured) connect(mosaic, &Mosaic::clicked, button, &QPushButton::click);
    (new Job(card))
        ->start([path](const KeepGoing&) { return openPack(path); },
                [button, mosaic, pictured](const Result<OpenedPack>& opened) {
                  if (!opened) return;
                  button->setText("  " + tr("%1 sample levels").arg(opened->pack.levels.size()));
                  button->setToolTip(plainToolTip(qt(opened->pack.name)));
                  if (pictured) mosaic->showPack(opened->pack);
                });
  }
  layout->addStretch();
  return card;
}

void StartPage::listRecentFiles() {
  while (const std::unique_ptr<QLayoutItem> old{m_recent->takeAt(0)}) {
    old->widget()->hide();
    old->widget()->deleteLater();
  }
  const QStringList recent = Workspace::recentFiles();
  for (int index = 0; index < recent.size(); ++index) {
    const QString& path = recent[index];
    QPushButton* button = startButton("open", QFileInfo(path).fileName(), [this, path] { m_files.open({path}); });
    button->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
    button->setFixedWidth(kCardWidth);
    m_recent->addWidget(button, index / kCardsAcross, index % kCardsAcross);
  }
  if (recent.isEmpty())
    m_recent->addWidget(plainLabel(tr("Files that you open or save will be listed here."), "quiet"), 0, 0, 1,
                        kCardsAcross);
}

}  // namespace levelscope
