#include "app/rating/difficulty_panel.h"

#include <QMouseEvent>
#include <QToolButton>

#include "app/look/qt_text.h"
#include "app/rating/bot_skills.h"
#include "app/rating/rating_text.h"

namespace levelscope {

DifficultyPanel::DifficultyPanel(LiveRatings& ratings, RatingCommands& commands, Workspace& workspace)
    : m_ratings(ratings), m_workspace(workspace) {
  setObjectName("difficultyPanel");
  setWindowTitle(tr("Difficulty"));
  setAccessibleName(tr("Difficulty curve"));
  setMouseTracking(true);
  setFocusPolicy(Qt::TabFocus);
  setMinimumHeight(100);
  m_caption->setFont(interfaceFont(12));
  auto* top = new QHBoxLayout;
  top->setContentsMargins(10, 2, 6, 0);
  top->addWidget(m_caption, 1);
  for (QAction* action : commands.packActions()) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    top->addWidget(button);
  }
  QVBoxLayout* layout = column(this);
  layout->addLayout(top);
  layout->addStretch();
  connect(&ratings, &LiveRatings::packRated, this, &DifficultyPanel::refresh);
  connect(&workspace, &Workspace::levelChosen, this, &DifficultyPanel::refresh);
}

void DifficultyPanel::showEvent(QShowEvent* /*event*/) {
  m_ratings.setPackShown(true);
  refresh();
}

void DifficultyPanel::hideEvent(QHideEvent* /*event*/) { m_ratings.setPackShown(false); }

void DifficultyPanel::refresh() {
  if (!isVisible() || m_workspace.current() == nullptr) return;
  m_chart.levels = m_ratings.packSummaries();
  m_chart.current = m_workspace.current()->currentIndex();
  m_caption->setText(overview());
  if (hasFocus()) describe(*m_chart.current);
  update();
}

QString DifficultyPanel::overview() const {
  const auto rated = std::ranges::count_if(m_workspace.current()->pack().levels,
                                           [this](const LevelPtr& level) { return !m_ratings.isWaiting(level); });
  const QString bot = titleOf(m_ratings.bot());
  if (rated < std::ssize(m_chart.levels)) {
    return m_ratings.isOn() ? tr("%1 bot: %L2 of %L3 levels rated…").arg(bot).arg(rated).arg(m_chart.levels.size())
                            : tr("Turn on Rating ▸ Rate While Editing.");
  }
  if (rated == 1) return tr("Add levels to the pack to see its difficulty curve.");
  QStringList numbers;
  for (const std::size_t spike : m_chart.spikes()) numbers << QString::number(spike + 1);
  if (numbers.size() > 8) numbers = numbers.first(8) << "…";
  return numbers.isEmpty() ? tr("%1 bot; higher is harder. No spikes.").arg(bot)
                           : tr("%1 bot; higher is harder. ▲ Spikes: %2").arg(bot, numbers.join(", "));
}

void DifficultyPanel::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), Theme::current().panel);
  m_chart.area = QRectF(rect()).adjusted(6, m_caption->geometry().bottom() - 4, -4, 0);
  m_chart.paint(painter);
}

void DifficultyPanel::mouseMoveEvent(QMouseEvent* event) {
  if (m_chart.levels.empty() || !m_chart.area.contains(event->position())) return;
  describe(m_chart.levelAt(event->position().x()));
}

void DifficultyPanel::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
    QWidget::keyPressEvent(event);
    return;
  }
  Document& document = *m_workspace.current();
  document.setCurrentIndex(document.currentIndex() + (event->key() == Qt::Key_Left ? -1 : 1));
}

void DifficultyPanel::describe(std::size_t index) {
  const Summary& summary = m_chart.levels[index];
  const QString name = qt(m_workspace.current()->pack().levels[index]->info.name).simplified().left(40);
  const QString rate = summary.games == 0
                           ? tr("not rated")
                           : tr("%1 won (%2)").arg(percent(summary.winRate()), percentRange(summary.interval()));
  m_caption->setText(QString("%1  %2: %3").arg(QString::number(index + 1), name, rate));
}

void DifficultyPanel::mousePressEvent(QMouseEvent* event) {
  if (!m_chart.levels.empty() && m_chart.area.contains(event->position()))
    m_workspace.current()->setCurrentIndex(static_cast<int>(m_chart.levelAt(event->position().x())));
}

void DifficultyPanel::leaveEvent(QEvent* /*event*/) { refresh(); }

}  // namespace levelscope
