#pragma once

#include <string_view>

#include <QString>

#include "core/base/words.h"

namespace levelscope {

inline QString qt(std::string_view text) { return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())); }

/// A label from one of the core's tables, in the user's language. Never for the user's own text.
inline QString localised(std::string_view english) { return qt(translated(english)); }

/// A first word with a mark inside it is a name, such as "osu!mania", "song.ogg" or "good_ms", and keeps its spelling.
inline QString capitalised(QString text) {
  for (qsizetype place = 0; place + 1 < text.size() && text.at(place) != ' '; ++place) {
    if (QStringView(u"!._").contains(text.at(place)) && text.at(place + 1).isLetterOrNumber()) return text;
  }
  return text.replace(0, 1, text.left(1).toUpper());
}

/// A tooltip shows markup unless it is escaped, and wraps only if it is markup.
inline QString plainToolTip(const QString& text) {
  return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

/// Menus, tabs and buttons take a single & for the mark of a shortcut.
inline QString withoutMnemonics(QString text) { return text.replace('&', "&&"); }

}  // namespace levelscope
