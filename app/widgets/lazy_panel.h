#pragma once

#include <functional>
#include <utility>

#include "app/widgets/small_widgets.h"

namespace levelscope {

/// Stands in for a panel, which it makes when it is first shown.
class LazyPanel final : public QWidget {
 public:
  explicit LazyPanel(std::function<QWidget*()> create) : m_create(std::move(create)) { column(this); }

 protected:
  void showEvent(QShowEvent* /*event*/) override {
    if (!m_create) return;
    QWidget* panel = std::exchange(m_create, nullptr)();
    setSizePolicy(panel->sizePolicy());
    layout()->addWidget(panel);
    panel->show();
  }

 private:
  std::function<QWidget*()> m_create;
};

}  // namespace levelscope
