#pragma once

#include <set>
#include <string_view>

#include <QWidget>

namespace levelscope::test {

/// Collects the English in what should be Chinese. Keys, file formats and other proper names are not English.
class EnglishFinder {
 public:
  void read(const QString& text);
  void read(const std::string& text) { read(QString::fromStdString(text)); }
  /// A label from one of the core's tables.
  void readLabel(std::string_view english);
  /// All that the window paints, and all that its widgets, actions and models hold, shown or not.
  void readWindow(QWidget& window);

  /// One text a line.
  QString found() const { return QStringList(m_found.begin(), m_found.end()).join('\n'); }
  int chineseTexts() const { return static_cast<int>(m_chinese.size()); }

 private:
  std::set<QString> m_found;
  std::set<QString> m_chinese;
};

}  // namespace levelscope::test
