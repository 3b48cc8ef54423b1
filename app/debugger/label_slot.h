#pragma once

#include <QLabel>

namespace levelscope {

/// Holds a label whose text changes with every frame. In a layout, each change would lay out the whole window again.
class LabelSlot : public QWidget {
 public:
  LabelSlot(QLabel* label, int height) : m_label(label) {
    label->setParent(this);
    setFixedHeight(height);
  }

 protected:
  void resizeEvent(QResizeEvent* /*event*/) override { m_label->resize(size()); }

 private:
  QLabel* m_label;
};

}  // namespace levelscope
