#include <QProcess>
#include <QStringEncoder>

#include "core/formats/charts.h"
#include "core/tiles/generator.h"
#include "tests/core/formats/conversions.h"

namespace levelscope::test {

class ChartFormatsTest : public QObject {
  Q_OBJECT

  /// Rows are between spaces.
  static QByteArray sm(const QByteArray& tags, QByteArray rows) {
    return tags + "\n#NOTES:dance-single::Easy:1::\n" + rows.replace(' ', '\n') + "\n;\n";
  }

  static QByteArray ssc(const QByteArray& song, const QByteArray& chart, QByteArray rows) {
    return song + "\n#NOTEDATA:;\n#STEPSTYPE:dance-single;\n" + chart + "\n#NOTES:\n" + rows.replace(' ', '\n') +
           "\n;\n";
  }

  static void chartRow(const char* title, const char* name, const QByteArray& bytes, const char* notes,
                       const char* says = "") {
    QTest::newRow(title) << name << bytes << notes << says;
  }

  static void addOsuRows() {
    const QByteArray taps = "511,0,1100.5,1,0\n-5,0,100,5,2\n128,0,637,128,0,1600:0:0:0:0:";
    const QByteArray plain = osuFile("100,500", taps);
    const char* usual = "100/0 637-1600/1 1100.5/3";
    chartRow("osu unsorted", "a.osu", plain, usual, "1 hit sound dropped");
    chartRow("osu as Windows saves it", "a.OSU", "\xEF\xBB\xBF\r\n" + QByteArray(plain).replace("\n", " // c\r\n"),
             usual);
    chartRow("osu in UTF-16", "a.osu",
             QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(QString(plain)), usual);
    chartRow("osu v4", "a.osu", QByteArray(plain).replace("v14", "v4"), "124/0 661-1624/1 1124.5/3", "24 ms");
    chartRow("osu bad line", "a.osu", osuFile("0,500", "1,2\n64,0,5,1,0"), "5/0",
             "1 unreadable line skipped (line 11)");
    chartRow("osu end before start", "a.osu", osuFile("0,500", "64,0,500,128,0,100:0"), "500/0", "no length");
    chartRow(
        "osu sliders", "a.osu",
        osuFile("1000,-50,4,1,0,1,0\n0,500\n1000,400\n2000,400\n3000,NaN,4,1,0,1,0",
                "0,0,0,2,0,L|1:1,2,100\n0,0,1000,2,0,L|1:1,1,200\n0,0,2000,6,0,L|1:1,1,200\n0,0,3000,2,0,L|1:1,1,100"),
        "0-500/0 1000-1200/0 2000-2400/0 3000-3200/0", "4 notes changed from slider to hold");
    chartRow("osu spinner", "a.osu", osuFile("", "256,192,10,12,0,900,0:0"), "10-900/2", "no timing point");
    chartRow("osz", "a.osz",
             zipFile({{"7.osu", QByteArray(plain).replace("Size:4", "Size:7")}, {"4.osu", plain}, {"bg.jpg", "x"}}),
             usual, "'7.osu' is skipped");
  }

