#pragma once

#include <future>
#include <thread>

namespace levelscope {

void lowerThisThreadsPriority();

/// The work gets a thread of its own, because a pool's thread could not be given its priority back.
template <class Work>
auto atLowPriority(Work work) {
  return std::async(std::launch::async | std::launch::deferred,
                    [&work, caller = std::this_thread::get_id()] {
                      // If no thread could be started, the work falls to the caller's.
                      if (std::this_thread::get_id() != caller) lowerThisThreadsPriority();
                      return work();
                    })
      .get();
}

}  // namespace levelscope
