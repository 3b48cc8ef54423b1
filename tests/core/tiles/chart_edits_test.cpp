#include "core/tiles/chart_note_fields.h"
#include "core/tiles/schedule.h"
#include "tests/support/chart_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace levelscope::tiles {

using test::chartOf;
using test::levelOf;
using test::notesOf;
using test::textOf;

class ChartEditsTest : public QObject {
  Q_OBJECT

  using Edit = std::function<ChartEdit(const TilesLevel&)>;
  using Kind = TempoEvent::Kind;

  static void row(const char* name, const char* before, const Edit& edit, const char* after) {
    QTest::newRow(name) << before << edit << after;
  }
  static Edit placing(const char* notes) {
    return [notes](const TilesLevel& level) { return placeNotes(level, chartOf(notes)->notes.toVector()); };
  }
  static Edit moving(const Selection& notes, Beat later, int lanes) {
    return [=](const TilesLevel& level) { return moveNotes(level, notes, later, lanes); };
  }
  static Edit resnapping(const Selection& notes, int parts) {
    return [=](const TilesLevel& level) { return resnapNotes(level, notes, Beat::of(1, parts)); };
  }
  static Edit pasting(const Selection& notes, std::optional<Beat> origin, Beat at) {
    return [=](const TilesLevel& level) { return pasteNotes(level, copyNotes(level, notes, origin), at); };
  }
  /// A stop on beat 2, a delay on 4, a warp from 6 to 8, and twice the tempo from 10.
  static TempoMap eventful() {
    return TempoMap(100, {{Beat::of(2), Kind::Stop, 300},
                          {Beat::of(4), Kind::Delay, 200},
                          {Beat::of(6), Kind::Warp, 2},
                          {Beat{}, Kind::Tempo, 120},
                          {Beat::of(10), Kind::Tempo, 240}});
  }

 private slots:
  static void editsNotes_data() {
    QTest::addColumn<QString>("before");
    QTest::addColumn<Edit>("edit");
    QTest::addColumn<QString>("after");
    row("a chord goes in order", "2@1", placing("3@1 0@1"), "0@1 2@1 3@1");
    row("the same tap again", "2@1", placing("2@1"), "unchanged");
    row("a hold swallows its lane", "0@1 0@2 1@2 0@3 0@4", placing("0@1..3"), "0@1..3 1@2 0@4");
    row("a tap replaces the hold around it", "0@1..3 1@1..3", placing("0@2"), "1@1..3 0@2");
    row("a tap replaces one rounded to its place", "0@~501 0@~510", placing("0@1"), "0@1 0@~510");
    row(
        "remove", "0@1 1@2 2@3",
        [](const auto& level) {
          return removeNotes(level, {0, 2});
        },
        "1@2");
    row(
        "remove none", "0@1", [](const auto& level) { return removeNotes(level, {}); }, "unchanged");
    row("move by a triplet", "0@1..2 1@3", moving({0}, Beat::of(7, 3), 2), "1@3 2@10/3..13/3");
    row("a group stops at the edge", "1@1 2@2", moving({0, 1}, {}, 3), "2@1 3@2");
    row("a group at the edge stays", "0@1 2@2", moving({0, 1}, {}, -1), "unchanged");
    row("moving removes nothing", "0@1 0@2", moving({0}, Beat::of(1), 0), "0@2 0@2");
    row("off the grid stays off", "0@~123.5", moving({0}, Beat::of(1), 1), "1@~623.5");
    row(
        "mirror", "0@1 1@1 1@2..3 0@4",
        [](const auto& level) {
          return mirrorNotes(level, {0, 1, 2});
        },
        "2@1 3@1 2@2..3 0@4");
    row("resnap to quarters", "0@~130 1@1/3 2@~740..~1010", resnapping({0, 1, 2}, 4), "0@1/4 1@1/4 2@3/2..2");
    row("resnap to triplets", "0@~170 1@3/4", resnapping({0, 1}, 3), "0@1/3 1@2/3");
    row("a short hold survives", "0@1..9/8", resnapping({0}, 1), "0@1..2");
    row("resnap what is snapped", "0@1/2", resnapping({0}, 48), "unchanged");
    row("paste from the first note", "0@1/2 1@1..2", pasting({0, 1}, {}, Beat::of(4)), "0@1/2 1@1..2 0@4 1@9/2..11/2");
    row("paste from a range", "0@1/2", pasting({0}, Beat{}, Beat::of(4)), "0@1/2 0@9/2");
    row("paste over notes", "0@0..1 0@9/2 1@9/2", pasting({0}, {}, Beat::of(4)), "0@0..1 0@4..5 1@9/2");
    row(
        "nudge", "0@1 1@~700", [](const auto& level) { return nudgeChart(level, -10); }, "0@1 1@~690");
    row(
        "a new tempo reorders", "0@1 1@~400", [](const auto& level) { return retime(level, TempoMap::steady(240)); },
        "0@1 1@~400");
  }
  static void editsNotes() {
    QFETCH(const QString, before);
    QFETCH(const Edit, edit);
    const ChartEdit made = edit(*chartOf(before));
    QTEST(made.level ? notesOf(*made.level) : "unchanged", "after");
  }

