#pragma once

#include <QtWidgets>

#include "app/look/qt_text.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

namespace levelscope::test {

/// Bubble levels named by the letters.
inline Pack packNamed(std::string_view letters) {
  Pack pack;
  for (const char letter : letters)
    pack.levels.push_back(levelOf("bubble", fmt::format(R"("name": "{0}", "id": "{0}", "rows": ["RRR"])", letter)));
  return pack;
}

inline QByteArray bytesOf(const Pack& pack) { return QByteArray::fromStdString(writePack(pack)); }

inline QString namesIn(const Pack& pack) {
  QString names;
  for (const LevelPtr& level : pack.levels) names += level->info.name.empty() ? "_" : qt(level->info.name);
  return names;
}

inline QString namesIn(WindowDriver& user) { return namesIn(user.document().pack()); }

inline QString openNamed(WindowDriver& user, std::string_view letters, const QString& file = "pack.json") {
  QString path = user.folder().write(file, bytesOf(packNamed(letters)));
  user.drop(path);
  return path;
}

inline void clickButton(WindowDriver& user, const QString& name) {
  WindowDriver::waitUntil(
      [&] { return std::ranges::any_of(user.window().findChildren<QAbstractButton*>(name), &QWidget::isVisible); });
  QTest::mouseClick(&user.find<QAbstractButton>(name), Qt::LeftButton);
}

inline void duplicateLevel(WindowDriver& user) { user.key(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier); }

/// Quits, and starts again with the settings that were left.
inline void restart(std::optional<WindowDriver>& user) {
  if (!user->window().close()) throw Refusal("the window would not close");
  QVariantMap kept;
  for (const QString& key : QSettings().allKeys()) kept[key] = QSettings().value(key);
  user.reset();
  for (const auto& [key, value] : kept.asKeyValueRange()) QSettings().setValue(key, value);
  user.emplace();
}

}  // namespace levelscope::test
