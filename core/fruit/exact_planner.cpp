// What a line can cut changes only as it comes to touch a circle, or passes a point where a bomb's circle crosses
// another. So a best segment can be slid and turned until its line touches two such sites, or just one if it meets no
// second, and trying all those lines finds it. Bombs break each line into stretches, which are scored apart.
#include <limits>

#include "core/fruit/planners.h"

namespace levelscope::fruit {
namespace {

// Lines are drawn a hair further in than they are judged, so that rounding never loses a tangent.
constexpr double kJudgedMargin = kMargin + 1e-7;
constexpr double kDrawnMargin = kMargin + 2e-7;
constexpr double kEndless = std::numeric_limits<double>::infinity();

double reachOf(const Disc& disc, double margin) { return disc.radius + (disc.isBomb() ? margin : -margin); }

/// A circle, or with no radius a point.
struct Site {
  Vec2 centre;
  double radius;
  ThingId id;
};

struct Line {
  Vec2 point;
  Vec2 normal;

  Vec2 way() const { return {normal.y, -normal.x}; }
  Vec2 at(double along) const { return point + way() * along; }
};

/// Adds the points where a bomb's circle crosses another, unless a third bomb hides them or no fruit is there.
void addCrossings(const Disc& bomb, const Disc& other, std::span<const Disc> discs, std::vector<Site>& sites) {
  const double apart = distance(bomb.centre, other.centre);
  const double own = reachOf(bomb, kDrawnMargin);
  const double theirs = reachOf(other, kDrawnMargin);
  if (apart >= own + theirs || apart <= std::abs(own - theirs)) return;
  const Vec2 way = (other.centre - bomb.centre) * (1 / apart);
  const double along = (apart * apart + own * own - theirs * theirs) / (2 * apart);
  const double aside = std::sqrt(std::max(0.0, own * own - along * along));
  for (const double side : {aside, -aside}) {
    const Vec2 point = bomb.centre + way * along + Vec2{-way.y, way.x} * side;
    const auto within = [point](bool isBomb) {
      return [=](const Disc& disc) {
        const double reach = reachOf(disc, kJudgedMargin);
        return disc.isBomb() == isBomb && dot(point - disc.centre, point - disc.centre) < reach * reach;
      };
    };
    if (std::ranges::none_of(discs, within(true)) && std::ranges::any_of(discs, within(false)))
      sites.push_back({point, 0, other.id});
  }
}

/// What a line could score, erring high, in loops that compilers turn into vector code. It turns most lines away.
class LineCeiling {
 public:
  void setFruit(std::span<const Disc* const> fruit) {
    // The padding has no radius, so nothing meets it.
    const std::size_t size = (fruit.size() + kLanes - 1) / kLanes * kLanes;
    for (std::vector<float>* column : {&m_x, &m_y, &m_radius, &m_along}) column->assign(size, 0);
    m_bonus.assign(size, 0);
    for (std::size_t index = 0; const Disc* disc : fruit) {
      m_x[index] = static_cast<float>(disc->centre.x);
      m_y[index] = static_cast<float>(disc->centre.y);
      // The margin is left in, and covers the rounding of floats.
      m_radius[index] = static_cast<float>(disc->radius);
      m_bonus[index++] = disc->bonus;
    }
  }

  /// If there were no bombs.
  std::int64_t of(const Line& line) const {
    const Gauge away(line.point, line.normal);
    return pointsWhere([&](std::size_t index) { return std::abs(away(m_x[index], m_y[index])) < m_radius[index]; });
  }

  /// Readies `between` for this line.
  void project(const Line& line) {
    const Gauge away(line.point, line.normal);
    const Gauge along(line.point, line.way());
    for (std::size_t index = 0; index < m_x.size(); ++index) {
      const bool met = std::abs(away(m_x[index], m_y[index])) < m_radius[index];
      m_along[index] = along(m_x[index], m_y[index]) + (met ? 0 : kNowhere);
    }
  }

  std::int64_t between(double low, double high) const {
    constexpr double kPastAnyDisc = 4000;
    low = std::max(low, -kPastAnyDisc);
    high = std::min(high, kPastAnyDisc);
    const auto middle = static_cast<float>((low + high) / 2);
    const auto half = static_cast<float>((high - low) / 2);
    return pointsWhere([&](std::size_t index) { return std::abs(m_along[index] - middle) < half + m_radius[index]; });
  }

 private:
  static constexpr std::size_t kLanes = 4;
  static constexpr float kNowhere = 1e6;

