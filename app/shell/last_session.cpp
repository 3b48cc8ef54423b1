#include "app/shell/last_session.h"

#include <QSettings>

namespace levelscope {
namespace {

constexpr auto kOpenPacksSetting = "openPacks";

std::optional<Viewport> viewIn(const QVariantMap& entry) {
  const QPointF centre = entry["centre"].toPointF();
  const double scale = entry["scale"].toDouble();
  if (scale <= 0 || !std::isfinite(scale + centre.x() + centre.y())) return std::nullopt;
  return Viewport{{}, {centre.x(), centre.y()}, scale};
}

}  // namespace

LastSession::LastSession(Workspace& workspace, FileCommands& files, Modes& modes)
    : m_workspace(workspace), m_files(files), m_modes(modes) {
  // Stored along the way too, for a start that follows a crash.
  m_delay.setInterval(1000);
  m_delay.setSingleShot(true);
  connect(&m_delay, &QTimer::timeout, this, [this] { m_files.isOpening() ? m_delay.start() : store(); });
  for (const auto change : {&Workspace::documentsChanged, &Workspace::levelChosen})
    connect(&workspace, change, &m_delay, qOverload<>(&QTimer::start));
  connect(&files, &FileCommands::openingEnded, this, [this] { m_unopened.clear(); });
}

void LastSession::restore() {
  QSettings settings;
  const QVariantList entries = settings.value(kOpenPacksSetting).toList();
  if (entries.isEmpty()) return;
  // Forgotten until they have opened, so that a file which brings the program down does not do so at every start.
  settings.remove(kOpenPacksSetting);
  settings.sync();
  m_unopened = entries;
  const auto front = std::make_shared<QPointer<Document>>();
  for (const QVariant& each : entries) {
    const QVariantMap entry = each.toMap();
    m_files.reopen(entry["path"].toString(), [this, entry, front](Document& document) {
      m_unopened.removeOne(entry);
      document.setCurrentIndex(entry["level"].toInt());
      document.setView(viewIn(entry));
      if (entry["front"].toBool()) *front = &document;
    });
  }
  m_files.afterOpening([this, front] {
    if (!front->isNull()) m_workspace.setCurrent(*front);
  });
}

void LastSession::store() {
  m_modes.rememberView();
  QVariantList entries = m_unopened;
  for (const auto& document : m_workspace.documents()) {
    const bool plainSample = document->isFromSample() && !document->hasEdits();
    if (document->path().isEmpty() && !plainSample) continue;
    QVariantMap entry{{"path", document->path().isEmpty() ? document->origin() : document->path()},
                      {"level", document->currentIndex()},
                      {"front", document.get() == m_workspace.current()}};
    if (const auto& view = document->view())
      entry.insert({{"centre", QPointF(view->centre.x, view->centre.y)}, {"scale", view->scale}});
    entries << entry;
  }
  QSettings().setValue(kOpenPacksSetting, entries);
}

}  // namespace levelscope
