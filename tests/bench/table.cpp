#include "tests/bench/table.h"

#include <fmt/format.h>

#include "core/base/text.h"

namespace levelscope::test {
namespace {

std::string figure(double value) { return rounded(value, value >= 100 ? 0 : value >= 1 ? 1 : 3); }

}  // namespace

bool Table::ReportContext(const Context& /*context*/) {
  fmt::print("{:<46} {:>9}  {}\n", "Benchmark", "Mean ms", "Figures (and goals)");
  return true;
}

std::string Table::cellOf(const Run& run, const std::string& counter) {
  const double value = run.counters.at(counter);
  std::string cell = fmt::format("{} {}", counter, figure(value));
  for (const auto& [relation, sign] : {std::pair(kAtMost, 1), std::pair(kAtLeast, -1)}) {
    const auto goal = run.counters.find(counter + relation);
    if (goal == run.counters.end()) continue;
    ++m_goals;
    const bool met = sign * value <= sign * goal->second.value;
    cell += fmt::format(" ({}{}{})", std::string_view(relation).substr(1), figure(goal->second), met ? "" : " MISSED");
    if (!met) m_missed.push_back(fmt::format("{}: {}", run.run_name.function_name, cell));
  }
  return cell;
}

void Table::ReportRuns(const std::vector<Run>& runs) {
  for (const Run& run : runs) {
    const std::string& name = run.run_name.function_name;
    if (run.error_occurred) {
      fmt::print("{:<46} {:>9}  {}\n", name, "-", run.error_message);
      m_missed.push_back(fmt::format("{}: {}", name, run.error_message));
      continue;
    }
    std::vector<std::string> cells;
    for (const auto& [counter, value] : run.counters) {
      if (!counter.ends_with(kAtMost) && !counter.ends_with(kAtLeast)) cells.push_back(cellOf(run, counter));
    }
    fmt::print("{:<46} {:>9}  {}\n", name, figure(run.GetAdjustedRealTime()), fmt::join(cells, ", "));
    std::fflush(stdout);
  }
}

void Table::Finalize() {
  fmt::print("\n{} measured; {} missed or not run.\n", counted(m_goals, "goal"), m_missed.size());
  for (const std::string& missed : m_missed) fmt::print("  {}\n", missed);
}

}  // namespace levelscope::test