  /// Measures from a point along a unit vector.
  struct Gauge {
    Gauge(Vec2 point, Vec2 way)
        : x(static_cast<float>(way.x)), y(static_cast<float>(way.y)), offset(static_cast<float>(dot(way, point))) {}
    float operator()(float pointX, float pointY) const { return pointX * x + pointY * y - offset; }

    float x;
    float y;
    float offset;
  };

  std::int64_t pointsWhere(auto isMet) const {
    std::int32_t count = 0;
    std::int32_t bonus = 0;
    for (std::size_t index = 0; index < m_bonus.size(); ++index) {
      const std::int32_t mask = -static_cast<std::int32_t>(isMet(index));
      count -= mask;
      bonus += mask & m_bonus[index];
    }
    return pointsFor(count, bonus);
  }

  std::vector<float> m_x;
  std::vector<float> m_y;
  std::vector<float> m_radius;
  std::vector<float> m_along;
  std::vector<std::int32_t> m_bonus;
};

/// Finds the best stretch of a line between bombs.
class Stretches {
 public:
  struct Best {
    Swipe swipe;
    std::int64_t points = 0;
    std::optional<ThingId> bomb{};
  };

  void setDiscs(std::span<const Disc> discs) {
    m_allFruit.clear();
    m_allBombs.clear();
    for (const Disc& disc : discs) (disc.isBomb() ? m_allBombs : m_allFruit).push_back(&disc);
    m_ceiling.setFruit(m_allFruit);
  }

  /// Nothing if it is plain that no stretch scores more than `toBeat`.
  std::optional<Best> bestOn(const Line& line, std::int64_t toBeat) {
    constexpr std::size_t kFewFruit = 12;
    if (m_ceiling.of(line) <= toBeat) return std::nullopt;
    findChords(line, m_allBombs, m_bombs);
    std::ranges::sort(m_bombs, {}, [](const Chord& chord) { return std::pair(chord.from, chord.disc); });
    if (!m_bombs.empty() && m_allFruit.size() > kFewFruit && !mayBeat(line, toBeat)) return std::nullopt;
    findChords(line, m_allFruit, m_fruit);
    Best best{acrossScreen(line.point, line.way())};
    forStretches([&](const Chord* behind, const Chord* ahead) { score(line, behind, ahead, best); });
    if (best.points == 0 && !m_fruit.empty()) best.bomb = m_bombs.front().disc->id;
    return best;
  }

 private:
  struct Chord {
    double from;
    double to;
    const Disc* disc;
  };

  static double startAfter(const Chord* behind) { return behind != nullptr ? behind->to : -kEndless; }
  static double endBefore(const Chord* ahead) { return ahead != nullptr ? ahead->from : kEndless; }

  static void findChords(const Line& line, std::span<const Disc* const> discs, std::vector<Chord>& chords) {
    chords.clear();
    for (const Disc* disc : discs) {
      const double away = dot(disc->centre - line.point, line.normal);
      const double reach = reachOf(*disc, kJudgedMargin);
      if (std::abs(away) > reach) continue;
      const double middle = dot(disc->centre - line.point, line.way());
      const double half = std::sqrt(reach * reach - away * away);
      chords.push_back({middle - half, middle + half, disc});
    }
  }

  /// Calls `visit` with the bombs at the two ends of each, or null for an open end.
  void forStretches(auto visit) const {
    const Chord* behind = nullptr;
    for (const Chord& bomb : m_bombs) {
      if (behind == nullptr || bomb.from > behind->to) visit(behind, &bomb);
      if (behind == nullptr || bomb.to > behind->to) behind = &bomb;
    }
    visit(behind, nullptr);
  }

  bool mayBeat(const Line& line, std::int64_t toBeat) {
    m_ceiling.project(line);
    bool may = false;
    forStretches([&](const Chord* behind, const Chord* ahead) {
      may = may || m_ceiling.between(startAfter(behind), endBefore(ahead)) > toBeat;
    });
    return may;
  }

  void score(const Line& line, const Chord* behind, const Chord* ahead, Best& best) const {
    const double low = startAfter(behind);
    const double high = endBefore(ahead);
    Haul haul;
    double first = kEndless;
    double last = -kEndless;
    for (const Chord& chord : m_fruit) {
      if (chord.to <= low || chord.from >= high) continue;
      haul.add(*chord.disc);
      const double middle = (chord.from + chord.to) / 2;
      first = std::min(first, middle - chord.disc->radius);
      last = std::max(last, middle + chord.disc->radius);
    }
    if (haul.points() <= best.points) return;
    const Chord* stop = ahead != nullptr ? ahead : behind;
    best = {{line.at(std::max(first, low)), line.at(std::min(last, high))},
            haul.points(),
            stop != nullptr ? std::optional(stop->disc->id) : std::nullopt};
  }

