#include "core/fish/fish_index.h"
#include "core/fish/pair_plan.h"
#include "core/fish/vectors.h"
#include "tests/support/suite.h"

namespace levelscope::test {

class FishPairsTest : public QObject {
  Q_OBJECT

  enum class Sizes : std::uint8_t { Alike, HeavyTailed, OneGiant, Specks, Count };
  enum class Places : std::uint8_t { Anywhere, OnBorders, OneSpot, OneLine, Outside, FarFromOrigin, Count };

  static fish::Shoal randomShoal(Random& random, Sizes sizes, Places places) {
    fish::Shoal shoal;
    const int count = 1 + random.below(random.below(2) == 0 ? 20 : 260);
    for (int index = 0; index < count; ++index) {
      Vec2 at{random.between(0, 600), random.between(0, 400)};
      if (places == Places::OnBorders) at = {20.0 * random.below(20), 20.0 * random.below(20)};
      if (places == Places::OneSpot) at = {100, 100};
      if (places == Places::OneLine) at.y = 7;
      if (places == Places::Outside) at = at * 3 - Vec2{900, 900};
      if (places == Places::FarFromOrigin && index > 0) at = at + Vec2{999000, 999000};
      const std::array choices{20.0 + 20 * random.below(2), 6 / std::pow(1 - 0.999 * random.unit(), 1 / 1.2),
                               index == 0 ? 1e6 : random.between(5, 30), random.between(0.1, 3)};
      shoal.x.push_back(static_cast<float>(at.x));
      shoal.y.push_back(static_cast<float>(at.y));
      shoal.size.push_back(static_cast<float>(choices[static_cast<std::size_t>(sizes)]));
    }
    return shoal;
  }

  static std::vector<fish::Pair> sorted(std::vector<fish::Pair> pairs) {
    for (fish::Pair& pair : pairs) pair = {std::min(pair.a, pair.b), std::max(pair.a, pair.b)};
    std::ranges::sort(pairs);
    return pairs;
  }

  static std::vector<fish::Pair> byPlan(fish::PairMethod method, const fish::Circles& circles) {
    const fish::PairPlan plan(method, circles);
    std::vector<fish::Pair> pairs;
    std::int64_t tests = 0;
    for (const fish::PairPlan::Block& block : plan.blocks()) {
      plan.forEachCandidate(block, [&](fish::Slot a, fish::Slot b) {
        ++tests;
        if (circles.overlap(a, b)) pairs.push_back({a, b});
        return true;
      });
    }
    if (tests != plan.tests()) QTest::qFail("the plan miscounts its tests", __FILE__, __LINE__);
    return sorted(pairs);
  }

 private slots:
  static void allFindersAgreeOnEveryInstructionSet() {
    Random random(3);
    fish::FishIndex index;
    std::size_t pairsSeen = 0;
    for (int trial = 0; trial < 240; ++trial) {
      const auto places = static_cast<Places>(trial % static_cast<int>(Places::Count));
      const fish::Shoal shoal =
          randomShoal(random, static_cast<Sizes>(trial / 6 % static_cast<int>(Sizes::Count)), places);
      const std::vector<fish::Pair> expected = byPlan(fish::PairMethod::AllPairs, shoal.circles());
      pairsSeen += expected.size();
      QVERIFY(byPlan(fish::PairMethod::Grid, shoal.circles()) == expected);
      QVERIFY(byPlan(fish::PairMethod::Quadtree, shoal.circles()) == expected);
      for (int vectors = 0; vectors <= static_cast<int>(fish::widestVectors()); ++vectors) {
        fish::vectorsInUse() = static_cast<fish::Vectors>(vectors);
        std::vector<fish::Pair> found;
        index.build(shoal.circles(),
                    places == Places::FarFromOrigin ? fish::World{{1e6, 1e6}} : fish::World{{600, 400}});
        index.findPairs(
            [&](std::span<const fish::Pair> pairs) { found.insert(found.end(), pairs.begin(), pairs.end()); });

        QVERIFY2(sorted(found) == expected, qPrintable(QString("trial %1 with vectors %2").arg(trial).arg(vectors)));
      }
    }
    QVERIFY(pairsSeen > 10000);
  }
};

LEVELSCOPE_SUITE(FishPairsTest);

}  // namespace levelscope::test

#include "fish_pairs_test.moc"
