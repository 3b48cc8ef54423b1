#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace levelscope {

/// Something on the canvas that can be picked: a cell, a fish. Each game numbers its own.
using ThingId = std::uint32_t;

/// The steps of one frame as a tree, flattened in the order that they happened.
class Trace {
 public:
  Trace() = default;
  Trace(const Trace&) = delete;
  Trace& operator=(const Trace&) = delete;
  virtual ~Trace() = default;

  std::size_t size() const { return m_depths.size(); }
  /// 0 for a phase of the frame, 1 for a step inside it, and so on.
  int depth(std::size_t step) const { return m_depths[step]; }

  virtual std::string describe(std::size_t step) const = 0;
  virtual bool involves(std::size_t step, ThingId thing) const = 0;
  /// What happened to the thing in this frame and why, in a sentence or two. Empty if nothing did.
  virtual std::string explain(ThingId thing) const = 0;

 protected:
  void addStep(std::uint8_t depth) { m_depths.push_back(depth); }

 private:
  std::vector<std::uint8_t> m_depths;
};

/// The tracer that keeps a game's typed facts. Overlays draw these, and never search again.
template <class Fact>
class FactTrace : public Trace {
 public:
  static constexpr bool kEnabled = true;

  void note(const Fact& fact) {
    m_facts.push_back(fact);
    addStep(m_depth);
  }
  /// Notes a fact whose children follow until `close`.
  void open(const Fact& fact) {
    note(fact);
    ++m_depth;
  }
  void close() { --m_depth; }

  const std::vector<Fact>& facts() const { return m_facts; }

 private:
  std::vector<Fact> m_facts;
  std::uint8_t m_depth = 0;
};

/// The tracer that compiles away.
struct NoTrace {
  static constexpr bool kEnabled = false;

  void note(const auto& /*fact*/) {}
  void open(const auto& /*fact*/) {}
  void close() {}
};

}  // namespace levelscope
