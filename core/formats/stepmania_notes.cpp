#include "core/formats/stepmania_notes.h"

#include <numeric>

#include "core/base/byte_search.h"
#include "core/base/text.h"
#include "core/formats/scan.h"
#include "core/formats/text_file.h"

namespace levelscope::stepmania {
namespace {

using namespace tiles;

void requireRoomForRow(Row row) {
  if (row >= Beat::kMost * kRowsABeat) refuse("a chart is longer than the limit of {} beats", Beat::kMost);
}

class MeasureReader {
 public:
  MeasureReader(const RowClock& clock, Changes& changes) : m_clock(clock), m_changes(changes) {}

  std::vector<Note> read(std::string_view text) {
    for (Row start = 0; !text.empty(); start += kRowsAMeasure) {
      requireRoomForRow(start);
      const std::string_view measure = takeUntil(text, ',');
      std::int64_t rows = 0;
      forEachRow(measure, [&](std::string_view) { ++rows; });
      std::int64_t index = 0;
      forEachRow(measure, [&](std::string_view line) {
        m_isRounded = index * kRowsAMeasure % rows != 0;
        readRow(line, start + (2 * index++ * kRowsAMeasure + rows) / (2 * rows));
      });
    }
    for (Lane& lane : m_lanes) dropOpenHead(lane);
    return std::move(m_notes);
  }

 private:
  struct Lane {
    std::optional<Row> head;
    Row lastNote = -1;
  };

  static void forEachRow(std::string_view measure, const auto& visit) {
    while (!measure.empty()) {
      if (const std::string_view line = trimmed(takeLine(measure)); !line.empty()) visit(line);
    }
  }

  void readRow(std::string_view line, Row row) {
    for (int lane = 0; !line.empty(); ++lane) {
      const std::string_view letter = firstCharacter(line);
      line.remove_prefix(letter.size());
      while (line.starts_with('[') || line.starts_with('{')) {
        m_changes.add(kindOfDropped(line[0] == '[' ? 'K' : '{'));
        takeUntil(line, line[0] == '[' ? ']' : '}');
      }
      if (letter == "0") continue;
      lane < kLanes ? readCell(letter[0], row, lane)
                    : m_changes.add({phrase("{} character past the fourth column ignored"),
                                     phrase("{} characters past the fourth column ignored")});
    }
  }

  void readCell(char letter, Row row, int index) {
    Lane& lane = m_lanes[index];
    switch (letter) {
      case '1':
        add(row, row, index);
        break;
      case '4':
        m_changes.add({phrase("{} note changed from roll to hold"), phrase("{} notes changed from roll to hold")});
        [[fallthrough]];
      case '2':
        dropOpenHead(lane);
        lane.head = row;
        break;
      case '3':
        lane.head ? add(*lane.head, row, index)
                  : m_changes.add(
                        {phrase("{} hold tail with no head ignored"), phrase("{} hold tails with no head ignored")});
        lane.head.reset();
        break;
      default:
        m_changes.add(kindOfDropped(letter));
    }
  }

  static Changes::Kind kindOfDropped(char letter) {
    static constexpr std::array<Changes::Kind, 6> kKinds{
        {{phrase("{} mine dropped"), phrase("{} mines dropped")},
         {phrase("{} lift dropped"), phrase("{} lifts dropped")},
         {phrase("{} fake dropped"), phrase("{} fakes dropped")},
         {phrase("{} keysound dropped"), phrase("{} keysounds dropped")},
         {phrase("{} attack dropped"), phrase("{} attacks dropped")},
         {phrase("{} unknown character dropped"), phrase("{} unknown characters dropped")}}};
    return kKinds[std::min(std::string_view("MLFK{").find(letter), kKinds.size() - 1)];
  }

  void dropOpenHead(Lane& lane) {
    if (std::exchange(lane.head, std::nullopt))
      m_changes.add({phrase("{} hold with no tail dropped"), phrase("{} holds with no tail dropped")});
  }

  void add(Row row, Row end, int lane) {
    if (m_clock.warpsOver(row)) {
      m_changes.add({phrase("{} warped-over note dropped"), phrase("{} warped-over notes dropped")});
    } else if (m_clock.isFake(row)) {
      m_changes.add({phrase("{} fake dropped"), phrase("{} fakes dropped")});
    } else if (std::exchange(m_lanes[lane].lastNote, row) == row) {
      m_changes.add(
          {phrase("{} note dropped for rounding onto another"), phrase("{} notes dropped for rounding onto another")});
    } else {
      if (m_isRounded)
        m_changes.add({phrase("{} note rounded to 1/48 beat, as in StepMania"),
                       phrase("{} notes rounded to 1/48 beat, as in StepMania")});
      m_notes.push_back(Note::hold(Moment::onBeat(beatOf(row)), Moment::onBeat(beatOf(end)), lane));
      requireRoomForNotes(m_notes.size());
    }
  }