  static void addStepManiaRows() {
    const QByteArray stairs = "1000 0100 0010 0001";
    chartRow("sm typed", "a.sm",
             sm("#offset:-0.250;#BPMS:2=240,\n0=120,1=0\n#STOPS:1=0.1;", "1000//a,b; 0400  00M0 0301[2]"),
             "250/0 750-1600/1 1600/3", "1 mine dropped");
    chartRow("sm bad bytes", "a.SM", sm("#TITLE:Caf\xE9;#BPMS:0=60;", "1000"), "0/0", "titles may be garbled");
    chartRow("sm stop and delay", "a.sm", sm("#BPMS:0=60;#FREEZES:1=0.5;#DELAYS:2=0.25;", stairs),
             "0/0 1000/1 2750/2 3750/3");
    chartRow("sm negative tempo", "a.sm", sm("#BPMS:0=150,4=-150,8=150;", "1000 , 0100 , 0010 , 0001"), "0/0 1600/3",
             "2 warped-over notes");
    chartRow("sm negative stops add up", "a.sm", sm("#BPMS:0=60;#STOPS:0.5=-1,1=-1;", stairs), "0/0 1000/3");
    chartRow("sm stop repays", "a.sm", sm("#BPMS:0=60;#STOPS:0.5=-1,1=2;", stairs), "0/0 500/1 3000/2 4000/3");
    chartRow("sm endless tempo", "a.sm", sm("#BPMS:0=60,1=10000000,3=60;", stairs), "0/0 1000/3");
    chartRow("sm fifths", "a.sm", sm("#BPMS:0=60;", "0000 1000 0000 0000 0000"), "791.7/0", "rounded to 1/48");
    chartRow("sm unmatched", "a.sm", sm("#BPMS:0=60;", "3200 2000 20LF 3000"), "2000-3000/0", "2 holds with no tail");
    chartRow("sm has no warps", "a.sm", sm("#BPMS:0=60;#WARPS:0=2;", "1000"), "0/0", "only in .ssc");
    chartRow("ssc warp", "a.ssc", ssc("#BPMS:0=60;#WARPS:1=2;#STOPS:2=0.5;", "", stairs), "0/0 1000/2 1500/3");
    chartRow("ssc old warp", "a.ssc", ssc("#VERSION:0.6;#BPMS:0=60;#WARPS:1=2;", "#BPMS:0=9;", stairs),
             "0/0 1000/2 2000/3");
    chartRow("ssc fakes", "a.ssc", ssc("#BPMS:0=60;#FAKES:1=2,1.5=0.1;", "", stairs), "0/0 3000/3", "2 fakes");
    chartRow("ssc negatives", "a.ssc", ssc("#BPMS:0=60,1=-60;#STOPS:1=-1;", "", stairs), "0/0 1000/1 2000/2 3000/3",
             "2 negative");
    chartRow("ssc split timing", "a.ssc",
             ssc("#OFFSET:-1;#BPMS:0=60;#STOPS:0=9;", "#BPMS:0=120;", stairs).replace("#NOTES:", "#NOTES2:"),
             "1000/0 1500/1 2000/2 2500/3");
    chartRow("ssc empty timing tag", "a.ssc", ssc("#BPMS:0=200;", "#STOPS:;", "0000 1000"), "2000/0", "60 BPM");
  }

  static void addMidiRows() {
    chartRow("midi running status", "a.mid",
             midiFile("0000 0001 0060", {"00 c005 00 903c40 00 3040 60 3c00 00 ff0100 00 4040 00 f00100 8140 4840"}),
             "0/0 500/1 1500/3", "1 note merged");
    chartRow("midi tempo in another track", "a.midi",
             midiFile("0001 0002 0060", {"00 903c40 8140 903e40 00 992440 10 992440", "60 ff5103 0f4240"}),
             "0/0 1500/3", "2 drum notes left out");
    chartRow("midi drums alone", "a.mid",
             midiFile("0000 0001 0060", {"60 992440"}).insert(14, QByteArray("Junk\0\0\0\1x", 9)), "500/1");
    chartRow("midi SMPTE", "a.mid", midiFile("0000 0001 e364", {"00 ff5103 0f4240 9735 903c40"}), "1000/1", "SMPTE");
  }

  /// With every kind of tempo event, on the rows or between them, and notes before beat 0 and off the grid.
  static LevelPtr randomChart(Random& random, int parts) {
    using namespace tiles;
    const auto level = newImportedChart();
    std::vector<TempoEvent> events{{{}, TempoEvent::Kind::Tempo, random.between(60, 240)}};
    for (int count = 0; count < 8; ++count) {
      const auto kind = static_cast<TempoEvent::Kind>(random.below(4));
      const double value =
          kind == TempoEvent::Kind::Warp ? Beat::of(1 + random.below(parts), parts).value() : random.between(60, 400);
      events.push_back({Beat::of(random.below(20 * parts), parts), kind, value});
    }
    level->tempo = TempoMap(random.between(-500, 3000), events);
    for (int row = -6 * 48; row < 24 * 48; row += 16 + random.below(30)) {
      const Beat beat = Beat::of(row, 48);
      const Beat end = beat + Beat::of(random.below(2), 4);
      if (!level->tempo.warpsOver(beat) && !level->tempo.warpsOver(end))
        level->notes.push_back(
            Note::hold(Moment::onBeat(beat), Moment::onBeat(end), static_cast<int>(level->notes.size() % kLanes)));
    }
    level->sortNotes();
    return level;
  }

  /// Between notes of the same place in each lane. Infinite if they do not pair up.
  static double worstErrorMs(const LevelPtr& a, const LevelPtr& b) {
    const auto timesOf = [](const tiles::TilesLevel& level) {
      std::vector<double> times;
      std::vector<tiles::Note> notes(level.notes.begin(), level.notes.end());
      std::ranges::stable_sort(notes, {}, &tiles::Note::lane);
      for (const tiles::Note& note : notes)
        times.insert(times.end(), {note.lane * 1e3, level.msOf(note), level.endMsOf(note)});
      return times;
    };
    const std::vector<double> ours = timesOf(tiles::asTiles(*a));
    const std::vector<double> theirs = timesOf(tiles::asTiles(*b));
    double worst = ours.size() == theirs.size() ? 0 : std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < std::min(ours.size(), theirs.size()); ++index)
      worst = std::max(worst, std::abs(ours[index] - theirs[index]));
    return worst;
  }