  static void tellsWhichNotesItMadeAndReplaced() {
    const ChartEdit moved = moveNotes(*chartOf("0@0 1@1 2@2 3@3"), {0, 1}, Beat::of(5, 2), 0);
    QCOMPARE(moved.notes, Selection({1, 3}));
    QCOMPARE(placeNotes(*chartOf("0@1 0@2 0@5"), chartOf("0@0..3")->notes.toVector()).replaced, 2);
    QCOMPARE(notesWithin(*chartOf("0@0..4 1@1 2@2 3@3"), 900, 1500, 0, 2), Selection({0, 2}));
    QCOMPARE(notesIn(*chartOf("0@0..4 1@1 2@2 3@3"), {Beat::of(1), Beat::of(3)}), Selection({1, 2}));
  }

  static void editsOfALongChartMatchSortingItAfresh() {
    Random random(2);
    auto chart = chartOf("", eventful());
    for (int note = 0; note < 3000; ++note) {
      const Beat beat = Beat::of(random.below(2000), 4);
      chart->notes.push_back(
          noteBetween(chart->tempo, beat, beat + Beat::of(random.below(50) == 0 ? 90 : 0), random.below(kLanes)));
    }
    chart->sortNotes();
    Schedule schedule(*chart);
    for (int round = 0; round < 60; ++round) {
      const int oneIn = std::array{1, 2, 40, 1500}[round % 4];
      const Beat later = Beat::of(random.below(9) - 4, 4);
      Selection picked;
      std::vector<Note> expected;
      std::vector<Note> moved;
      for (ThingId place = 0; place < chart->notes.size(); ++place) {
        Note note = chart->notes[place];
        if (random.below(oneIn) != 0) {
          expected.push_back(note);
          continue;
        }
        picked.push_back(place);
        if (round % 3 == 0) note.lane = static_cast<std::uint8_t>(kLanes - 1 - note.lane);
        if (round % 3 != 0)
          note = Note::hold(Moment::onBeat(note.at.beat() + later), Moment::onBeat(note.end.beat() + later), note.lane);
        moved.push_back(note);
      }
      const ChartEdit edit = round % 3 == 0 ? mirrorNotes(*chart, picked) : moveNotes(*chart, picked, later, 0);
      if (!edit.level) continue;
      chart = edit.level;
      const auto keyOf = [&](const Note& note) { return chart->keyOf(note); };
      std::ranges::stable_sort(moved, {}, keyOf);
      expected.insert(expected.end(), moved.begin(), moved.end());
      std::ranges::stable_sort(expected, {}, keyOf);
      QVERIFY(std::ranges::equal(chart->notes, expected));
      QVERIFY(copyNotes(*chart, edit.notes).notes == moved);

      schedule = Schedule(*chart, &schedule);
      const double fromMs = random.between(0, 120'000);
      Selection visited;
      schedule.forEach(fromMs, fromMs + 3000, 0, [&](const TimedNote& note) {
        if (note.endMs == schedule[note.id].endMs && note.ms == chart->msOf(chart->notes[note.id]))
          visited.push_back(note.id);
      });
      QCOMPARE(visited, notesWithin(*chart, fromMs, fromMs + 3000));
    }
  }

  static void anEditOfALongChartSharesTheRestWithItsHistory() {
    const auto chart = chartOf("");
    chart->notes = generateNotes(*chart, {{}, Beat::of(5000), Beat::of(1, 4)});
    const auto notesCopied = [&](const ChartEdit& edit) {
      std::size_t copied = edit.level->notes.size();
      for (const auto& chunk : edit.level->notes.chunks()) {
        for (const auto& old : chart->notes.chunks())
          copied -= chunk.items().data() == old.items().data() ? old.items().size() : 0;
      }
      return copied;
    };
    QCOMPARE(notesCopied(nudgeChart(*chart, 10)), 0);
    QVERIFY(notesCopied(moveNotes(*chart, {100}, Beat::of(4000), 0)) < 1100);
    QVERIFY(notesCopied(placeNotes(*chart, {Note::tap(Moment::atMs(1'000'010), 0)})) < 600);
  }

  static void notesKeepTheirBeatOrTheirTime() {
    const auto chart = chartOf("0@4 1@~2100");
    const auto timesOf = [](const ChartEdit& edit) {
      std::array<double, 2> ms{};
      for (const Note& note : edit.level->notes) ms[note.lane] = edit.level->msOf(note);
      return QList<double>(ms.begin(), ms.end());
    };
    const auto with = [&](const TempoEvent& event) { return retime(*chart, withEvent(chart->tempo, event)); };
    QCOMPARE(timesOf(with({{}, Kind::Tempo, 60})), QList({4000.0, 2100.0}));
    QCOMPARE(timesOf(with({Beat::of(2), Kind::Stop, 250})), QList({2250.0, 2100.0}));
    QCOMPARE(timesOf(retime(*chart, chart->tempo.withOffset(30))), QList({2030.0, 2100.0}));
    QCOMPARE(timesOf(nudgeChart(*chart, 30)), QList({2030.0, 2130.0}));
  }

  static void aBeatsTimeDoesNotDependOnWhatWasAskedBefore() {
    const TempoMap tempo = eventful();
    const std::array<double, 13> timesMs{-400, 100, 600, 1100, 1900, 2600, 3100, 3600, 3600, 3600, 4100, 4600, 4850};
    for (int before = 0; before < std::ssize(timesMs); ++before) {
      for (int place = 0; place < std::ssize(timesMs); ++place) {
        QCOMPARE(tempo.msAt(Beat::of(before - 1)), timesMs[before]);
        QCOMPARE(tempo.msAt(Beat::of(place - 1)), timesMs[place]);
      }
    }
  }

  static void editsTheTempoMap() {
    const TempoMap tempo = eventful();
    QCOMPARE(withEvent(tempo, {Beat::of(2), Kind::Stop, 50}).msAt(Beat::of(3)), 1650);
    QCOMPARE(withEvent(tempo, {Beat::of(3), Kind::Stop, 300}, 1).msAt(Beat::of(3)), 1600);
    QVERIFY(withoutEvents(tempo, {0, 1, 2, 3, 4}) == TempoMap::steady(120, 100));
  }

  static void pastesByBeatWithUnknownKeys() {
    const LevelPtr from = levelOf("tiles", R"("notes": [{"beat": 0, "lane": 0, "fx": "a"}, {"ms": 260, "lane": 1}])");
    const LevelPtr to =
        levelOf("tiles", R"("tempo": [{"beat": 0, "bpm": 60}], "notes": [{"beat": 0, "lane": 3, "fx": "b"}])");
    const ChartEdit pasted = pasteNotes(asTiles(*to), copyNotes(asTiles(*from), {0, 1}), Beat::of(2));
    QCOMPARE(notesOf(*pasted.level), "3@0 0@2 1@~2520");
    const QString text = QString::fromStdString(textOf(pasted.level));
    VERIFY_MENTIONS(text, R"("lane": 0, "fx": "a")");
    VERIFY_MENTIONS(text, R"("lane": 3, "fx": "b")");
  }

  static void fillsARangeWithinTheTwoRules() {
    const auto chart = chartOf("0@3 1@7/2 2@5 0@8");
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const FillRequest request{Beat::of(4), Beat::of(8), Beat::of(1, 2), 1, seed};
      const ChartEdit filled = fillRange(*chart, request);
      QCOMPARE(filled.notes, Selection({2, 3, 4, 5, 6, 7, 8, 9}));
      QCOMPARE(filled.replaced, 1);
      QCOMPARE(notesOf(*fillRange(*chart, request).level), notesOf(*filled.level));
      LaneHistory history;
      for (const Note& note : filled.level->notes) {
        QVERIFY(history.allows(note.lane));
        history = history.then(note.lane);
      }
    }
  }

