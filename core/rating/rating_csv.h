#pragma once

#include "core/rating/statistics.h"

namespace levelscope {

/// A row for each level, as UTF-8 that spreadsheets open as it is. `summaries` go with `levels`.
std::string ratingsCsv(std::span<const LevelPtr> levels, std::span<const Summary> summaries, BotKind bot);

}  // namespace levelscope
