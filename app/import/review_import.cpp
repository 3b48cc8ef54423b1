#include "app/import/review_import.h"

#include "app/import/midi_dialog.h"
#include "app/import/tiled_dialog.h"

namespace levelscope {

bool reviewImport(QWidget* parent, const QString& path, OpenedPack& opened) {
  std::unique_ptr<ImportDialog> dialog;
  if (opened.midiSong) {
    dialog = std::make_unique<MidiDialog>(parent, path, opened.midiSong);
  } else if (opened.tiledMap && !std::ranges::all_of(opened.tiledMap->tiles(), &tiled::TileUse::declared)) {
    dialog = std::make_unique<TiledDialog>(parent, path, opened.tiledMap);
  } else {
    return true;
  }
  if (dialog->exec() != QDialog::Accepted) return false;
  static_cast<LoadedPack&>(opened) = dialog->made();
  for (std::string& warning : opened.warnings) warning = aboutFile(path, warning);
  return true;
}

}  // namespace levelscope
