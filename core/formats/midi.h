#pragma once

#include "core/formats/format.h"
#include "core/formats/midi_song.h"

// MIDI files as charts. These throw Refusal.
namespace levelscope::midi {

struct Choices {
  std::set<std::size_t> parts;  ///< Places in `Song::parts`.
  double leastGapMs = 0;        ///< A note that follows the last one kept by less than this is left out.
};

/// All but the drums, or the drums where there is nothing else.
std::set<std::size_t> defaultParts(const Song& song);
LoadedPack chartsOf(const Song& song, const Choices& choices);

ImportedPack readFile(const ImportSource& source);
ExportedPack writeFile(const Pack& pack, SideFiles& sideFiles);

}  // namespace levelscope::midi
