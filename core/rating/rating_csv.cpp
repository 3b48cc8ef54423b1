#include "core/rating/rating_csv.h"

#include "core/base/text.h"

namespace levelscope {
namespace {

std::string textCell(std::string_view text) {
  // A spreadsheet would run a cell that starts like a formula; an apostrophe keeps it text.
  const std::string_view start = trimmed(text).substr(0, 1);
  std::string cell = start.find_first_of("=+-@") == 0 ? "\"'" : "\"";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

}  // namespace

std::string ratingsCsv(std::span<const LevelPtr> levels, std::span<const Summary> summaries, BotKind bot) {
  // Without the byte-order mark, Excel reads UTF-8 as the system's code page.
  std::string csv = "\xEF\xBB\xBFlevel,name,game,bot,games,win_rate,low,high,capped,mean_moves,mean_score,spike\r\n";
  for (std::size_t index = 0; index < levels.size(); ++index) {
    const Summary& summary = summaries[index];
    csv += fmt::format("{},{},{},{},{},{:.3f},{:.3f},{:.3f},{},{:.1f},{:.1f},{}\r\n", index + 1,
                       textCell(levels[index]->info.name), levels[index]->game().info().key, nameOf(bot), summary.games,
                       summary.winRate(), summary.interval().low, summary.interval().high, summary.capped,
                       summary.meanMoves, summary.meanScore, isSpike(summaries, index) ? "yes" : "no");
  }
  return csv;
}

}  // namespace levelscope
