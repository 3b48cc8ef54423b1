#pragma once

#include <array>
#include <cmath>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace levelscope::tiles {

constexpr double kLatestMs = 1e9;

/// The parts of a beat that notes snap to, coarsest first.
inline constexpr std::array<int, 10> kSnaps{1, 2, 3, 4, 6, 8, 12, 16, 24, 48};

/// To the nanosecond, so that sums which should tie do.
inline double settledMs(double ms) { return std::round(ms * 1e6) / 1e6 + 0.0; }

/// A place or a length on the beat grid. Every fraction that music uses is a whole number of ticks, so sums are exact.
struct Beat {
  static constexpr std::int64_t kTicks = std::int64_t{1024} * 9 * 25 * 7 * 11 * 13;
  static constexpr std::int64_t kMost = 10'000'000;  ///< Beats, either way from 0.

  std::int64_t ticks = 0;

  /// `denominator` is positive.
  static Beat of(std::int64_t numerator, std::int64_t denominator = 1);
  /// The nearest tick, within the limits.
  static Beat near(double beats);
  /// The nearest multiple of 1 / `parts`.
  static Beat snapped(double beats, int parts);
  /// Reads "3", "1.5", "7/4" or "1 3/4".
  static std::optional<Beat> parse(std::string_view text);

  double value() const { return static_cast<double>(ticks) / static_cast<double>(kTicks); }
  bool inRange() const { return ticks >= -kMost * kTicks && ticks <= kMost * kTicks; }
  /// Of the simplest fraction that gives this beat: 1 for a whole beat, 3 for a triplet.
  std::int64_t denominator() const;
  /// As "3" or "1 3/4".
  std::string text() const;

  friend constexpr Beat operator+(Beat a, Beat b) { return {a.ticks + b.ticks}; }
  friend constexpr Beat operator-(Beat a, Beat b) { return {a.ticks - b.ticks}; }
  friend constexpr Beat operator*(Beat a, std::int64_t times) { return {a.ticks * times}; }
  bool operator==(const Beat&) const = default;
  auto operator<=>(const Beat& other) const { return ticks <=> other.ticks; }
};

/// When a note starts or ends: on a beat, which follows the tempo map, or off the grid at a fixed time.
class Moment {
 public:
  static constexpr double kMostSlipMs = 1000;

  Moment() = default;
  /// `slipMs` keeps the exact time of a note that another tool rounded, while it still belongs to its beat.
  static Moment onBeat(Beat beat, double slipMs = 0);
  static Moment atMs(double ms);

  bool onGrid() const { return m_ticks >= 0; }
  /// These two are for a moment on the grid.
  Beat beat() const { return {m_whole * Beat::kTicks + m_ticks}; }
  double slipMs() const { return m_nanoseconds / 1e6; }
  /// For one off the grid.
  double fixedMs() const { return (m_whole * 1e6 + m_nanoseconds) / 1e6; }

  bool operator==(const Moment&) const = default;

 private:
  std::int32_t m_whole = 0;  // Beats, or milliseconds.
  std::int32_t m_ticks = 0;  // Negative off the grid.
  std::int32_t m_nanoseconds = 0;
};

}  // namespace levelscope::tiles
