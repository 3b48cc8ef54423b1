#pragma once

#include "core/fish/shoal.h"

namespace levelscope::fish {

/// In the order of `GameInfo::methods`.
enum class PairMethod : std::uint8_t { Grid, Quadtree, AllPairs };
constexpr std::size_t kPairMethodCount = 3;

struct Box {
  float left;
  float top;
  float width;
  float height;

  float distanceTo(Vec2 point) const {
    const float across = std::max(std::abs(left + width / 2 - static_cast<float>(point.x)) - width / 2, 0.0F);
    const float down = std::max(std::abs(top + height / 2 - static_cast<float>(point.y)) - height / 2, 0.0F);
    return std::sqrt(across * across + down * down);
  }
};

/// The candidate pairs of a textbook method, laid out so that they can be counted without being tested. These are the
/// references for the tuned grid, and what the debugger shows.
class PairPlan {
 public:
  /// A stretch of the fish, in the plan's order.
  struct Stretch {
    std::uint32_t begin;
    std::uint32_t end;
    std::uint32_t size() const { return end - begin; }
  };

  /// A grid cell, a quadtree node, or one fish. Its members are tested against each other and against its neighbours.
  struct Block {
    Box box;
    Stretch members;
    Stretch neighbours;  ///< In the list of neighbouring stretches.
    std::int64_t tests;
  };

  PairPlan(PairMethod method, const Circles& fish);
  static std::int64_t testsBy(PairMethod method, const Circles& fish);

  const std::vector<Block>& blocks() const { return m_blocks; }
  std::int64_t tests() const { return m_tests; }
  Slot firstMember(const Block& block) const { return m_order[block.members.begin]; }

  /// Visits a block's candidate pairs until `visit` returns false.
  void forEachCandidate(const Block& block, auto visit) const {
    for (std::uint32_t member = block.members.begin; member < block.members.end; ++member) {
      const auto meet = [&](Stretch others) {
        for (std::uint32_t other = others.begin; other < others.end; ++other) {
          if (!visit(m_order[member], m_order[other])) return false;
        }
        return true;
      };
      if (!meet({member + 1, block.members.end})) return;
      if (!std::ranges::all_of(std::span(m_neighbours).subspan(block.neighbours.begin, block.neighbours.size()), meet))
        return;
    }
  }

 private:
  void planGrid(const Circles& fish);
  void planNode(const Circles& fish, Box box, Stretch inside, std::vector<Stretch>& ancestors, int depth);
  void addBlock(Box box, Stretch members, std::span<const Stretch> neighbours);

  std::vector<Slot> m_order;       ///< Rising within each block.
  std::vector<Slot> m_spareOrder;  ///< This and the next serve only while sorting.
  std::vector<std::uint8_t> m_parts;
  std::vector<Stretch> m_neighbours;
  std::vector<Block> m_blocks;
  std::int64_t m_tests = 0;
};

}  // namespace levelscope::fish
