#pragma once

#include <QLocale>
#include <QTranslator>

namespace levelscope {

/// While it lives, the window, Qt's own dialogs and the core's sentences are in one language.
/// Make it after the application and before any widget. English needs it too, for its plurals.
class Language {
 public:
  /// Takes the first of the user's languages, such as "zh-Hans", that has a catalogue, or else English.
  explicit Language(const QStringList& preferred = QLocale::system().uiLanguages());
  Language(const Language&) = delete;
  Language& operator=(const Language&) = delete;
  ~Language();

 private:
  QTranslator m_qt;
  QTranslator m_own;
};

}  // namespace levelscope
