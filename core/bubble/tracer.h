#pragma once

#include <atomic>

#include "core/bubble/facts.h"

namespace levelscope::bubble {

/// Keeps a frame's facts. A search of a large board reports half a million, so those that come one to a cell are packed
/// into a word each.
class Tracer : public Trace {
 public:
  static constexpr bool kEnabled = true;

  void note(const fact::Dequeued& f) { add(Form::Dequeued, f.cell, Kind::Empty, f.depth); }
  void note(const fact::Considered& f) { add(Form::Considered, f.cell, f.kind, f.depth, static_cast<int>(f.verdict)); }
  void note(const fact::Exploded& f) { add(Form::Exploded, f.cell); }
  void note(const fact::Blasted& f) { add(Form::Blasted, f.cell, f.kind); }
  void note(const fact::Removed& f) { add(Form::Removed, f.cell, f.kind, 0, f.fell ? 1 : 0); }
  void note(const Fact& other) {
    add(Form::Other, static_cast<int>(m_others.size()));
    m_others.push_back(other);
  }
  /// Notes a fact whose children follow until `close`.
  void open(const auto& fact) {
    note(fact);
    ++m_depth;
  }
  void close() { --m_depth; }
  /// About this many more steps are coming.
  void expect(std::size_t steps) {
    if (steps > size()) m_words.reserve(size() + steps);
  }

  /// No two traces have the same, so it can key what was made from one.
  std::uint64_t serial() const { return m_serial; }

  /// Calls `visit` with the step's fact, as its own type.
  auto visitFact(std::size_t step, auto&& visit) const {
    const std::uint64_t word = m_words[step];
    const auto cell = static_cast<Cell>(word >> 40U);
    const auto depth = static_cast<int>(word >> 16U & 0xff'ffffU);
    const auto kind = static_cast<Kind>(word >> 8U & 0xffU);
    const auto detail = static_cast<int>(word >> 4U & 0xfU);
    switch (static_cast<Form>(word & 0xfU)) {
      case Form::Dequeued:
        return visit(fact::Dequeued{cell, depth});
      case Form::Considered:
        return visit(fact::Considered{cell, static_cast<fact::Considered::Verdict>(detail), kind, depth});
      case Form::Exploded:
        return visit(fact::Exploded{cell});
      case Form::Blasted:
        return visit(fact::Blasted{cell, kind});
      case Form::Removed:
        return visit(fact::Removed{cell, kind, detail != 0});
      default:
        return std::visit(visit, m_others[cell]);
    }
  }
  Fact factAt(std::size_t step) const {
    return visitFact(step, [](const auto& fact) { return Fact(fact); });
  }
  /// All of them, unpacked.
  std::vector<Fact> facts() const {
    std::vector<Fact> all;
    all.reserve(size());
    for (std::size_t step = 0; step < size(); ++step) all.push_back(factAt(step));
    return all;
  }
  /// The cell that the step is about, if it names one.
  std::optional<Cell> cellOf(std::size_t step) const {
    return visitFact(step, [](const auto& fact) -> std::optional<Cell> {
      if constexpr (requires { fact.cell; }) {
        return fact.cell;
      } else {
        return std::nullopt;
      }
    });
  }

 private:
  enum class Form : std::uint8_t { Dequeued, Considered, Exploded, Blasted, Removed, Other };

  /// `number` is the cell, or the place among the other facts.
  void add(Form form, int number, Kind kind = Kind::Empty, int depth = 0, int detail = 0) {
    const auto wide = [](auto value) { return static_cast<std::uint64_t>(value); };
    m_words.push_back(wide(number) << 40U | wide(depth) << 16U | wide(kind) << 8U | wide(detail) << 4U | wide(form));
    addStep(m_depth);
  }

  static std::uint64_t nextSerial() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
  }

  std::uint64_t m_serial = nextSerial();
  std::vector<std::uint64_t> m_words;
  std::vector<Fact> m_others;
  std::uint8_t m_depth = 0;
};

}  // namespace levelscope::bubble
