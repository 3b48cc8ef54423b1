#include "app/rating/live_ratings.h"

#include <QElapsedTimer>
#include <QSettings>

#include "app/rating/bot_skills.h"

namespace levelscope {
namespace {

constexpr auto kRateSetting = "rateWhileEditing";
constexpr auto kBotSetting = "ratingBot";
// Often enough to see an interval narrow.
constexpr double kSliceSeconds = 0.07;

int allowanceOf(const Level& level) { return level.game().bots().allowance().of(level); }

}  // namespace

LiveRatings::LiveRatings(Workspace& workspace, Modes& modes) : m_workspace(workspace), m_modes(modes) {
  const QSettings settings;
  m_on = settings.value(kRateSetting, true).toBool();
  m_bot = kBotKinds[settings.value(kBotSetting, static_cast<int>(m_bot)).toUInt() % kBotKinds.size()];
  m_wake.setSingleShot(true);
  m_packNews.setSingleShot(true);
  m_packNews.setInterval(120);
  connect(&m_wake, &QTimer::timeout, this, &LiveRatings::startNext);
  connect(&m_packNews, &QTimer::timeout, this, &LiveRatings::packRated);
  connect(&workspace, &Workspace::levelChosen, this, [this] { follow(false); });
  connect(&workspace, &Workspace::levelEdited, this, [this] { follow(true); });
  connect(&workspace, &Workspace::packChanged, this, [this] {
    m_packCursor = 0;
    std::erase_if(m_kept, [](const auto& entry) { return entry.second.level.expired(); });
    m_wake.start();
    emit packRated();
  });
  // Play and the debugger get the whole machine.
  connect(&modes, &Modes::changed, this, [this] { m_modes.mode() == Mode::Edit ? m_wake.start() : m_job.cancel(); });
}

void LiveRatings::setBot(BotKind bot) {
  if (std::exchange(m_bot, bot) == bot) return;
  QSettings().setValue(kBotSetting, static_cast<int>(bot));
  m_kept.clear();
  restart();
}

void LiveRatings::setOn(bool on) {
  QSettings().setValue(kRateSetting, m_on = on);
  restart();
}

void LiveRatings::setYielding(bool yielding) {
  m_yielding = yielding;
  yielding ? m_job.cancel() : m_wake.start();
}

void LiveRatings::forgetAll() {
  m_recent.clear();
  m_kept.clear();
  follow(false);
}

void LiveRatings::setLevelShown(bool shown) {
  m_levelShown = shown;
  m_wake.start();
}

void LiveRatings::setPackShown(bool shown) {
  m_packShown = shown;
  m_wake.start();
}

const Series& LiveRatings::unlimitedSeries() const {
  return level() && allowanceOf(*level()) != 0 ? m_now->unlimited[m_bot] : series(m_bot);
}

std::optional<Change> LiveRatings::change(BotKind bot) const {
  if (!m_before || m_before->played[bot].games().empty() || series(bot).games().empty()) return std::nullopt;
  return changeBetween(m_before->played[bot].games(), series(bot).games());
}

Trial LiveRatings::trialOf(const LevelPtr& level, BotKind bot) {
  return {level, chosenSkill(level->game(), bot), level->info.seed};
}

const LiveRatings::Kept* LiveRatings::keptOf(const LevelPtr& level) const {
  const auto found = m_kept.find(level.get());
  return found == m_kept.end() || found->second.level.expired() ? nullptr : &found->second;
}

Summary LiveRatings::summaryOf(const LevelPtr& level) const {
  const Kept* kept = keptOf(level);
  return kept != nullptr ? kept->summary : Summary();
}

std::vector<Summary> LiveRatings::packSummaries() const {
  std::vector<Summary> summaries;
  if (const Document* document = m_workspace.current()) {
    summaries.reserve(document->pack().levels.size());
    for (const LevelPtr& each : document->pack().levels) summaries.push_back(summaryOf(each));
  }
  return summaries;
}

void LiveRatings::ask(const LevelPtr& level) {
  constexpr std::size_t kMostAsked = 40;
  if (!m_on || !isWaiting(level) ||
      std::ranges::any_of(m_asked, [&](const auto& asked) { return asked.lock() == level; }))
    return;
  // Rows that were only scrolled past are forgotten.
  if (m_asked.size() == kMostAsked) m_asked.pop_front();
  m_asked.push_back(level);
  m_wake.start();
}

void LiveRatings::keep(const LevelPtr& level, const Summary& summary) {
  if (summary.games >= summaryOf(level).games) m_kept[level.get()] = {level, summary};
  if (!m_packNews.isActive()) m_packNews.start();
}

void LiveRatings::keepSeries(const LevelPtr& level, const Series& series) {
  if (!series.games().empty() || series.isFinished()) keep(level, summarise(series.games()));
}

void LiveRatings::follow(bool sameLevel) {
  constexpr std::size_t kMostRecent = 12;
  const LevelPtr level = m_workspace.current() != nullptr ? m_workspace.current()->level() : nullptr;
  if (sameLevel && level == m_now->level) return;
  const bool comparable = sameLevel && m_now->level != nullptr && m_now->level->info.seed == level->info.seed;
  // Where edits come faster than games do, starting after each would only take the processor from the window.
  const bool outpaced = comparable && m_before != nullptr && series(m_bot).games().size() < 4;
  m_wake.setInterval(outpaced ? 120 : 0);
  m_before = comparable ? m_now : nullptr;
  if (!level) m_recent.clear();
  const auto known = std::ranges::find(m_recent, level, &Version::level);
  m_now = known != m_recent.end() ? *known : std::make_shared<Version>(Version{level});
  std::erase(m_recent, m_now);
  m_recent.push_front(m_now);
  if (m_recent.size() > kMostRecent) m_recent.pop_back();
  restart();
}

void LiveRatings::restart() {
  m_job.cancel();
  m_packCursor = 0;
  m_packSeconds = 0;
  if (level()) keepSeries(level(), series(m_bot));
  if (!m_packNews.isActive()) m_packNews.start();
  m_wake.start();
  emit levelRated();
}

// In seconds already had, less a head start: the least goes next, so that slow levels get a first estimate all round.
double LiveRatings::urgencyOf(const Task& task) const {
  const bool foremost = task.version == m_now && task.bot == m_bot && !task.unlimited;
  return task.series().seconds - (foremost ? 0.5 : task.bot == m_bot ? 0.1 : 0);
}

std::optional<LiveRatings::Task> LiveRatings::neediestTask() const {
  std::vector<Task> tasks{{m_now, m_bot}};
  if (m_levelShown && series(m_bot).obstacle == Series::Obstacle::None) {
    if (allowanceOf(*level()) != 0) tasks.push_back({m_now, m_bot, true});
    for (const BotKind bot : kBotKinds) {
      tasks.push_back({m_now, bot});
      if (m_before && m_before->played[bot].games().size() < series(bot).games().size())
        tasks.push_back({m_before, bot});
    }
  }
  std::erase_if(tasks, [](const Task& task) { return task.series().isFinished(); });
  if (tasks.empty()) return std::nullopt;
  return std::ranges::min(tasks, {}, [this](const Task& task) { return urgencyOf(task); });
}

LevelPtr LiveRatings::nextUnratedLevel() {
  for (; !m_asked.empty(); m_asked.pop_front()) {
    if (LevelPtr asked = m_asked.front().lock(); asked && isWaiting(asked)) return asked;
  }
  const std::vector<LevelPtr>& levels = m_workspace.current()->pack().levels;
  for (; m_packShown && m_packCursor < levels.size(); ++m_packCursor) {
    if (isWaiting(levels[m_packCursor])) return levels[m_packCursor];
  }
  return nullptr;
}

void LiveRatings::startNext() {
  if (m_job.isRunning() || !m_on || m_yielding || m_modes.mode() != Mode::Edit || !level()) return;
  const std::optional<Task> task = neediestTask();
  const LevelPtr unrated = nextUnratedLevel();
  if (task && (!unrated || urgencyOf(*task) < 0.3 + m_packSeconds / 4)) {
    startSlice(*task);
  } else if (unrated) {
    startPackLevel(unrated);
  }
}

void LiveRatings::startSlice(const Task& task) {
  m_job.start(
      [series = task.series(), trial = trialOf(task.version->level, task.bot),
       unlimited = task.unlimited](const KeepGoing& keepGoing) mutable {
        if (unlimited) trial.level = trial.bots().allowance().with(*trial.level, 0);
        return series.continuedUnasked(trial, Series::kFullGames, kSliceSeconds, {backgroundThreads(), !unlimited},
                                       keepGoing);
      },
      [this, task](Series series) {
        task.series() = std::move(series);
        if (task.bot == m_bot && !task.unlimited) keepSeries(task.version->level, task.series());
        startNext();
        emit levelRated();
      });
}

void LiveRatings::startPackLevel(const LevelPtr& level) {
  QElapsedTimer clock;
  clock.start();
  m_job.start(
      [trial = trialOf(level, m_bot),
       levelCount = m_workspace.current()->pack().levels.size()](const KeepGoing& keepGoing) {
        return Series().continuedUnasked(trial, gamesInPackOf(levelCount), secondsInPackOf(levelCount),
                                         {backgroundThreads()}, keepGoing);
      },
      [this, level, clock](const Series& series) {
        m_packSeconds += static_cast<double>(clock.elapsed()) / 1000;
        keep(level, summarise(series.games()));
        startNext();
      });
}

}  // namespace levelscope
