#include "app/rating/rating_panel.h"

#include "app/look/qt_text.h"
#include "app/rating/bot_skills.h"
#include "app/rating/rating_text.h"

namespace levelscope {

RatingPanel::RatingPanel(LiveRatings& ratings, RatingCommands& commands, Modes& modes)
    : m_ratings(ratings), m_commands(commands), m_modes(modes) {
  setObjectName("ratingPanel");
  setWindowTitle(tr("Rating"));
  setWidgetResizable(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setFocusPolicy(Qt::NoFocus);
  connect(&ratings, &LiveRatings::levelRated, this, &RatingPanel::refresh);
  connect(&commands, &RatingCommands::tuningWentOn, this, &RatingPanel::refresh);
}

void RatingPanel::showEvent(QShowEvent* /*event*/) {
  if (widget() == nullptr) build();
  m_ratings.setLevelShown(true);
  refresh();
}

void RatingPanel::hideEvent(QHideEvent* /*event*/) { m_ratings.setLevelShown(false); }

QPushButton* RatingPanel::createButton(const char* name, const QString& text, const QString& help,
                                       std::function<void()> run) {
  auto* button = new QPushButton(text);
  button->setObjectName(name);
  button->setToolTip(plainToolTip(help));
  button->setFocusPolicy(Qt::TabFocus);
  button->setStyleSheet("padding: 4px 6px");
  connect(button, &QPushButton::clicked, this, std::move(run));
  return button;
}

QLayout* RatingPanel::createRunButtons() {
  const auto watchTypical = [this](bool won) {
    return [this, won] { m_commands.watch(typicalGame(games(), won).value_or(0)); };
  };
  const QString help = tr("Opens the game with the median number of moves in the debugger.");
  auto* row = new QHBoxLayout;
  row->addWidget(m_typicalWin = createButton("typicalWin", tr("Typical Win"), help, watchTypical(true)));
  row->addWidget(m_typicalLoss = createButton("typicalLoss", tr("Typical Loss"), help, watchTypical(false)));
  row->addWidget(
      m_solve = createButton("solveLevel", tr("Solve"),
                             tr("Searches for a short winning run on the level's seed, and opens it in the debugger."),
                             [this] { m_commands.solve(); }));
  return row;
}

QLayout* RatingPanel::createTuningRow() {
  auto* wanted = new NumberBox(1, 99, 0);
  wanted->setObjectName("wantedRate");
  wanted->setAccessibleName(tr("Wanted rate"));
  wanted->setToolTip(tr("The win rate that you want for the chosen bot."));
  wanted->setSuffix("%");
  wanted->setSingleStep(5);
  wanted->setKeyboardTracking(true);
  wanted->setValue(100 * m_commands.wantedRate());
  connect(wanted, &NumberBox::valueChanged, this, [this](double points) {
    m_commands.setWantedRate(points / 100);
    refresh();
  });
  connect(&m_commands, &RatingCommands::wantedRateAsked, wanted, &NumberBox::setValue);
  m_tune = createButton(
      "tuneLevel", {}, tr("Adjusts the level and its limit toward the wanted win rate, as one edit that you can undo."),
      [this] { m_commands.tune(); });
  auto* row = new QHBoxLayout;
  row->addWidget(m_tune, 2);
  row->addWidget(wanted, 1);
  return row;
}

QLayout* RatingPanel::createSettingRow() {
  m_setAllowance = createButton("setAllowance", {},
                                tr("Changes only the limit above, to what comes nearest to the wanted win rate."),
                                [this] { m_commands.setAllowanceForWantedRate(); });
  m_setStars =
      createButton("setStars", tr("Set Stars"),
                   tr("Gives three stars to the wanted share of wins, two to half of the rest, and one to all."),
                   [this] { m_commands.setStarsForWantedRate(); });
  auto* row = new QHBoxLayout;
  row->addWidget(m_setAllowance);
  row->addWidget(m_setStars);
  return row;
}

void RatingPanel::showWantedRate() {
  m_tune->setText(tr("Tune to %1").arg(percent(m_commands.wantedRate())));
  m_setAllowance->setText(tr("Set Limit for %1").arg(percent(m_commands.wantedRate())));
  m_tuning->setText(m_commands.tuningNews());
  m_tuning->setHidden(m_tuning->text().isEmpty());
}

void RatingPanel::build() {
  auto* page = new QWidget;
  QVBoxLayout* layout = column(page, 10, 6);
  QVBoxLayout* bars = column(nullptr);
  layout->addLayout(bars);
  for (const BotKind bot : kBotKinds) {
    bars->addWidget(m_bars[bot] = new RateBar(bot));
    connect(m_bars[bot], &RateBar::clicked, this, [this, bot] { m_ratings.setBot(bot); });
  }
  layout->addWidget(m_caption = plainLabel({}, "quiet"));
  m_caption->setFont(interfaceFont(11));
  m_caption->setAlignment(Qt::AlignTop);
  // Room for two lines, so that nothing jumps as the games come in. It grows if it needs more.
  m_caption->setMinimumHeight(2 * m_caption->fontMetrics().lineSpacing() + 2);
  layout->addLayout(createTuningRow());
  layout->addWidget(m_tuning = plainLabel({}, "answer"));
  m_tuning->setFont(interfaceFont(11));
  layout->addLayout(createRunButtons());
  layout->addWidget(m_heat = new QCheckBox);
  m_heat->setObjectName("heatMap");
  m_heat->setFocusPolicy(Qt::TabFocus);
  m_heat->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  connect(m_heat, &QCheckBox::toggled, this, &RatingPanel::refresh);
  connect(&m_modes, &Modes::editorChanged, this, [this] { m_heatShown.reset(); });
  for (Histogram& shown : m_histograms) {
    layout->addWidget(shown.chart = new BarChart(shown.measure == Measure::Moves ? "movesChart" : "scoreChart"), 1);
    shown.chart->setToolTip(
        plainToolTip(tr("Solid bars are wins, and outlined ones the other games. Click one to step "
                        "through such a game in the debugger.")));
    connect(shown.chart, &BarChart::chosen, this, [this, &shown](int bar, bool notWon) {
      const Bin& bin = shown.bins[bar];
      const std::vector<std::size_t>& among = bin.won.empty() || (notWon && !bin.notWon.empty()) ? bin.notWon : bin.won;
      if (!among.empty()) m_commands.watch(among[among.size() / 2]);
    });
  }
  layout->addWidget(m_curve = new BarChart("allowanceChart"), 1);
  m_curve->setToolTip(tr("Click a bar to set that limit."));
  connect(m_curve, &BarChart::chosen, this, [this](int bar) { m_commands.setAllowance(m_allowances[bar]); });
  layout->addLayout(createSettingRow());
  layout->addStretch();
  setWidget(page);
}

QString RatingPanel::caption(const Summary& summary) const {
  const Series::Obstacle obstacle = m_ratings.series(m_ratings.bot()).obstacle;
  if (obstacle == Series::Obstacle::Blank) return tr("Add something to the level, and the bots will play it.");
  if (summary.games == 0 && obstacle == Series::Obstacle::TooSlow)
    return tr("A game takes too long to rate while you edit. The command line can rate it.");
  if (summary.games == 0)
    return m_ratings.isOn() ? tr("The bots are playing…") : tr("Turn on Rating ▸ Rate While Editing.");
  QString words = tr("%1 won %L2 of %L3 games: %4, with 95% confidence.")
                      .arg(titleOf(m_ratings.bot()))
                      .arg(summary.wins)
                      .arg(summary.games)
                      .arg(percentRange(summary.interval()));
  if (summary.capped > 0) words += ' ' + tr("%L1 never ended.").arg(summary.capped);
  return words;
}

void RatingPanel::refresh() {
  if (widget() == nullptr || !m_ratings.level()) return;
  showHeat();
  if (!isVisible()) return;
  for (const auto& [bot, bar] : m_bars) bar->setRating(summarise(m_ratings.series(bot).games()), m_ratings.change(bot));
  m_bars[m_ratings.bot()]->setChecked(true);
  const Summary summary = summarise(games());
  m_caption->setText(caption(summary));
  showWantedRate();
  const bool blank = m_ratings.series(m_ratings.bot()).obstacle == Series::Obstacle::Blank;
  m_tune->setEnabled(!blank);
  m_solve->setEnabled(!blank);
  m_typicalWin->setEnabled(summary.wins > 0);
  m_typicalLoss->setEnabled(summary.wins < summary.games);
  m_setStars->setEnabled(summary.wins > 0);
  if (std::exchange(m_game, &m_ratings.level()->game()) != m_game) {
    m_heat->setText(tr("Heat map: %1").arg(localised(bots().troubleTitle()).toLower()));
    m_setStars->setVisible(bots().withStars(*m_ratings.level(), {}) != nullptr);
  }
  showHistogram(m_histograms[0], localised(bots().movesTitle()), summary.meanMoves);
  showHistogram(m_histograms[1], tr("Score"), summary.meanScore);
  showAllowanceCurve();
}

void RatingPanel::showHistogram(Histogram& shown, const QString& title, double mean) {
  shown.bins = histogram(games(), shown.measure, 30);
  BarChart::Content content{.title = title, .whenEmpty = tr("No games yet.")};
  if (!games().empty()) {
    content.note = tr("mean %L1").arg(mean, 0, 'f', mean < 100 ? 1 : 0);
    content.parts = {tr("won"), tr("not won")};
  }
  for (const Bin& bin : shown.bins) {
    const QString range =
        bin.low == bin.high ? QString("%L1").arg(bin.low) : QString("%L1–%L2").arg(bin.low).arg(bin.high);
    content.bars.push_back({static_cast<double>(bin.won.size()), static_cast<double>(bin.notWon.size()),
                            QString("%L1").arg(bin.low),
                            tr("%1 %2: %3 won, %4 not").arg(title, range).arg(bin.won.size()).arg(bin.notWon.size())});
  }
  shown.chart->setContent(std::move(content));
}

void RatingPanel::showAllowanceCurve() {
  constexpr int kMostBars = 60;
  const Games unlimited = m_ratings.unlimitedSeries().games();
  const QString label = localised(bots().allowance().label);
  const int present = bots().allowance().of(*m_ratings.level());
  BarChart::Content content{.title = tr("Win rate by %1").arg(label.toLower()),
                            .note = present == 0 ? tr("now no limit") : tr("now %1").arg(present),
                            .top = 1,
                            .guide = m_commands.wantedRate(),
                            .guideLabel = percent(m_commands.wantedRate())};
  m_allowances.clear();
  const int least = allowanceFor(unlimited, 0).value_or(0);
  content.whenEmpty = unlimited.empty() ? tr("No games yet.") : tr("This bot does not win under any limit.");
  if (least > 0) {
    const int first = std::max(1, least - 1);
    // The last few wins can need very much more, which would squeeze the part that matters.
    const int plenty = *allowanceFor(unlimited, 0.97 * summarise(unlimited).winRate());
    const int last = std::max({plenty + 1, first + 4, std::min(present, 2 * plenty)});
    const int step = (last - first) / kMostBars + 1;
    for (int allowance = first; allowance < last + step; allowance += step) {
      if (present >= allowance && present < allowance + step) content.marked = static_cast<int>(m_allowances.size());
      const int value = m_allowances.emplace_back(content.marked == std::ssize(m_allowances) ? present : allowance);
      const double rate = winRateWithin(unlimited, value);
      content.bars.push_back(
          {rate, 0, QString::number(value), tr("%1 %2: wins %3").arg(label).arg(value).arg(percent(rate))});
    }
  }
  m_setAllowance->setEnabled(least > 0);
  m_curve->setContent(std::move(content));
}

void RatingPanel::showHeat() {
  const std::shared_ptr<const Rating> rating = m_heat->isChecked() ? m_ratings.series(m_ratings.bot()).rating : nullptr;
  // The last map stays until the first games after an edit are in, or it would blink at each stroke.
  if (m_modes.editor() == nullptr || (rating && (rating == m_heatShown || rating->games.empty()))) return;
  m_heatShown = rating;
  std::vector<Heat> heat;
  if (rating && !rating->troubles.empty()) {
    const auto most = static_cast<double>(std::ranges::max(rating->troubles, {}, &Trouble::count).count);
    for (const Trouble& trouble : rating->troubles) {
      if (const double share = static_cast<double>(trouble.count) / most; share >= 0.02)
        heat.push_back({trouble.thing, share});
    }
  }
  m_modes.editor()->setHeat(localised(bots().troubleTitle()), std::move(heat));
}

}  // namespace levelscope
