#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>

#include "core/game/level.h"
#include "core/game/trace.h"

namespace levelscope {

using Frame = std::int32_t;
constexpr int kFramesPerSecond = 60;
/// A day of play. It bounds what a file can ask to be simulated.
constexpr Frame kLastFrame = 24 * 3600 * kFramesPerSecond;

enum class Outcome : std::uint8_t { Playing, Won, Lost };

constexpr std::string_view nameOf(Outcome outcome) {
  return outcome == Outcome::Playing ? "playing" : outcome == Outcome::Won ? "won" : "lost";
}

/// One act of a player. People, bots and recordings all use these.
struct Input {
  Frame frame = 0;
  std::uint8_t action = 0;  ///< In `GameInfo::actions`.
  std::array<double, 4> values{};
  double ms = 0;  ///< Its own time, in a game with `GameInfo::timedInputs`.
  bool operator==(const Input&) const = default;
};

/// Something worth telling that happened in a frame.
struct Event {
  std::uint8_t kind = 0;  ///< In `GameInfo::events`.
  std::optional<ThingId> subject{};
  std::optional<ThingId> object{};
  std::array<double, 6> values{};  ///< The kind's fields, in order.

  bool involves(ThingId thing) const { return subject == thing || object == thing; }
  bool operator==(const Event&) const = default;
};

/// `type` is of the game's own enumeration of its events.
template <class Type>
Event eventOf(Type type, std::array<double, 6> values = {}, std::optional<ThingId> subject = {},
              std::optional<ThingId> object = {}) {
  return {static_cast<std::uint8_t>(type), subject, object, values};
}

/// A named value of a run or of a thing in it, for the inspector, plots and breakpoints.
struct Reading {
  std::string_view name;
  double value = 0;
  std::string text{};  ///< Shown in place of the number, if not empty.

  std::string shown() const;
  bool operator==(const Reading&) const = default;
};

inline Reading countReading(std::string_view name, std::int64_t count) { return {name, static_cast<double>(count)}; }

struct TraceOptions {
  std::optional<ThingId> focus;  ///< In a crowd, the one whose thinking is traced.
  bool botPlays = false;

  bool operator==(const TraceOptions&) const = default;
};

/// A level in play. A clone holds everything that decides the future, and shares only the unchanging level.
class Run {
 public:
  Run() = default;
  Run(const Run&) = default;
  Run& operator=(const Run&) = delete;
  virtual ~Run() = default;

  virtual std::unique_ptr<Run> clone() const = 0;
  virtual const Level& level() const = 0;

  /// The next frame to be stepped.
  virtual Frame frame() const = 0;
  virtual Outcome outcome() const = 0;
  virtual std::int64_t score() const = 0;
  /// Nothing more will happen without an input.
  virtual bool awaitsInput() const = 0;
  virtual std::uint64_t hash() const = 0;
  /// What a clone takes.
  virtual std::size_t memoryBytes() const = 0;

  /// Plays one frame and appends its events. Does nothing once the run has ended.
  virtual void step(std::span<const Input> inputs, std::vector<Event>& events) = 0;
  /// The same step, telling how it went.
  virtual std::unique_ptr<Trace> stepTraced(std::span<const Input> inputs, std::vector<Event>& events,
                                            const TraceOptions& options) = 0;
  /// Appends what the perfect bot does in the next frame. Changes nothing that `hash` covers.
  virtual void decide(std::vector<Input>& inputs) = 0;
  /// Picks among `GameInfo::methods`, which all give the same run.
  virtual void useMethod(std::size_t /*method*/) {}

  /// The same names in the same order on every frame.
  virtual std::vector<Reading> readings() const = 0;
  /// Counts for the last line of `run`, under the keys that it prints.
  virtual std::vector<Reading> totals() const { return {}; }
  /// Empty if the thing is not there.
  virtual std::vector<Reading> readingsOf(ThingId thing) const = 0;
  /// In rising order.
  virtual std::vector<ThingId> things() const = 0;
  virtual std::string nameOf(ThingId thing) const = 0;
  /// One of this run's events as a sentence.
  virtual std::string describe(const Event& event) const = 0;

  /// What the overlays know before the next frame, as members of an open object.
  virtual void inspect(JsonWriter& json) = 0;
  /// The same, for people.
  virtual std::string inspect() = 0;
};

}  // namespace levelscope
