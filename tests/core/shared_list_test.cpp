#include "core/base/shared_list.h"

#include <numeric>
#include <set>

#include "core/base/random.h"
#include "tests/support/suite.h"

namespace levelscope::test {

class SharedListTest : public QObject {
  Q_OBJECT

  using List = SharedList<int>;
  static_assert(std::ranges::random_access_range<List>);

  static std::vector<int> upTo(int count) {
    std::vector<int> items(count);
    std::iota(items.begin(), items.end(), 0);
    return items;
  }

  static std::ptrdiff_t ownChunks(const List& list, const List& other) {
    std::set<const int*> theirs;
    for (const List::Chunk& chunk : other.chunks()) theirs.insert(chunk.items().data());
    return std::ranges::count_if(list.chunks(),
                                 [&](const List::Chunk& chunk) { return !theirs.contains(chunk.items().data()); });
  }

 private slots:
  static void anEditCopiesOnlyWhatItTouches() {
    const List first(upTo(100'000));
    List edited = first;
    edited.edit(70'000) = -1;
    QCOMPARE(ownChunks(edited, first), 1);
    edited.erase(std::vector<std::uint32_t>{5, 99'999});
    QCOMPARE(ownChunks(edited, first), 3);
    QCOMPARE(edited[69'999], -1);

    std::vector<int> items = first.toVector();
    items.insert(items.begin() + 50'000, -2);
    edited = first;
    edited = items;
    QVERIFY(ownChunks(edited, first) <= 2);
    QVERIFY(edited != first && first.toVector() == upTo(100'000));
  }

  static void behavesAsAVectorAndLeavesItsCopiesAlone() {
    Random random(1);
    List list;
    std::vector<int> plain;
    for (int round = 0; round < 300; ++round) {
      const List listBefore = list;
      const std::vector<int> plainBefore = std::exchange(plain, {});
      const double losses = random.below(3) == 0 ? random.unit() : 0.001;
      std::vector<std::uint32_t> removed;
      std::vector<std::uint32_t> before;
      std::vector<int> added;
      for (std::uint32_t place = 0; place <= plainBefore.size(); ++place) {
        for (int count = random.below(700) == 0 || plainBefore.empty() ? random.below(700) : 0; count > 0; --count) {
          before.push_back(place);
          plain.push_back(added.emplace_back(random.below(9)));
        }
        if (place == plainBefore.size()) break;
        random.unit()<losses || place> 4000 ? removed.push_back(place) : plain.push_back(plainBefore[place]);
      }
      if (round % 4 == 0) {
        list = plain;
      } else {
        list.patch(removed, added, before);
      }
      list.push_back(plain.emplace_back(round));
      list.edit(plain.size() / 2) = plain[plain.size() / 2] = -round;
      QVERIFY(std::ranges::equal(list, plain) && std::ranges::equal(listBefore, plainBefore));
      QVERIFY(list == List(plain) && *(list.end() - 1) == plain.back());
      QCOMPARE(list == listBefore, plain == plainBefore);
    }
  }
};

LEVELSCOPE_SUITE(SharedListTest);

}  // namespace levelscope::test

#include "shared_list_test.moc"
