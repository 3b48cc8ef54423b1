#include "app/tiles/chart_flaws.h"

#include "core/game/game.h"

namespace levelscope::tiles {

ChartFlaws::ChartFlaws() {
  m_pause.setSingleShot(true);
  connect(&m_pause, &QTimer::timeout, this, &ChartFlaws::start);
}

void ChartFlaws::check(const LevelPtr& level, std::shared_ptr<const Schedule> schedule) {
  m_level = level;
  m_schedule = std::move(schedule);
  // A long chart waits for a pause in the editing.
  m_pause.start(static_cast<int>(std::min<std::size_t>(m_schedule->size() / 100, 200)));
}

void ChartFlaws::clear() {
  m_job.cancel();
  m_found = Found();
}

void ChartFlaws::start() {
  m_job.start(
      [level = m_level, schedule = m_schedule](const KeepGoing&) {
        const TilesLevel& chart = asTiles(*level);
        Found flawed{chart.tempo, schedule};
        for (const Problem& problem : chart.game().check(chart)) {
          // A note off the grid says so itself.
          if (problem.rule != "off-grid") std::ranges::copy(problem.things, std::back_inserter(flawed.notes));
        }
        std::ranges::sort(flawed.notes);
        flawed.timesMs.reserve(flawed.notes.size());
        for (const ThingId note : flawed.notes) flawed.timesMs.push_back((*schedule)[note].ms);
        return flawed;
      },
      [this](Found flawed) {
        if (flawed.notes.empty() && m_found.notes.empty()) return;
        m_found = std::move(flawed);
        emit found();
      });
}

}  // namespace levelscope::tiles
