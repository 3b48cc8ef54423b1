#include "core/fish/fish_bot.h"

#include <limits>

#include "core/fish/steering.h"

namespace levelscope::fish {
namespace {

Vec2 rotatedBy(Vec2 vector, double degrees) {
  const Vec2 turn = headingOf(degrees);
  return {vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x};
}

}  // namespace

void FishBot::decide(Run& run, std::vector<Input>& inputs) {
  if (run.outcome() != Outcome::Playing) return;
  if (m_skill == Skill()) return run.decide(inputs);
  const Frame frame = run.frame();
  if (frame >= m_nextLook) {
    m_nextLook = std::max(m_nextLook, frame - 1.0) + framesBetweenLooks();
    m_intents.push_back({frame + static_cast<Frame>(reactionFrames()), chooseTarget(asFish(run))});
  }
  for (; !m_intents.empty() && m_intents.front().due <= frame; m_intents.pop_front()) {
    asFish(run).steerTowards(m_intents.front().target, inputs);
  }
}

Vec2 FishBot::chooseTarget(const FishRun& run) {
  const Course course = run.botCourse();
  const Tank tank = run.indexed();
  const double speed = tank.fish.speed[0];
  if (speed == 0) return course.stop;
  // It knows where its own fish will be by the time that it acts.
  Vec2 from = run.playerAt();
  if (run.target()) from = from + velocityTowards(from, *run.target(), speed * reactionFrames());
  if (tank.level.reefs.block(run.playerAt(), from)) from = run.playerAt();

  Vec2 stop = course.stop;
  if (course.prey && stop == tank.fish.at(*course.prey)) {
    const double frames = std::min<double>(m_skill.foresight, reactionFrames() + distance(from, stop) / speed);
    stop = tank.level.world.clamped(stop + tank.fish.velocity(*course.prey) * frames);
  }
  const Vec2 wanted = stop == from ? Vec2{1, 0} : (stop - from) * (1 / distance(from, stop));
  const Vec2 heading = rotatedBy(safeHeading(tank, from, wanted), m_skill.error * m_random.bell());
  // Far enough to keep swimming until its next look tells.
  return tank.level.world.clamped(from + heading * std::max(distance(from, stop), speed * framesBetweenLooks()));
}

Vec2 FishBot::safeHeading(const Tank& tank, Vec2 from, Vec2 wanted) {
  if (m_skill.foresight == 0) return wanted;
  const double size = tank.fish.size[0];
  m_predators.clear();
  tank.forEachSeen(0, tank.sightOf(0), size, [&](Slot other, Vec2 place, float otherSize) {
    if (tank.cannotEat(other, 0)) return;
    const Vec2 velocity = tank.fish.velocity(other);
    m_predators.push_back({place + velocity * reactionFrames(), velocity, (size + otherSize) / 2});
  });

  const double enough = size + tank.fish.speed[0] * framesBetweenLooks() / 2;
  Vec2 best = wanted;
  double most = -std::numeric_limits<double>::infinity();
  for (const double degrees : {0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180}) {
    const Vec2 heading = rotatedBy(wanted, degrees);
    const double clearance = clearanceOf(tank.level, from, heading * tank.fish.speed[0]);
    if (clearance >= enough) return heading;
    if (clearance > most) std::tie(most, best) = std::pair(clearance, heading);
  }
  return best;
}

/// The narrowest gap to a predator, if each swims straight on for as long as the bot foresees.
double FishBot::clearanceOf(const FishLevel& level, Vec2 from, Vec2 velocity) const {
  constexpr int kSteps = 6;
  double least = std::numeric_limits<double>::infinity();
  const double stepFrames = static_cast<double>(m_skill.foresight) / kSteps;
  for (int step = 1; step <= kSteps && !m_predators.empty(); ++step) {
    const Vec2 next = level.world.clamped(from + velocity * stepFrames);
    if (!level.reefs.block(from, next)) from = next;
    for (const Predator& predator : m_predators) {
      least =
          std::min(least, distance(from, predator.place + predator.velocity * (stepFrames * step)) - predator.reach);
    }
  }
  return least;
}

}  // namespace levelscope::fish
