#pragma once

#include <chrono>
#include <mutex>

#include "core/debug/script.h"

namespace levelscope::cli {

/// A line on standard error that rewrites itself while work goes on. It shows only on a terminal.
class Progress {
 public:
  Progress(std::string title, std::int64_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// For work that reports how far it is, from any thread.
  KeepGoing follower();

 private:
  void show(std::int64_t done);

  std::string m_title;
  std::int64_t m_total;
  std::mutex m_mutex;
  std::chrono::steady_clock::time_point m_due;
  std::size_t m_width = 0;
};

}  // namespace levelscope::cli
