#include "app/shell/file_writing.h"

#include <future>

#include <QEventLoop>

namespace levelscope {

void writeInBackground(Feedback& feedback, const QString& title, const FileWriting& write,
                       const std::function<void(const std::optional<Result<Warnings>>&)>& ended) {
  constexpr Frame kWhole = 100;
  struct Shared {
    std::atomic<bool> decided = false;  // Set by Cancel or by the worker's last look, whichever is first.
    std::promise<Result<Warnings>> outcome;
  };
  const auto shared = std::make_shared<Shared>();
  const std::shared_future<Result<Warnings>> outcome = shared->outcome.get_future();
  QEventLoop loop;
  const auto end = [&](const std::optional<Result<Warnings>>& written) {
    ended(written);
    loop.quit();
  };
  Job job;
  job.start(
      [write, shared, outcome](const KeepGoing& keepGoing) {
        shared->outcome.set_value(write([&](Frame percent) {
          return keepGoing(percent) && (percent < kWhole || !shared->decided.exchange(true));
        }));
        return outcome.get();
      },
      end);
  QObject::connect(&job, &Job::cancelled, &job, [&] {
    const bool tooLate = shared->decided.exchange(true);
    tooLate ? job.start([outcome](const KeepGoing&) { return outcome.get(); }, end) : end(std::nullopt);
  });
  emit feedback.waiting(&job, title, 0, kWhole);
  if (job.isRunning()) loop.exec();
}

}  // namespace levelscope
