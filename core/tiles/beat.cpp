#include "core/tiles/beat.h"

#include <algorithm>
#include <charconv>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "core/base/text.h"

namespace levelscope::tiles {
namespace {

struct Fraction {
  std::int64_t numerator;
  std::int64_t denominator;
};

/// For the ticks within one beat. A seventeenth is no whole number of ticks, but continued fractions find it again.
Fraction simplestFraction(std::int64_t ticks) {
  constexpr std::int64_t kPlainDenominator = 4096;
  const std::int64_t common = std::gcd(ticks, Beat::kTicks);
  if (Beat::kTicks / common <= kPlainDenominator) return {ticks / common, Beat::kTicks / common};
  Fraction before{1, 0};
  Fraction best{0, 1};
  for (std::int64_t high = Beat::kTicks, low = ticks; Beat::of(best.numerator, best.denominator).ticks != ticks;) {
    const std::int64_t times = high / low;
    before =
        std::exchange(best, {times * best.numerator + before.numerator, times * best.denominator + before.denominator});
    high = std::exchange(low, high % low);
  }
  return best;
}

template <class Number>
std::optional<Number> wholeText(std::string_view text) {
  text = trimmed(text);
  Number number{};
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && stop == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace

Beat Beat::of(std::int64_t numerator, std::int64_t denominator) {
  const std::int64_t whole = std::clamp(numerator / denominator, -kMost - 1, kMost + 1);
  const auto part = static_cast<double>(numerator % denominator) / static_cast<double>(denominator);
  return {whole * kTicks + std::llround(part * static_cast<double>(kTicks))};
}

Beat Beat::near(double beats) { return snapped(beats, static_cast<int>(kTicks)); }

Beat Beat::snapped(double beats, int parts) {
  const auto most = static_cast<double>(kMost);
  return of(std::llround(std::clamp(beats, -most, most) * parts), parts);
}

std::optional<Beat> Beat::parse(std::string_view text) {
  text = trimmed(text);
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) {
    const auto number = wholeText<double>(text);
    return number && std::abs(*number) <= static_cast<double>(kMost) ? std::optional(near(*number)) : std::nullopt;
  }
  const bool negative = text.starts_with('-');
  const auto denominator = wholeText<std::uint32_t>(text.substr(slash + 1));
  text = trimmed(text.substr(0, slash).substr(negative ? 1 : 0));
  const std::size_t gap = text.find_first_of(" +");
  const bool mixed = gap != std::string_view::npos;
  const auto whole = wholeText<std::uint32_t>(mixed ? text.substr(0, gap) : "0");
  const auto numerator = wholeText<std::uint32_t>(mixed ? text.substr(gap + 1) : text);
  if (!whole || !numerator || !denominator || *denominator == 0) return std::nullopt;
  const Beat beat = (of(*whole) + of(*numerator, *denominator)) * (negative ? -1 : 1);
  return beat.inRange() ? std::optional(beat) : std::nullopt;
}

std::int64_t Beat::denominator() const { return simplestFraction(std::abs(ticks) % kTicks).denominator; }

std::string Beat::text() const {
  const std::int64_t whole = std::abs(ticks) / kTicks;
  const Fraction part = simplestFraction(std::abs(ticks) % kTicks);
  const std::string_view sign = ticks < 0 ? "-" : "";
  if (part.numerator == 0) return fmt::format("{}{}", sign, whole);
  if (whole == 0) return fmt::format("{}{}/{}", sign, part.numerator, part.denominator);
  return fmt::format("{}{} {}/{}", sign, whole, part.numerator, part.denominator);
}

Moment Moment::onBeat(Beat beat, double slipMs) {
  const std::int64_t ticks = std::clamp(beat.ticks, -Beat::kMost * Beat::kTicks, Beat::kMost * Beat::kTicks);
  const std::int64_t part = (ticks % Beat::kTicks + Beat::kTicks) % Beat::kTicks;
  Moment moment;
  moment.m_whole = static_cast<std::int32_t>((ticks - part) / Beat::kTicks);
  moment.m_ticks = static_cast<std::int32_t>(part);
  moment.m_nanoseconds = static_cast<std::int32_t>(std::lround(std::clamp(slipMs, -kMostSlipMs, kMostSlipMs) * 1e6));
  return moment;
}

Moment Moment::atMs(double ms) {
  const std::int64_t nanoseconds = std::llround(std::clamp(ms, -kLatestMs, kLatestMs) * 1e6);
  Moment moment;
  moment.m_whole = static_cast<std::int32_t>(nanoseconds / 1'000'000);
  moment.m_ticks = -1;
  moment.m_nanoseconds = static_cast<std::int32_t>(nanoseconds % 1'000'000);
  return moment;
}

}  // namespace levelscope::tiles
