#pragma once

#include "app/import/choice_table.h"
#include "app/import/import_dialog.h"
#include "core/formats/tiled.h"

namespace levelscope {

/// Asks what kind of bubble each of a map's tiles becomes.
class TiledDialog final : public ImportDialog {
  Q_OBJECT

 public:
  TiledDialog(QWidget* parent, const QString& path, std::shared_ptr<const tiled::Import> map);

 private:
  QVariant cell(int row, int column, int role) const;
  QLayout* createKindButtons();
  void assign(bubble::Kind kind);
  void preview();

  std::shared_ptr<const tiled::Import> m_map;
  std::map<tiled::TileKey, bubble::Kind> m_chosen;
  std::vector<QImage> m_pictures;
  ChoiceTable m_table;
  QTreeView* m_view;
  Job m_loadingPictures;
};

}  // namespace levelscope