  const RowClock& m_clock;
  Changes& m_changes;
  std::array<Lane, kLanes> m_lanes{};
  bool m_isRounded = false;
  std::vector<Note> m_notes;
};

struct Cell {
  Row row;
  int lane;
  char letter;
};

/// One on which a note can be hit.
Row rowNearest(double ms, const RowClock& clock) {
  const TempoMap& tempo = clock.tempo();
  const auto pastWarp = [&](Row row) {
    return clock.warpsOver(row) ? rowNear(tempo.beatAt(tempo.msAt(beatOf(row)))) : row;
  };
  const auto error = [&](Row row) { return std::abs(tempo.msAt(beatOf(row)) - ms); };
  const Row near = std::max<Row>(rowNear(tempo.beatAt(ms)), 0);
  // Beside a pause, the nearest row by beats is not the nearest in time.
  return std::ranges::min({pastWarp(near), pastWarp(near + 1), pastWarp(std::max<Row>(near - 1, 0))}, {}, error);
}

std::vector<Cell> cellsOf(const TilesLevel& level, const RowClock& clock, Losses& losses) {
  std::array<std::vector<Cell>, kLanes> lanes;
  double worstMs = 0;
  const auto place = [&](double ms) {
    const Row row = rowNearest(ms, clock);
    worstMs = std::max(worstMs, std::abs(clock.tempo().msAt(beatOf(row)) - ms));
    return row;
  };
  Changes changes;
  for (const Note& note : level.notes) {
    std::vector<Cell>& lane = lanes[note.lane];
    const Row row = place(level.msOf(note));
    if (!lane.empty() && (lane.back().letter == '3' ? lane[lane.size() - 2] : lane.back()).row >= row) {
      changes.add({phrase("{} note left out for falling on the row of another in its lane"),
                   phrase("{} notes left out for falling on the row of another in its lane")});
      continue;
    }
    if (!lane.empty() && lane.back().row >= row) {
      changes.add({phrase("{} hold cut short before the next note in its lane"),
                   phrase("{} holds cut short before the next note in its lane")});
      lane.back().row = row - 1;
      if (lane[lane.size() - 2].row == row - 1) {
        lane.pop_back();
        lane.back().letter = '1';
      }
    }
    const Row end = note.isHold() ? place(level.endMsOf(note)) : row;
    lane.push_back({row, note.lane, end > row ? '2' : '1'});
    if (end > row) lane.push_back({end, note.lane, '3'});
    if (note.isHold() && end <= row)
      changes.add({phrase("{} note changed from hold to tap for being shorter than a row"),
                   phrase("{} notes changed from hold to tap for being shorter than a row")});
  }
  Warnings remarks;
  changes.appendTo(remarks);
  for (const std::string& remark : remarks) losses.remark(remark);
  remarkOnRounding(losses, kRowsABeat, worstMs);
  std::vector<Cell> cells;
  for (const std::vector<Cell>& lane : lanes) cells.insert(cells.end(), lane.begin(), lane.end());
  std::ranges::sort(cells, {}, &Cell::row);
  return cells;
}

}  // namespace

std::size_t countNotes(std::string_view written) {
  std::size_t count = 0;
  for (std::size_t from = 0; from < written.size();) {
    // Comments, keysounds and attacks hold digits too.
    const std::size_t aside = firstOf<'/', '[', '{'>(written, from);
    count += countOf<'1', '2', '4'>(written.substr(from, aside - from));
    from = written.substr(aside).starts_with("//") ? firstOf<'\n', '\r'>(written, aside)
                                                   : firstOf<']', '}', '\n', '\r'>(written, aside);
  }
  return count;
}

std::vector<Note> readMeasures(std::string_view text, const RowClock& clock, Changes& changes) {
  return MeasureReader(clock, changes).read(text);
}

std::string writeMeasures(const TilesLevel& level, const RowClock& clock, Losses& losses) {
  constexpr std::string_view kEmptyRow = "0000\n";
  const std::vector<Cell> cells = cellsOf(level, clock, losses);
  if (!cells.empty()) requireRoomForRow(cells.back().row);
  std::string text;
  std::span<const Cell> rest = cells;
  for (Row start = 0; start == 0 || !rest.empty(); start += kRowsAMeasure) {
    const std::span measure(rest.begin(), std::ranges::lower_bound(rest, start + kRowsAMeasure, {}, &Cell::row));
    rest = rest.subspan(measure.size());
    Row step = kRowsABeat;
    for (const Cell& cell : measure) step = std::gcd(step, cell.row);
    // StepMania's editor has no 96ths, and writes those measures in full.
    if (step == 2) step = 1;
    if (start > 0) text += ",\n";
    const std::size_t first = text.size();
    for (Row row = 0; row < kRowsAMeasure; row += step) text += kEmptyRow;
    for (const auto& [row, lane, letter] : measure)
      text[first + (row - start) / step * kEmptyRow.size() + lane] = letter;
    requireRoomInFile(text.size());
  }
  return text;
}

}  // namespace levelscope::stepmania