  static void stepsOverPausesAndWarps() {
    const TempoMap tempo = eventful();
    const QList<double> lines{100, 600, 1100, 1900, 2600, 3100, 3600, 4100, 4600, 4850};
    for (int line = 1; line < lines.size(); ++line) {
      QCOMPARE(tempo.msAt(lineAfter(tempo, lines[line - 1], Beat::of(1))), lines[line]);
      QCOMPARE(tempo.msAt(lineBefore(tempo, lines[line], Beat::of(1))), lines[line - 1]);
    }
    QList<double> drawn;
    for (const GridLine& line : gridLines(tempo, 100, 4850, 1, 10)) drawn << line.ms;
    QCOMPARE(drawn, lines);
    QCOMPARE(nearestLine(tempo, 1450, Beat::of(1)).value(), 2);
    QCOMPARE(nearestLine(tempo, 3590, Beat::of(1)).value(), 8);
    QCOMPARE(nearestLine(tempo, -380, Beat::of(1)).value(), -1);
  }

  static void thinsTheGridAtAnyTempo() {
    const TempoMap tempo(0, {{Beat{}, Kind::Tempo, kFastestBpm}, {Beat::of(100'001), Kind::Tempo, 60}});
    const std::vector<GridLine> lines = gridLines(tempo, 0, 3000, 4, 30);
    QVERIFY(lines.size() < 40);
    QCOMPARE(lines.back().beat.text(), "100003 1/4");
    QCOMPARE(gridLines(TempoMap(), 0, 499, 48, 30).size(), 16);
  }

  static void namesPlaces() {
    QCOMPARE(barAndBeat(Beat::of(37, 4)), "3.2 1/4");
    QCOMPARE(barAndBeat(Beat::of(-1)), "0.4");
    QCOMPARE(clockText(65'249.6), "1:05.250");
    QCOMPARE(clockText(-59'999.9), "-1:00.000");
  }

  static void editsOneNoteByItsFields() {
    const auto chart = chartOf("0@1..2");
    const auto after = [&](auto member, auto value) {
      NoteFields fields = NoteFields::of(*chart, chart->notes[0]);
      fields.*member = value;
      const Result<Note> note = fields.appliedTo(*chart, chart->notes[0]);
      return note ? notesOf(*replaceNote(*chart, 0, *note).level) : QString::fromStdString(note.error());
    };
    QCOMPARE(after(&NoteFields::lane, 4), "3@1..2");
    QCOMPARE(after(&NoteFields::beat, "2 1/3"), "0@7/3..10/3");
    QCOMPARE(after(&NoteFields::beat, ""), "0@~500..~1000");
    QCOMPARE(after(&NoteFields::ms, 503), "0@~503..~1003");
    QCOMPARE(after(&NoteFields::lengthMs, 0), "0@1");
    VERIFY_MENTIONS(after(&NoteFields::beat, "soon"), "'soon' is not a beat");
  }
};

LEVELSCOPE_SUITE(ChartEditsTest);

}  // namespace levelscope::tiles

#include "chart_edits_test.moc"
