#pragma once

#include <QObject>

namespace levelscope {

/// Tells of a `Job` that ran out of memory, and so was cancelled.
class MemoryAlarm : public QObject {
  Q_OBJECT

 public:
  static MemoryAlarm& instance() {
    static MemoryAlarm alarm;
    return alarm;
  }

 signals:
  void raised();
};

}  // namespace levelscope
