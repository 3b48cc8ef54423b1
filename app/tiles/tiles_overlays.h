#pragma once

#include "app/game/stage.h"
#include "app/tiles/playfield.h"

namespace levelscope::tiles {

const std::vector<Overlay>& overlays();

OverlayReport paintOverlays(const Surface& surface, const Playfield& field, const RunView& view);
/// Rings the notes and the judgements of an earlier run that this one lacks.
void paintGhost(const Surface& surface, const Playfield& field, const TilesRun& run, const TilesRun& ghost);
/// The notes that the latest tap looked at.
std::optional<FactTable> candidateTable(const RunView& view);

}  // namespace levelscope::tiles
