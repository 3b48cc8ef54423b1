#pragma once

#include <atomic>

#include <QObject>

#include "core/debug/script.h"

namespace levelscope {

/// One piece of work at a time on a worker thread. An answer is dropped if the job was restarted, cancelled or
/// destroyed meanwhile, so `work` must own all that it touches, and `done` may use whatever owns the job.
class Job : public QObject {
  Q_OBJECT

 public:
  /// Low is for work that nobody is waiting for, so that it gives way to the window on a busy machine.
  enum class Priority : std::uint8_t { Normal, Low };

  using QObject::QObject;
  explicit Job(Priority priority) : m_priority(priority) {}
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() override { drop(); }

  /// Runs `done(work(keepGoing))`, the outer call on this thread.
  template <class Work, class Done>
  void start(Work work, Done done) {
    launch(
        [work = std::move(work), done = std::move(done)](const KeepGoing& keepGoing) mutable -> std::function<void()> {
          auto result = std::make_shared<decltype(work(keepGoing))>(work(keepGoing));
          return [result, done = std::move(done)] { done(std::move(*result)); };
        });
  }

  void cancel();
  /// The same without `cancelled`, for an owner that has no more use for the answer.
  void drop();
  bool isRunning() const { return m_shared != nullptr; }
  Frame reached() const { return m_shared ? m_shared->reached.load() : 0; }

 signals:
  void cancelled();

 private:
  struct Shared {
    std::atomic<bool> dropped = false;
    std::atomic<Frame> reached = 0;
  };

  void launch(std::function<std::function<void()>(const KeepGoing&)> task);

  Priority m_priority = Priority::Normal;
  std::shared_ptr<Shared> m_shared;
};

}  // namespace levelscope