  std::vector<const Disc*> m_allFruit;
  std::vector<const Disc*> m_allBombs;
  LineCeiling m_ceiling;
  std::vector<Chord> m_fruit;
  std::vector<Chord> m_bombs;
};

/// Up to four lines touch two circles. Only `b` may be a point, unless both are.
void forTangents(const Site& a, const Site& b, auto visit) {
  const double apart = distance(a.centre, b.centre);
  if (apart < 1e-9) return;
  const Vec2 way = (b.centre - a.centre) * (1 / apart);
  for (const double side : {1.0, -1.0}) {
    const double cosine = (side * b.radius - a.radius) / apart;
    if (std::abs(cosine) > 1) continue;
    const double sine = std::sqrt(1 - cosine * cosine);
    for (const double turn : {sine, -sine}) {
      const Vec2 normal = way * cosine + Vec2{-way.y, way.x} * turn;
      visit(Line{a.centre - normal * a.radius, normal});
      if (a.radius == 0) break;
    }
    if (b.radius == 0) break;
  }
}

/// The circles, then their crossings, if `effort` allows for finding those.
std::pair<std::vector<Site>, bool> sitesOf(std::span<const Disc> discs, Effort effort) {
  std::vector<Site> sites;
  sites.reserve(discs.size() + 8);
  for (const Disc& disc : discs) sites.push_back({disc.centre, reachOf(disc, kDrawnMargin), disc.id});
  const auto count = static_cast<double>(discs.size());
  if (2 * count * count * count > effort.whole) return {sites, false};
  for (const Disc& bomb : discs) {
    if (!bomb.isBomb()) continue;
    for (const Disc& other : discs) {
      if (!other.isBomb() || &other < &bomb) addCrossings(bomb, other, discs, sites);
    }
  }
  const double points = static_cast<double>(sites.size()) - count;
  const bool whole = (2 * count * count + 2 * count * points + points * points / 2) * count <= effort.whole;
  return {std::move(sites), whole};
}

template <class AnyTracer>
Plan tryAllLines(std::span<const Disc> discs, Effort effort, AnyTracer& tracer) {
  using enum fact::Candidate::Origin;
  Contest contest(Planner::Exact, tracer);
  Haul everything;
  for (const Disc& disc : discs) {
    if (!disc.isBomb()) everything.add(disc);
  }
  if (everything.fruit == 0) return contest.finish(discs);

  // Bots plan thousands of times a game, so its lists are kept.
  thread_local Stretches kept;
  Stretches& stretches = kept;
  stretches.setDiscs(discs);
  const auto consider = [&](const Line& line, fact::Candidate::Origin origin, ThingId first, ThingId second) {
    const auto best = stretches.bestOn(line, contest.isListing() ? -1 : contest.best().points);
    best ? contest.enter(origin, first, second, best->swipe, best->points, best->bomb) : contest.skip();
  };
  const auto [sites, whole] = sitesOf(discs, effort);
  const double lines = std::max(8.0, effort.sample / static_cast<double>(discs.size()));
  const std::size_t stride = whole ? 1 : 1 + static_cast<std::size_t>(8 * static_cast<double>(sites.size()) / lines);
  if (!whole) contest.cutDown();
  for (std::size_t index = 0; index < sites.size(); index += stride) {
    const Site& site = sites[index];
    consider({site.centre - Vec2{0, site.radius}, {0, 1}}, site.radius > 0 ? Single : Crossing, site.id, site.id);
  }
  forPairs(sites.size(), whole ? std::nullopt : std::optional(lines / 4),
           [&, &all = sites](std::size_t a, std::size_t b) {
             if (contest.best().points == everything.points() && !contest.isListing()) return;
             forTangents(all[a], all[b], [&](const Line& line) {
               consider(line, all[b].radius > 0 ? Tangent : Crossing, all[a].id, all[b].id);
             });
           });
  return contest.finish(discs);
}

}  // namespace

// The search itself is local to this file because its lambdas hold the types above.
template <class AnyTracer>
Plan planExact(std::span<const Disc> discs, Effort effort, AnyTracer& tracer) {
  return tryAllLines(discs, effort, tracer);
}

template Plan planExact(std::span<const Disc>, Effort, NoTrace&);
template Plan planExact(std::span<const Disc>, Effort, Tracer&);

}  // namespace levelscope::fruit