  static LevelPtr chartOf(std::string_view members) { return levelOf("tiles", members); }

 private slots:
  static void readsCharts_data() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("notes");
    QTest::addColumn<QString>("says");
    addOsuRows();
    addStepManiaRows();
    addMidiRows();
  }
  static void readsCharts() {
    QFETCH(QString, name);
    QFETCH(QByteArray, bytes);
    QFETCH(QString, notes);
    QFETCH(QString, says);
    const OpenedPack opened = openedFrom(name, bytes);
    QCOMPARE(opened.pack.levels.size(), 1);
    QCOMPARE(notesOf(opened.pack.levels[0]), notes);
    QCOMPARE(tiles::asTiles(*opened.pack.levels[0]).rules.lives, 0);
    VERIFY_MENTIONS(accountOf(opened.warnings), says);
    QCOMPARE(notesOf(roundTrip(opened.pack.levels, "a.json").back.pack.levels[0]), notes);
  }

  static void refusesCharts_data() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("cause");
    const auto row = [](const char* name, const QByteArray& bytes, const char* cause) {
      QTest::newRow(cause) << name << bytes << cause;
    };
    const QByteArray osu = osuFile("0,500", "0,0,0,1");
    row("a.osu", QByteArray(osu).replace("Mode: 3", "Mode: 1"), "osu!taiko (Mode: 1), expected osu!mania");
    row("a.osu", QByteArray(osu).replace("Size:4", "Size:7"), "7 keys");
    row("a.osu", osu.left(osu.indexOf("[Hit")), "cut short");
    row("a.osu", "\n \n", "empty");
    row("a.osz", zipFile({{"a.osu", osu}}).chopped(30), "not a whole ZIP");
    row("a.osz", zipFile({{"../a.osu", osu}}), "holds no .osu");
    row("a.osz", osu, "give it the extension .osu");
    row("a.sm", sm("", "00000000").replace("single", "double"), "no dance-single chart, only dance-double");
    row("a.sm", sm("#OFFSET:-0,250;", "1000"), "line 1: #OFFSET is '-0,250'");
    row("a.sm", sm("\n#BPMS:0=120,5;", "1000"), "line 2: #BPMS holds '5'");
    row("a.ssc", "#TITLE:x;", "no #NOTES");
    const QByteArray midi = midiFile("0000 0001 0060", {"00 903c40"});
    row("a.mid", "RIFF", "not a MIDI file");
    row("a.mid", midi.chopped(2), "truncated");
    row("a.mid", midiFile("0000 0001 0000", {""}), "division is 0");
    row("a.mid", midiFile("0000 0001 0060", {"8181818101 903c40"}), "longer than four bytes");
    row("a.mid", midiFile("0000 0001 0060", {"00 3c40"}), "before any status");
    row("a.mid", midiFile("0000 0001 0001", {"ffffff7f 903c40"}), "limit of 10000000 beats");
    row("a.mid", midiFile("0000 0001 0060", {""}), "no notes");
  }
  static void refusesCharts() {
    QFETCH(QString, name);
    QFETCH(QByteArray, bytes);
    QFETCH(QString, cause);
    const auto opened = tryToOpen(name, bytes);
    QVERIFY(!opened);
    VERIFY_MENTIONS(qt(opened.error()), cause);
  }

  static void osuNotesLandOnTheirBeatsAcrossARestart() {
    const LevelPtr level =
        openedFrom("a.osu", osuFile("0,333.333333333333\n1333,500\n1600,250", "0,0,333,1\n0,0,1850,1\n0,0,20,1"))
            .pack.levels[0];
    const QString text = qt(textOf(level));
    for (const char* part : {R"({"beat": 0, "bpm": 180})", R"({"beat": 4, "bpm": 120})", R"({"beat": 5, "bpm": 240})",
                             R"({"beat": 1, "slip_ms": -0.333333)", R"({"beat": 6, "lane": 0})"})
      VERIFY_MENTIONS(text, part);
    QVERIFY(roundTrip({level}, "a.osu").bytes.contains("1333,500,4,1,0,100,1,0\r\n1600,250,"));
  }

  static void midiNotesPlayedAHairLateBelongToTheirBeats() {
    const QString text =
        qt(textOf(openedFrom("a.mid", midiFile("0000 0001 0190", {"50 903c40 8242 3e40"})).pack.levels[0]));
    VERIFY_MENTIONS(text, R"({"beat": "1/5", "lane":)");
    VERIFY_MENTIONS(text, R"({"beat": 1, "slip_ms": 2.5, "lane":)");
  }

  static void aChartWithNoNotesMakesNoMidiFile() {
    const ScratchFolder folder;
    VERIFY_MENTIONS(qt(savePack({{}, {levelOf("tiles", R"("notes": [])")}, {}}, folder.filePath("a.mid")).error()),
                    "no notes");
    QVERIFY(!QFile::exists(folder.filePath("a.mid")));
  }

  static void midiLanesFollowTheMelodyWithinTheRules() {
    Random random(3);
    QByteArray track;
    for (int note = 0; note < 500; ++note)
      track += "30 90" + QByteArray::number(40 + random.below(4) * random.below(9), 16) + "40";
    const OpenedPack opened =
        openedFrom("a.mid", midiFile("0002 0003 0060", {track, "", "00 903c40 60 3e40 60 4040 60 4340"}));
    QCOMPARE(opened.pack.levels.size(), 2);
    QCOMPARE(notesOf(opened.pack.levels[1]), "0/0 500/1 1000/2 1500/3");
    tiles::LaneHistory history;
    for (const tiles::Note& note : tiles::asTiles(*opened.pack.levels[0]).notes) {
      QVERIFY(history.allows(note.lane));
      history = history.then(note.lane);
    }
  }

  static void randomChartsKeepTheirTimes() {
    Random random(11);
    for (int round = 0; round < 60; ++round) {
      const LevelPtr level = randomChart(random, round % 2 == 0 ? 4 : 7);
      for (const auto& [name, allowedMs] :
           {std::pair{"a.osu", 0.5001}, {"a.osz", 0.5001}, {"a.sm", 0.002}, {"a.ssc", 0.002}}) {
        const double error = worstErrorMs(level, roundTrip({level}, name).back.pack.levels.at(0));
        QVERIFY2(error <= allowedMs, fmt::format("{} in round {}: {} ms", name, round, error).c_str());
      }
      const tiles::TilesLevel& chart = tiles::asTiles(*level);
      const LevelPtr tune = roundTrip({level}, "a.mid").back.pack.levels.at(0);
      const double lastMs = chart.msOf(chart.notes.back()) - std::min(0.0, chart.msOf(chart.notes.front()));
      QVERIFY(std::abs(tiles::asTiles(*tune).msOf(tiles::asTiles(*tune).notes.back()) - lastMs) < 0.6);
    }
  }

  static void setsKeepEachChartsOwnTiming() {
    Random random(5);
    const std::vector<LevelPtr> levels{randomChart(random, 4), randomChart(random, 3), randomChart(random, 5)};
    for (const char* name : {"a.osz", "a.ssc"}) {
      const RoundTrip trip = roundTrip(levels, name);
      QCOMPARE(trip.back.pack.levels.size(), 3);
      for (std::size_t index = 0; index < 3; ++index)
        QVERIFY(worstErrorMs(levels[index], trip.back.pack.levels[index]) < 0.5001);
      QCOMPARE(roundTrip(levels, name).bytes, trip.bytes);
    }
    VERIFY_MENTIONS(roundTrip(levels, "a.sm").lost, "first level's grid (levels 2, 3)");
  }

  static void exportsSayWhatTheyLose() {
    const LevelPtr level = chartOf(
        R"("name": "Own", "coins": 1, "song": {"title": "T"}, "rules": {"lives": 5}, "tempo": [{"beat": 0, "bpm": 60}, {"beat": 9, "stop_ms": 50}],
      "notes": [{"beat": "1/5", "lane": 0}, {"beat": 1, "lane": 1, "end_beat": 3}, {"beat": 2, "lane": 1}, {"beat": 2, "lane": 1}, {"ms": 4000.3, "lane": 2}])");
    const RoundTrip trip = roundTrip({level}, "a.sm");
    for (const char* part :
         {"worst error is 8.333 ms", "\"lives\"", "\"coins\"", "\"name\"", "1 hold cut short", "1 note left out"})
      VERIFY_MENTIONS(trip.lost, part);
    QCOMPARE(notesOf(trip.back.pack.levels[0]), "208.3/0 1000-1979.2/1 2000/1 4000/2");
    for (const char* part : {"worst error is 0.3 ms", "stops"}) VERIFY_MENTIONS(roundTrip({level}, "a.osu").lost, part);
    VERIFY_MENTIONS(qt(savePack({{}, {levelOf("fish", "\"seed\": 1")}, {}}, ScratchFolder().filePath("a.osu")).error()),
                    "only tiles levels");
  }

  static void titlesStayText() {
    const std::string title = "#1: a;b // c\\d 夜";
    const auto level = newImportedChart();
    level->song = {title, "two\nlines", "me", "#Lunatic; x:y", 0, 0, {}};
    for (const char* name : {"a.osu", "a.osz", "a.sm", "a.ssc"}) {
      const tiles::Song song = tiles::asTiles(*roundTrip({level}, name).back.pack.levels.at(0)).song;
      QCOMPARE(qt(song.title + song.artist + song.charter + song.difficulty), qt(title + "two linesme#Lunatic; x:y"));
    }
  }

  static void aSongsFolderGivesItsSsc() {
    const ScratchFolder folder;
    const QString older = folder.write("song.sm", sm("#BPMS:0=60;", "1000"));
    folder.write("song.ssc", ssc("#BPMS:0=60;", "", "0001"));
    QCOMPARE(notesOf(openPack(folder.path()).value().pack.levels[0]), "0/3");
    VERIFY_MENTIONS(accountOf(openPack(older).value().warnings), "'song.ssc'");
  }

  static void damagedFilesAreRefusedOrSound() {
    Random random(13);
    const ScratchFolder folder;
    for (const QString name : {"a.osu", "a.osz", "a.sm", "a.ssc", "a.mid", "a.tmx", "a.tmj"}) {
      const QByteArray whole = roundTrip({randomChart(random, 7), randomBubbleLevel(random, 8, 9)}, name).bytes;
      for (int round = 0; round < 120; ++round) {
        QByteArray bytes = round % 4 == 0 ? whole.left(random.below(static_cast<int>(whole.size()))) : whole;
        for (int edit = round % 4; edit > 0; --edit) {
          const QByteArray junk =
              QByteArray("-,9999999999,1e308,0,:,;,\n,nan,\xFF,\x80,<,\",").split(',')[random.below(13)];
          bytes.replace(random.below(static_cast<int>(bytes.size())), random.below(2) == 0 ? junk.size() : 1, junk);
        }
        const auto opened = openPack(folder.write(name, bytes));
        const auto again = opened.and_then([](const OpenedPack& each) { return readPack(writePack(each.pack)); });
        QVERIFY2(opened ? again.has_value() : qt(opened.error()).contains(name), again ? "" : again.error().c_str());
      }
    }
  }

  static void aDecimalCommaChangesNothing() {
    const ScratchFolder folder;
    const QString source =
        folder.write("comma", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
    const auto outputOf = [&](const QString& locale, const QString& program, const QStringList& arguments) {
      QProcess process;
      process.setEnvironment({"LOCPATH=" + folder.path(), "LC_NUMERIC=" + locale, "LANG=C.UTF-8"});
      process.setWorkingDirectory(folder.path());
      process.start(program, arguments);
      process.waitForFinished();
      return process.readAllStandardOutput() + process.readAllStandardError();
    };
    outputOf("C", "localedef", {"-c", "-i", source, folder.filePath("de_DE")});
    if (outputOf("de_DE", "printf", {"%.1f", "1"}) != "1,0") QSKIP("localedef could not make a decimal-comma locale");
    Random random(17);
    QVERIFY(savePack(
        {{}, {randomChart(random, 7), levelOf("bubble", R"("rules": {"contact": 0.82}, "price": 1234.5)")}, {}},
        folder.filePath("in.json")));
    const QString program = QCoreApplication::applicationDirPath() + "/levelscope-cli";
    for (const QString name : {"a.osu", "a.osz", "a.sm", "a.ssc", "a.mid", "a.tmx", "a.tmj"}) {
      const auto convertedUnder = [&](const QString& locale) {
        QByteArray all = outputOf(locale, program, {"convert", "in.json", name});
        all += outputOf(locale, program, {"convert", name, name + ".json"});
        return all + folder.read(name) + folder.read(name + ".json");
      };
      const QByteArray plain = convertedUnder("C");
      QVERIFY(plain.contains("\"game\": "));
      QCOMPARE(convertedUnder("de_DE"), plain);
    }
  }
};

LEVELSCOPE_SUITE(ChartFormatsTest);

}  // namespace levelscope::test

#include "chart_formats_test.moc"
