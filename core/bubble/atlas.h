#pragma once

#include <atomic>
#include <mutex>

#include "core/bubble/landing_table.h"

namespace levelscope::bubble {

/// The rays and tables of one shape of board. Each is built when first wanted, and read without a lock from then on.
template <std::size_t WordCount>
class Atlas {
 public:
  /// Through a bounded cache. A thread that asks for the same one again takes no lock.
  static std::shared_ptr<const Atlas> shared(const BubbleLevel& level);

  explicit Atlas(const BubbleLevel& level);

  /// Whether any shot could meet a bubble within the rays' length.
  bool covers(int height, int usedRows) const {
    return usedRows <= height && (height <= m_reach || height - usedRows < m_reach - 2);
  }
  const Rays& rays(int height) const;
  /// Null if the board is too large for tables, or would need too many.
  const LandingTable<WordCount>* table(int height) const;

 private:
  template <class Part>
  struct Lazy {
    std::mutex building;
    std::unique_ptr<const Part> owned;
    std::atomic<const Part*> ready = nullptr;
  };

  template <class Part>
  const Part& built(Lazy<Part>& lazy, auto build) const;

  Shape m_shape;
  Rules m_rules;
  int m_reach;
  mutable std::array<Lazy<Rays>, 2> m_rays;
  mutable std::vector<Lazy<LandingTable<WordCount>>> m_tables;
  mutable std::atomic<std::size_t> m_bytes = 0;
};

}  // namespace levelscope::bubble
