#include "app/rating/rating_commands.h"

#include <numeric>

#include <QFileInfo>
#include <QInputDialog>

#include "app/look/qt_text.h"
#include "app/rating/bot_skills.h"
#include "app/rating/difficulty_chart.h"
#include "app/rating/generate_dialog.h"
#include "app/rating/rating_text.h"
#include "app/widgets/file_dialogs.h"
#include "app/widgets/key_names.h"
#include "app/widgets/small_widgets.h"
#include "core/base/text.h"
#include "core/formats/pack_file.h"
#include "core/formats/text_file.h"
#include "core/rating/level_changes.h"
#include "core/rating/rating_csv.h"

namespace levelscope {
namespace {

std::optional<Recording> recordingOf(std::optional<Script> script, const KeepGoing& keepGoing) {
  return script ? makeRecording(std::move(*script), keepGoing) : std::nullopt;
}

QString movesOf(const Bots& bots, std::int32_t moves) { return qt(counted(moves, bots.moveNoun())); }

}  // namespace

RatingCommands::RatingCommands(QWidget& window, Workspace& workspace, Modes& modes, LiveRatings& ratings,
                               Feedback& feedback)
    : QObject(&window),
      m_window(window),
      m_workspace(workspace),
      m_modes(modes),
      m_ratings(ratings),
      m_feedback(feedback) {
  const QList<QAction*> levelActions{
      makeAction(this, {"solve", tr("&Solve Level")}, [this] { solve(); }),
      makeAction(this, {"tune", tr("&Tune to a Win Rate…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_T}},
                 [this] { askToTune(); })};
  m_packActions = {makeAction(this, {"sortByDifficulty", tr("S&ort by Difficulty")}, [this] { sortPack(); }),
                   makeAction(this, {"exportRatings", tr("Export Ratings as &CSV…")},
                              [this] { exportRatings("csv", tr("Spreadsheet (*.csv)")); }),
                   makeAction(this, {"exportDifficulty", tr("Export Difficulty Curve as &PNG…")},
                              [this] { exportRatings("png", tr("Picture (*.png)")); })};
  m_packActions[0]->setIconText(tr("Sort"));
  m_packActions[1]->setIconText(tr("CSV…"));
  m_packActions[2]->setIconText(tr("Picture…"));
  QAction* generate = makeAction(this, {"generate", tr("&Generate Levels…")}, [this] { askToGenerate(); });
  QAction* skills = makeAction(this, {"botSkills", tr("&Bot Skills…")}, [this] {
    if (editSkills(&m_window, level()->game())) m_ratings.forgetAll();
  });
  QAction* live =
      makeAction(this, {"rateWhileEditing", tr("&Rate While Editing")}, [this] { m_ratings.setOn(!m_ratings.isOn()); });
  live->setCheckable(true);
  live->setChecked(ratings.isOn());
  m_actions =
      levelActions + QList{generate, makeSeparator(this)} + m_packActions + QList{makeSeparator(this), skills, live};

  const auto enable = [this, editing = levelActions + m_packActions + QList{skills}] {
    for (QAction* action : editing) action->setEnabled(m_modes.mode() == Mode::Edit);
  };
  enable();
  connect(&modes, &Modes::changed, this, enable);
  connect(&m_job, &Job::cancelled, this, [this] {
    m_ratings.setYielding(false);
    m_tuningTicks.stop();
    emit tuningWentOn();
  });
  for (const auto signal :
       {&Workspace::levelChosen, &Workspace::levelEdited, &Workspace::packChanged, &Workspace::documentsChanged})
    connect(&workspace, signal, this, &RatingCommands::dropUnwantedWork);
  m_tuningTicks.setInterval(250);
  connect(&m_tuningTicks, &QTimer::timeout, this, &RatingCommands::tuningWentOn);
}

template <class Work, class Done>
void RatingCommands::start(std::function<bool()> isWanted, const QString& title, Frame steps, Work work, Done done) {
  m_job.cancel();
  if (m_workspace.current() != nullptr) m_modes.focusCanvas();
  m_isWanted = std::move(isWanted);
  m_ratings.setYielding(true);
  m_job.start(std::move(work), [this, done = std::move(done)](auto answer) {
    m_ratings.setYielding(false);
    m_tuningTicks.stop();
    if (std::exchange(m_isWanted, {})()) done(std::move(answer));
  });
  emit m_feedback.waiting(&m_job, title, 0, steps);
}

std::function<bool()> RatingCommands::whileLevelStays() const {
  return [this, shown = level()] { return m_workspace.current() != nullptr && level() == shown; };
}

void RatingCommands::dropUnwantedWork() {
  if (!m_job.isRunning() || m_isWanted()) return;
  m_job.cancel();
  emit m_feedback.remarked(tr("The bots have stopped, as what they were working on was changed or left."));
}

void RatingCommands::watch(std::size_t game) {
  const Trial trial = LiveRatings::trialOf(level(), m_ratings.bot());
  const Playout played = m_ratings.series(m_ratings.bot()).games()[game];
  const QString story = played.outcome == Outcome::Won    ? tr("%1 on seed %2: won in %3")
                        : played.outcome == Outcome::Lost ? tr("%1 on seed %2: lost after %3")
                                                          : tr("%1 on seed %2: had not ended after %3");
  const QString remark =
      story.arg(titleOf(m_ratings.bot()), QString::number(trial.firstSeed + game), movesOf(trial.bots(), played.moves));
  start(
      whileLevelStays(), tr("Replaying the game"), 0,
      [trial, game](const KeepGoing& keepGoing) { return recordingOf(trial.record(game, keepGoing), keepGoing); },
      [this, remark](const std::optional<Recording>& recording) {
        m_modes.debug(*recording);
        emit m_feedback.remarked(remark);
      });
}

void RatingCommands::solve() {
  start(
      whileLevelStays(), tr("Solving"), 0,
      [level = level()](const KeepGoing& keepGoing) {
        return recordingOf(level->game().bots().solve(level, level->info.seed, keepGoing), keepGoing);
      },
      [this](const std::optional<Recording>& recording) {
        if (!recording) {
          emit m_feedback.warned(tr("No winning run was found. The search is not exhaustive, so there may be one."));
          return;
        }
        const Bots& bots = level()->game().bots();
        m_modes.debug(*recording);
        emit m_feedback.remarked(tr("Solved in %1. %2 plays the run.")
                                     .arg(movesOf(bots, bots.movesIn(recording->script)), keyName("playForward")));
      });
}

void RatingCommands::askToTune() {
  bool accepted = false;
  const int points = QInputDialog::getInt(
      &m_window, tr("Tune Level"), tr("Wanted win rate for the %1 bot, in percent:").arg(titleOf(m_ratings.bot())),
      static_cast<int>(std::lround(100 * m_wantedRate)), 1, 99, 5, &accepted);
  if (!accepted) return;
  m_wantedRate = points / 100.0;
  emit wantedRateAsked(points);
  tune();
}

void RatingCommands::tune() {
  if (isBlank(*level())) {
    emit m_feedback.warned(
        tr("There is nothing to tune yet. Add something to the level, or let Rating ▸ Generate Levels make one."));
    return;
  }
  const Target target{chosenSkill(level()->game(), m_ratings.bot()), m_wantedRate};
  Document* document = m_workspace.current();
  // The user may look at other levels and packs meanwhile.
  const auto isStillThere = [this, document, before = level()] {
    return std::ranges::count(m_workspace.documents(), document, &std::unique_ptr<Document>::get) > 0 &&
           std::ranges::count(document->pack().levels, before) > 0;
  };
  start(
      isStillThere, tr("Tuning toward %1").arg(percent(target.winRate)), 0,
      [before = level(), target](const KeepGoing& keepGoing) {
        const std::optional<Tuned> tuned = levelscope::tune(before, target, availableThreads(), keepGoing);
        QStringList changes;
        if (tuned) std::ranges::transform(changesBetween(before, tuned->level), std::back_inserter(changes), qt);
        return std::pair(tuned, changes);
      },
      [this, document, before = level(), target](const std::pair<std::optional<Tuned>, QStringList>& answer) {
        finishTuning(*document, before, target, *answer.first, answer.second);
      });
  m_tuned = level();
  m_tuningResult.clear();
  m_tuningTicks.start();
  emit tuningWentOn();
}

void RatingCommands::finishTuning(Document& document, const LevelPtr& before, const Target& target, const Tuned& tuned,
                                  const QStringList& changes) {
  const QString wanted = percent(target.winRate);
  const QString action = tr("Tune to %1").arg(wanted);
  if (tuned.level != before && document.level() == before) {
    document.editLevel(action, tuned.level);
  } else if (tuned.level != before) {
    Pack pack = document.pack();
    *std::ranges::find(pack.levels, before) = tuned.level;
    document.editPack(action, std::move(pack), document.currentIndex(), document.selection());
  }
  const bool missed = tuned.missOf(target) > Tuned::kTolerance;
  QString verdict = tuned.level == before ? tr("It is near %1 already.") : tr("Tuned toward %1. Undo takes it back.");
  if (missed) {
    verdict = tuned.summary.winRate() > target.winRate
                  ? tr("The level is too easy to tune to %1. Add to it, then tune again.")
                  : tr("The level is too hard to tune to %1. Typical Loss shows what goes wrong.");
  }
  verdict = verdict.arg(wanted);
  if (missed && m_workspace.current() == &document && level() == tuned.level) emit m_feedback.warned(verdict);
  emit m_feedback.remarked((QStringList{verdict} + changes).join("   "));
  m_tuned = tuned.level;
  m_tuningResult = (QStringList{verdict} + changes).join('\n');
  emit tuningWentOn();
}

QString RatingCommands::tuningNews() const {
  if (m_workspace.current() == nullptr || m_tuned.lock() != level()) return {};
  if (!m_tuningTicks.isActive()) return m_tuningResult;
  return m_job.reached() == 0 ? tr("Tuning…")
                              : tr("Tuning… The nearest so far is %1.").arg(percent((m_job.reached() - 1) / 100.0));
}

void RatingCommands::setAllowance(int allowance) {
  const Allowance rule = level()->game().bots().allowance();
  if (rule.of(*level()) == allowance) return;
  m_modes.focusCanvas();
  m_workspace.current()->editLevel(tr("Set %1 to %2").arg(localised(rule.label)).arg(allowance),
                                   rule.with(*level(), allowance));
}

void RatingCommands::setAllowanceForWantedRate() {
  const Games games = m_ratings.unlimitedSeries().games();
  const std::optional<int> allowance = allowanceFor(games, m_wantedRate);
  if (!allowance) return;
  const QString remark = tr("A limit of %1 comes nearest: the bot wins %2.")
                             .arg(QString::number(*allowance), percent(winRateWithin(games, *allowance)));
  setAllowance(*allowance);
  emit m_feedback.remarked(remark);
}

void RatingCommands::setStarsForWantedRate() {
  const auto scores = starScores(m_ratings.series(m_ratings.bot()).games(), m_wantedRate);
  if (!scores) return;
  m_modes.focusCanvas();
  m_workspace.current()->editLevel(tr("Set Stars"), level()->game().bots().withStars(*level(), *scores));
  emit m_feedback.remarked(
      tr("Stars at %L1, %L2 and %L3 points.").arg((*scores)[0]).arg((*scores)[1]).arg((*scores)[2]));
}

void RatingCommands::askToGenerate() {
  const bool packOpen = m_workspace.current() != nullptr;
  const Order usual{packOpen ? &level()->game() : allGames().front(), {{}, m_wantedRate}, m_nextSeed, 5, true};
  const std::optional<GenerateRequest> request = askWhatToGenerate(&m_window, {usual, m_ratings.bot(), packOpen});
  if (!request) return;
  m_nextSeed = request->order.seed + 1;
  start([] { return true; }, tr("Generating levels"), request->order.count,
        [order = request->order](const KeepGoing& keepGoing) { return generate(order, availableThreads(), keepGoing); },
        [this, request = *request,
         document = QPointer(m_workspace.current())](const std::optional<std::vector<Tuned>>& made) {
          GenerateRequest possible = request;
          possible.intoOpenPack = request.intoOpenPack && !document.isNull() &&
                                  document->pack().levels.size() + made->size() <= Pack::kMostLevels;
          if (possible.intoOpenPack) m_workspace.setCurrent(document);
          addGenerated(possible, *made);
        });
}

void RatingCommands::addGenerated(const GenerateRequest& request, const std::vector<Tuned>& made) {
  Pack pack = request.intoOpenPack ? m_workspace.current()->pack() : Pack();
  const int first = static_cast<int>(pack.levels.size());
  QStringList missed;
  for (const Tuned& tuned : made) {
    pack.levels.push_back(withFreshId(*tuned.level));
    if (tuned.missOf(request.order.target) > Tuned::kTolerance)
      missed << tr("Level %1: %2").arg(pack.levels.size()).arg(percent(tuned.summary.winRate()));
  }
  m_ratings.setBot(request.bot);
  if (request.intoOpenPack) {
    m_workspace.current()->editPack(tr("Generate Levels"), std::move(pack), first);
  } else {
    m_workspace.add(std::make_unique<Document>(std::move(pack), QString(), tr("Generated"))).undoStack().resetClean();
  }
  if (!missed.isEmpty())
    emit m_workspace.current()->warned(tr("Not every level came near the wanted win rate."), missed);
}

void RatingCommands::ratePack(const std::function<void(const std::vector<Summary>&)>& then) {
  const std::vector<LevelPtr>& levels = m_workspace.current()->pack().levels;
  const auto isUnchanged = [this, levels] {
    return m_workspace.current() != nullptr && m_workspace.current()->pack().levels == levels;
  };
  std::map<const Game*, Skill> skills;
  for (const Game* game : allGames()) skills[game] = chosenSkill(*game, m_ratings.bot());
  start(
      isUnchanged, tr("Rating the pack"), static_cast<Frame>(levels.size()),
      [levels, skills, summaries = m_ratings.packSummaries()](const KeepGoing& keepGoing) mutable {
        for (Frame index = 0; index < std::ssize(levels) && keepGoing(index); ++index) {
          const LevelPtr& each = levels[index];
          if (summaries[index].games >= 100) continue;
          const Series series = Series().continued(
              {each, skills[&each->game()], each->info.seed}, gamesInPackOf(levels.size()), secondsInPackOf(1),
              {backgroundThreads()}, [&](Frame /*reached*/) { return keepGoing(index); });
          const Summary fresh = summarise(series.games());
          if (fresh.games > summaries[index].games) summaries[index] = fresh;
        }
        return summaries;
      },
      [this, then, levels, bot = m_ratings.bot()](const std::vector<Summary>& summaries) {
        for (std::size_t index = 0; index < levels.size() && bot == m_ratings.bot(); ++index)
          m_ratings.keep(levels[index], summaries[index]);
        then(summaries);
      });
}

void RatingCommands::sortPack() {
  ratePack([this](const std::vector<Summary>& summaries) {
    Document& document = *m_workspace.current();
    std::vector<int> order(summaries.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int index) { return summaries[index].winRate(); });
    if (std::ranges::is_sorted(order)) {
      emit m_feedback.remarked(tr("The pack already runs from easiest to hardest."));
      return;
    }
    Pack pack = document.pack();
    for (std::size_t place = 0; place < order.size(); ++place)
      pack.levels[place] = document.pack().levels[order[place]];
    const auto current = std::ranges::find(order, document.currentIndex()) - order.begin();
    document.editPack(tr("Sort by Difficulty"), std::move(pack), static_cast<int>(current));
  });
}

void RatingCommands::exportRatings(const QString& suffix, const QString& filter) {
  const QString stem = QFileInfo(m_workspace.current()->title()).completeBaseName();
  const QString path = askForSavePath(&m_window, tr("Export Ratings"), filter, {suffix}, stem + "-ratings." + suffix);
  if (path.isEmpty()) return;
  ratePack([this, path, stem, asTable = suffix == "csv", bot = m_ratings.bot()](const std::vector<Summary>& summaries) {
    const Pack& pack = m_workspace.current()->pack();
    const std::string bytes =
        asTable ? ratingsCsv(pack.levels, summaries, bot)
                : DifficultyChart{summaries}.png(
                      pack.name.empty() ? stem : qt(pack.name).simplified(),
                      tr("How often the %1 bot wins each level, with 95% intervals. Higher is harder; ▲ marks a spike.")
                          .arg(titleOf(bot)));
    if (const auto saved = saveBytes(path, bytes)) {
      emit m_feedback.remarked(tr("Exported %1").arg(QFileInfo(path).fileName()));
    } else {
      emit m_feedback.failed(tr("The export failed."), qt(aboutFile(path, saved.error())));
    }
  });
}

}  // namespace levelscope
