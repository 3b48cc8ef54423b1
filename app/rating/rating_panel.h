#pragma once

#include <QCheckBox>
#include <QPushButton>
#include <QScrollArea>

#include "app/rating/bar_chart.h"
#include "app/rating/rate_bar.h"
#include "app/rating/rating_commands.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {

/// How the bots fare on the current level, and the ways to act on that.
class RatingPanel : public QScrollArea {
  Q_OBJECT

 public:
  RatingPanel(LiveRatings& ratings, RatingCommands& commands, Modes& modes);

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  struct Histogram {
    Measure measure;
    BarChart* chart = nullptr;
    std::vector<Bin> bins{};
  };

  void build();
  QLayout* createRunButtons();
  QLayout* createTuningRow();
  QLayout* createSettingRow();
  void showWantedRate();
  QPushButton* createButton(const char* name, const QString& text, const QString& help, std::function<void()> run);
  void refresh();
  QString caption(const Summary& summary) const;
  void showHistogram(Histogram& shown, const QString& title, double mean);
  void showAllowanceCurve();
  void showHeat();
  const Bots& bots() const { return m_ratings.level()->game().bots(); }
  Games games() const { return m_ratings.series(m_ratings.bot()).games(); }

  LiveRatings& m_ratings;
  RatingCommands& m_commands;
  Modes& m_modes;
  std::map<BotKind, RateBar*> m_bars;
  QLabel* m_caption = nullptr;
  QPushButton* m_typicalWin = nullptr;
  QPushButton* m_typicalLoss = nullptr;
  QCheckBox* m_heat = nullptr;
  std::shared_ptr<const Rating> m_heatShown;
  std::array<Histogram, 2> m_histograms{{{Measure::Moves}, {Measure::Score}}};
  BarChart* m_curve = nullptr;
  std::vector<int> m_allowances;
  QPushButton* m_solve = nullptr;
  QPushButton* m_tune = nullptr;
  QLabel* m_tuning = nullptr;
  QPushButton* m_setAllowance = nullptr;
  QPushButton* m_setStars = nullptr;
  const Game* m_game = nullptr;
};

}  // namespace levelscope
