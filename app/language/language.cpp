#include "app/language/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>

#include "core/base/words.h"

namespace levelscope {
namespace {

constexpr const char* kCatalogueFolder = ":/translations";

/// Language and script must match, but not country: Singapore reads the catalogue for China, and Taiwan does not.
QString catalogueFor(const QStringList& preferred) {
  const QFileInfoList catalogues = QDir(kCatalogueFolder).entryInfoList();
  for (const QString& language : preferred) {
    const QLocale wanted(language);
    for (const QFileInfo& catalogue : catalogues) {
      QString name = catalogue.baseName().section('_', 1);
      const QLocale offered(name);
      if (offered.language() == wanted.language() && offered.script() == wanted.script()) return name;
    }
  }
  return "en";
}

std::string fromCatalogue(std::string_view english) {
  return QCoreApplication::translate("core", std::string(english).c_str()).toStdString();
}

}  // namespace

Language::Language(const QStringList& preferred) {
  const QString name = catalogueFor(preferred);
  if (m_own.load("levelscope_" + name, kCatalogueFolder)) QCoreApplication::installTranslator(&m_own);
  if (name == "en") return;
  if (m_qt.load("qtbase_" + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
    QCoreApplication::installTranslator(&m_qt);
  }
  setTranslator(fromCatalogue);
}

Language::~Language() { setTranslator(nullptr); }

}  // namespace levelscope
