#include "core/tiles/adaptive_speed.h"

namespace levelscope::tiles {

fact::Weighed AdaptiveSpeed::weigh(std::size_t index, const Adaptive& rules) const {
  const double error = m_errors[index];
  if (std::ssize(m_errors) < rules.outliersFrom) return {error, 0, 0, false};
  // Against the others alone: among ten that include it, no value can be 3σ out.
  const auto meanOfOthers = [&](auto term) {
    double sum = 0;
    for (std::size_t other = 0; other < m_errors.size(); ++other) sum += other == index ? 0 : term(m_errors[other]);
    return sum / static_cast<double>(m_errors.size() - 1);
  };
  const double mean = meanOfOthers([](double each) { return each; });
  const double variance = meanOfOthers([mean](double each) { return (each - mean) * (each - mean); });
  const double sigma = std::max(std::sqrt(variance), rules.leastSigmaMs);
  return {error, mean, sigma, settledMs(std::abs(error - mean) - rules.outlierSigmas * sigma) > 0};
}

fact::SpeedSet AdaptiveSpeed::respond(const Adaptive& rules) {
  const auto form = static_cast<Form>(std::ranges::upper_bound(rules.bandsMs, m_meanMs) - rules.bandsMs.begin());
  const double from = m_speed;
  // A speed that is already beyond a limit stays where it is.
  if (form == Form::Sharp) m_speed = std::max(from, std::min(from + rules.steps[0], rules.limits[2]));
  if (form == Form::Steady) m_speed = std::max(from, std::min(from + rules.steps[1], rules.limits[1]));
  if (form == Form::Loose) m_speed = std::min(from, std::max(from - rules.steps[2], rules.limits[0]));
  if (m_speed != from) m_speed = settledMs(m_speed);
  return {m_meanMs, form, from, m_speed};
}

}  // namespace levelscope::tiles
