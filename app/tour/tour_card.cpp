#include "app/tour/tour_card.h"

#include <QAccessible>
#include <QPainter>
#include <QTextDocumentFragment>

#include "app/look/theme.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

constexpr int kTourCardWidth = 296;
constexpr int kTourCardInset = 14;

}  // namespace

TourCard::TourCard(QWidget& window)
    : QWidget(&window),
      m_title(plainLabel({}, "tourTitle")),
      m_text(plainLabel({}, "tourText")),
      m_restart(createButton("tourRestart", tr("&Start Over"), &TourCard::restartWanted)),
      m_return(createButton("tourReturn", tr("Re&sume"), &TourCard::returnWanted)),
      m_end(createButton("tourEnd", tr("E&nd Tour"), &TourCard::endWanted)) {
  setObjectName("tourCard");
  setAttribute(Qt::WA_NoMousePropagation);
  m_title->setFont(interfaceFont(15, QFont::DemiBold));
  m_text->setTextFormat(Qt::RichText);
  m_text->setTextInteractionFlags(Qt::NoTextInteraction);
  auto* buttons = new QHBoxLayout;
  buttons->addStretch();
  for (QPushButton* button : {m_restart, m_return, m_end}) buttons->addWidget(button);
  QVBoxLayout* layout = column(this, kTourCardInset, 6);
  layout->addWidget(m_title);
  layout->addWidget(m_text);
  layout->addLayout(buttons);
}

QPushButton* TourCard::createButton(const char* name, const QString& text, void (TourCard::*signal)()) const {
  auto* button = new QPushButton(text);
  button->setObjectName(name);
  button->setFocusPolicy(Qt::TabFocus);
  button->setStyleSheet("padding: 3px 8px; font-size: 12px");
  connect(button, &QPushButton::clicked, this, signal);
  return button;
}

void TourCard::present(const TourPrompt& prompt, TourCue cue) {
  if (std::exchange(m_prompt, prompt) == prompt) return;
  if (prompt.step > 0) m_step = prompt.step;
  m_title->setText(prompt.title);
  m_text->setText(
      prompt.task.isEmpty()
          ? prompt.lesson
          : QString(R"(%1<p style="margin-top: 6px; font-weight: 600">%2</p>)").arg(prompt.lesson, prompt.task));
  m_restart->setVisible(cue != TourCue::Away && cue != TourCue::Done);
  m_return->setVisible(cue == TourCue::Away);
  m_end->setText(cue == TourCue::Done ? tr("Fi&nish") : tr("E&nd Tour"));
  ensurePolished();
  layout()->activate();
  resize(kTourCardWidth, heightForWidth(kTourCardWidth));
  update();
  setAccessibleName(tr("Tour, step %1 of %2: %3")
                        .arg(std::min(m_step, TourPrompt::kSteps))
                        .arg(TourPrompt::kSteps)
                        .arg(prompt.title));
  setAccessibleDescription(QTextDocumentFragment::fromHtml(m_text->text()).toPlainText());
  QAccessibleEvent alert(this, QAccessible::Alert);
  QAccessible::updateAccessibility(&alert);
}

void TourCard::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = Theme::current();
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(theme.accent, 2));
  painter.setBrush(theme.window);
  painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10, 10);
  // A dot for each step: filled when it is done, and larger while it is the present one.
  for (int step = 1; step <= TourPrompt::kSteps; ++step) {
    const double radius = step == m_step ? 4 : 3;
    painter.setPen(QPen(step <= m_step ? theme.accent : theme.dimText, step == m_step ? 2 : 1));
    painter.setBrush(step < m_step ? theme.accent : theme.window);
    painter.drawEllipse(QPointF(kTourCardInset - 8 + 13 * step, m_end->geometry().center().y() + 1), radius, radius);
  }
}

}  // namespace levelscope
