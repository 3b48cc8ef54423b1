#pragma once

#include <QLabel>
#include <QPushButton>

#include "app/tour/tour_script.h"

namespace levelscope {

/// Shows one prompt of the tour. It never takes the keys from the canvas unless it is tabbed to.
class TourCard : public QWidget {
  Q_OBJECT

 public:
  explicit TourCard(QWidget& window);

  void present(const TourPrompt& prompt, TourCue cue);

 signals:
  void restartWanted();
  void returnWanted();
  void endWanted();

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QPushButton* createButton(const char* name, const QString& text, void (TourCard::*signal)()) const;

  TourPrompt m_prompt;
  int m_step = 1;
  QLabel* m_title;
  QLabel* m_text;
  QPushButton* m_restart;
  QPushButton* m_return;
  QPushButton* m_end;
};

}  // namespace levelscope
