#include "app/shell/start_page.h"

#include <QDir>
#include <QPushButton>
#include <QSvgRenderer>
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

  /// Runs once the empty frames are on the screen.
  void whenShown(std::function<void()> load) { m_load = std::move(load); }

  void showPack(const Pack& pack) {
    m_levels.reserve(kPictures);
    for (int index = 0; index < kPictures; ++index)
      m_levels.push_back(pack.levels[(pack.levels.size() - 1) * (index + 1) / kPictures]);
    update();
  }

 private:
  void paintEvent(QPaintEvent* /*event*/) override {
    if (m_load) QTimer::singleShot(0, this, std::exchange(m_load, nullptr));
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

  std::function<void()> m_load;
  std::vector<LevelPtr> m_levels;
  QList<QImage> m_pictures;
};

class Logo final : public QWidget {
 public:
  Logo() { setFixedSize(56, 56); }

 private:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    QSvgRenderer(QString(":/icons/levelscope.svg")).render(&painter, rect());
  }
};

QPushButton* startButton(const QString& iconName, const QString& text, const std::function<void()>& run) {
  auto* button = new QPushButton(icon(iconName, &Theme::accent), "  " + withoutMnemonics(text));
  button->setObjectName("startAction");
  button->setIconSize({18, 18});

  button->setAutoDefault(true);
  QObject::connect(button, &QPushButton::clicked, button, run);
  return button;
}

void loadSamples(const QString& path, Mosaic& mosaic, QPushButton& button) {
  (new Job(&mosaic))
      ->start([path](const KeepGoing&) { return openPack(path); },
              [&mosaic, &button](const Result<OpenedPack>& opened) {
                if (!opened) return;
                const auto count = static_cast<int>(opened->pack.levels.size());
                button.setText("  " + StartPage::tr("%n sample level(s)", nullptr, count));
                button.setToolTip(plainToolTip(localised(opened->pack.name)));
                mosaic.showPack(opened->pack);
              });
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
  setFocus();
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
  auto* words = column(nullptr);
  words->addWidget(plainLabel("Levelscope", "brand"));
  words->addWidget(plainLabel(tr("Design a level, play it, and step through why it went that way."), "quiet"));
  auto* header = new QHBoxLayout;
  header->setSpacing(10);
  header->addWidget(new Logo);
  header->addSpacing(6);
  header->addLayout(words, 1);
  const auto add = [header](const char* name, const QString& iconName, const QString& text, const QString& help) {
    auto* button = new QPushButton(icon(iconName, &Theme::accent), "  " + text);
    button->setObjectName(name);
    button->setIconSize({18, 18});
    button->setToolTip(plainToolTip(help));
    button->setAutoDefault(true);  // So that Return presses it.
    header->addWidget(button);
    return button;
  };
  QPushButton* tour = add("startTour", "tour", tr("Take the Tour"),
                          tr("Two minutes, from painting a bubble to stepping through a search."));
  setFocusProxy(tour);
  connect(tour, &QPushButton::clicked, this, &StartPage::tourWanted);
  connect(add("startGenerator", "bot", tr("Generate Levels…"), tr("Makes levels that bots win as often as you ask.")),
          &QPushButton::clicked, this, &StartPage::generatorWanted);
  QStringList formats;
  for (const FileFormat& format : fileFormats()) formats << localised(format.title.toStdString());
  connect(add("startOpen", "open", tr("Open or Import…"), (formats << tr("Recording")).join('\n')),
          &QPushButton::clicked, this, [this] { m_files.askToOpen(); });
  return header;
}

QWidget* StartPage::createCard(const Game& game) {
  auto* card = new QFrame;
  card->setObjectName("card");
  card->setFixedWidth(kCardWidth);
  const QString title = localised(game.info().title);
  auto* mosaic = new Mosaic;
  mosaic->setObjectName("samplePictures");
  mosaic->setAccessibleName(tr("Sample levels of %1").arg(title));
  QLabel* pitch = plainLabel(localised(game.info().pitch), "pitch");
  pitch->setAlignment(Qt::AlignTop);
  pitch->setFixedHeight(3 * pitch->fontMetrics().lineSpacing());
  QVBoxLayout* layout = column(card, kCardInset, 2);
  layout->addWidget(mosaic);
  layout->addWidget(plainLabel(title, "cardTitle"));
  layout->addWidget(pitch);
  QPushButton* create = startButton("add", tr("New level"), [this, &game] { m_files.newLevel(game); });
  create->setAccessibleName(tr("New %1 level").arg(title));
  layout->addWidget(create);
  if (const QString path = samplePaths(game).value(0); !path.isEmpty()) {
    QPushButton* samples = startButton("play", tr("Sample levels"), [this, path] { m_files.open({path}); });
    samples->setAccessibleName(mosaic->accessibleName());
    layout->addWidget(samples);
    connect(mosaic, &Mosaic::clicked, samples, &QPushButton::click);
    mosaic->whenShown([path, mosaic, samples] { loadSamples(path, *mosaic, *samples); });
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
    const QString name = fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, kCardWidth - 64);
    QPushButton* button = startButton("open", name, [this, path] { m_files.open({path}); });
    button->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
    button->setFixedWidth(kCardWidth);
    m_recent->addWidget(button, index / kCardsAcross, index % kCardsAcross);
  }
  if (recent.isEmpty())
    m_recent->addWidget(plainLabel(tr("Files that you open or save will be listed here."), "quiet"), 0, 0, 1,
                        kCardsAcross);
}

}  // namespace levelscope
