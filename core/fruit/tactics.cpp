#include "core/fruit/tactics.h"

#include "core/fruit/planners.h"

namespace levelscope::fruit {
namespace {

/// A bot takes stock every so many frames, and looks ahead in the same steps.
constexpr Frame kBeat = 3;
/// Outweighs any combo that a bot is likely to see.
constexpr int kRescueBonus = 1000;

/// What a bot knows, and what follows from it.
class Outlook {
 public:
  Outlook(const Round& round, const Skill& skill, Frame gap) : m_now(round.frame()), m_gap(gap), m_error(skill.error) {
    const auto reaction = static_cast<Frame>(std::ceil(skill.reactionMs * kFramesPerSecond / 1000));
    for (const Flyer& flyer : round.air()) {
      if (!flyer.shown || flyer.shown->first > m_now || flyer.shown->last < m_now) continue;
      // A bomb is plain to see by the time that the hand moves.
      if (!flyer.launch().isBomb() && flyer.shown->first + reaction > m_now) continue;
      m_known.push_back(&flyer);
      if (!flyer.launch().isBomb()) m_exits.push_back(flyer.shown->last);
    }
    std::ranges::sort(m_exits);
  }

  bool seesFruit() const { return !m_exits.empty(); }

  /// How long it can wait and still have time for a second try if its hand errs, and for the fruit that a swipe leaves.
  /// It counts on combos, so it keeps no more than two swipes in hand unless it can swipe every frame.
  Frame slack() const {
    Frame least = kForever;
    for (Frame swipes = m_error > 0 ? 1 : 0; const Frame exit : m_exits) {
      least = std::clamp(exit - m_now - std::max(swipes, std::min(swipes, 2) * m_gap), 0, least);
      ++swipes;
    }
    return least;
  }

  /// With fruit shrunk and bombs swollen by `caution` times the error of its hand.
  std::vector<Disc> discsAt(Frame frame, double caution, bool rescuing = false) const {
    std::vector<Disc> discs;
    discs.reserve(m_known.size());
    for (const Flyer* flyer : m_known) {
      Disc disc = discOf(*flyer, frame);
      if (!isOnScreen(disc.centre)) continue;
      const double room = caution * m_error;
      disc.radius = disc.isBomb() ? disc.radius + 1.5 * room : std::max(0.6 * disc.radius, disc.radius - 0.5 * room);
      if (rescuing && flyer->shown->last < m_now + std::max(kBeat, 2 * m_gap)) disc.bonus += kRescueBonus;
      discs.push_back(disc);
    }
    return discs;
  }

  bool isAnyRising() const {
    return std::ranges::any_of(
        m_known, [this](const Flyer* flyer) { return !flyer->launch().isBomb() && m_now < flyer->peakFrame(); });
  }

 private:
  Frame m_now;
  Frame m_gap;
  double m_error;
  std::vector<const Flyer*> m_known;
  std::vector<Frame> m_exits;
};

/// Whether a better swipe is coming. One as good will do while fruit still rises, since more may yet join it.
bool isWorthWaiting(const Outlook& outlook, Frame now, Frame horizon) {
  const std::vector<Disc> discs = outlook.discsAt(now, 1);
  const std::int64_t points = planExact(discs, kGlance).points;
  const std::int64_t wanted = outlook.isAnyRising() ? points : points + 1;
  for (Frame ahead = kBeat; ahead <= horizon; ahead += kBeat) {
    if (planExact(outlook.discsAt(now + ahead, 1), kGlance).points >= std::max<std::int64_t>(wanted, 1)) return true;
  }
  return false;
}

}  // namespace

std::optional<Swipe> chooseSwipe(const Round& round, const Skill& skill) {
  const Frame now = round.frame();
  const double framesASwipe = skill.actionsPerSecond > 0 ? kFramesPerSecond / skill.actionsPerSecond : 1;
  const auto gap = static_cast<Frame>(std::min<double>(std::ceil(framesASwipe - 1e-9), kLastThrowFrame));
  if (!round.hasFruitInAir() || (round.lastSwipe() && now < *round.lastSwipe() + gap)) return std::nullopt;
  const Outlook outlook(round, skill, gap);
  if (!outlook.seesFruit()) return std::nullopt;
  const Frame slack = outlook.slack();
  const bool pressed = slack < kBeat;
  if (!pressed && (now % kBeat != 0 || isWorthWaiting(outlook, now, std::min(skill.foresight, slack))))
    return std::nullopt;

  // Only when time runs out does it risk a swipe with less room than its hand needs.
  for (const double caution : {1.0, 0.0}) {
    const std::vector<Disc> discs = outlook.discsAt(now, caution, pressed);
    const Plan plan = centred(planExact(discs, skill.error > 0 ? kGlance : kOneFrame), discs);
    if (plan.points > 0) return plan.swipe;
    if (!pressed || skill.error == 0) break;
  }
  return std::nullopt;
}

std::optional<Swipe> makeSwipe(const Round& round, const Skill& skill, Random& random) {
  // The error of timing, in frames, for each pixel of the error of aim.
  constexpr double kFramesAPixel = 0.12;
  const std::optional<Swipe> meant = chooseSwipe(round, skill);
  if (!meant || skill.error == 0) return meant;
  Vec2 drift;
  int count = 0;
  for (const Flyer& flyer : round.air()) {
    if (!discOf(flyer, round.frame()).isCutBy(*meant)) continue;
    drift = drift + flyer.velocityAt(round.frame());
    ++count;
  }
  const Vec2 late = drift * (random.bell() * skill.error * kFramesAPixel / std::max(count, 1));
  const auto stray = [&](Vec2 end) {
    const Vec2 miss{random.bell() * skill.error, random.bell() * skill.error};
    const Vec2 point = (end + late + miss) * 100;
    return Vec2{std::round(point.x) / 100, std::round(point.y) / 100};
  };
  return Swipe{stray(meant->from), stray(meant->to)};
}

}  // namespace levelscope::fruit
