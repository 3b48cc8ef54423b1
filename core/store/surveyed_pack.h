#pragma once

#include "core/debug/script.h"
#include "core/json/json_survey.h"
#include "core/store/pack_json.h"

// `readPack` in two halves, for a caller that takes Tiled's JSON too, or that shows progress.
namespace levelscope {

bool isTiledMap(const JsonSurvey& survey);
/// The survey is one made with `levelListLimits`. `keepGoing` is told the percentage of the levels that has been read.
/// Throws Refusal.
LoadedPack readSurveyedPack(const JsonSurvey& survey, const KeepGoing& keepGoing);

}  // namespace levelscope
