#include "app/cli/progress.h"

#include "app/cli/console.h"

namespace levelscope::cli {
namespace {

constexpr std::chrono::milliseconds kRefresh(100);

}  // namespace

Progress::Progress(std::string title, std::int64_t total)
    : m_title(std::move(title)), m_total(total), m_due(std::chrono::steady_clock::now()) {}

Progress::~Progress() {
  if (m_width > 0) fmt::print(stderr, "\r{:{}}\r", "", m_width);
}

KeepGoing Progress::follower() {
  if (!errorsGoToTerminal()) return toTheEnd;
  show(0);
  return [this](Frame done) {
    show(done);
    return true;
  };
}

void Progress::show(std::int64_t done) {
  const std::unique_lock lock(m_mutex, std::try_to_lock);
  const auto now = std::chrono::steady_clock::now();
  if (!lock || now < m_due) return;
  m_due = now + kRefresh;
  const std::string line = m_total > 0 ? fmt::format("{}: {} of {}", m_title, done, m_total) : m_title;
  m_width = std::max(m_width, line.size());
  fmt::print(stderr, "\r{:{}}", line, m_width);
}

}  // namespace levelscope::cli
