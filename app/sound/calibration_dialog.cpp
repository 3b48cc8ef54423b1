#include "app/sound/calibration_dialog.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>

#include "app/look/theme.h"
#include "app/sound/latency.h"
#include "app/widgets/small_widgets.h"

namespace levelscope::sound {
namespace {

/// A tap is for the click that makes its delay at least this, and less than a beat more.
constexpr double kEarliestTapMs = -150;
constexpr std::size_t kTapsKept = 24;

double medianOf(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

}  // namespace

/// Takes the taps, and plots each by its delay. It never shows the beat, or the eye would lead the hand.
class CalibrationDialog::TapPad : public QWidget {
 public:
  explicit TapPad(const CalibrationDialog& dialog) : m_dialog(dialog) {
    setObjectName("tapPad");
    setAccessibleName(CalibrationDialog::tr("Tap here on each click"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(480, 170);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme.accent : theme.border);
    painter.setBrush(theme.field);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    const QRectF plot = QRectF(rect()).adjusted(16, 28, -16, -28);
    const auto xOf = [&](double ms) {
      return plot.left() + plot.width() * std::clamp((ms - kEarliestTapMs) / kBeatMs, 0.0, 1.0);
    };
    const auto mark = [&](double ms, const QPen& pen, const QColor& ink, double labelY, const QString& label) {
      painter.setPen(pen);
      painter.drawLine(QLineF(xOf(ms), plot.top(), xOf(ms), plot.bottom()));
      painter.setPen(ink);
      const double left = std::clamp(xOf(ms) - 40, 0.0, width() - 80.0);
      painter.drawText(QRectF(left, labelY, 80, 20), Qt::AlignCenter, label);
    };
    painter.setFont(interfaceFont(11));
    for (int ms = -100; ms <= 400; ms += 100) {
      mark(ms, QPen(ms == 0 ? theme.dimText : theme.border), theme.dimText, plot.bottom() + 4,
           ms == 0 ? CalibrationDialog::tr("the click") : CalibrationDialog::tr("%1 ms").arg(ms));
    }
    mark(m_dialog.m_latency->value(), QPen(theme.good, 2, Qt::DashLine), theme.good, plot.top() - 22,
         CalibrationDialog::tr("latency"));

    painter.setPen(Qt::NoPen);
    const std::vector<double>& delays = m_dialog.m_delaysMs;
    for (std::size_t i = 0; i < delays.size(); ++i) {
      const bool last = i + 1 == delays.size();
      const QPointF centre(xOf(delays[i]), plot.top() + plot.height() * (static_cast<double>(i) + 0.5) / kTapsKept);
      painter.setBrush(last ? theme.text : withAlpha(theme.accent, 0.8));
      painter.drawEllipse(centre, last ? 5.0 : 3.5, last ? 5.0 : 3.5);
    }
  }

 private:
  const CalibrationDialog& m_dialog;
};

CalibrationDialog::CalibrationDialog(QWidget* parent)
    : QDialog(parent),
      m_player(new Player(this)),
      m_pad(new TapPad(*this)),
      m_verdict(plainLabel()),
      m_latency(new QSpinBox) {
  setWindowTitle(tr("Calibrate Latency"));
  m_verdict->setObjectName("calibrationVerdict");
  m_latency->setObjectName("latency");
  m_latency->setRange(-kMostLatencyMs, kMostLatencyMs);
  m_latency->setSuffix(tr(" ms"));
  m_latency->setValue(latencyMs());
  m_latency->setMinimumWidth(96);
  connect(m_latency, &QSpinBox::valueChanged, m_pad, qOverload<>(&QWidget::update));
  m_pad->installEventFilter(this);

  QDialogButtonBox* buttons = dialogButtons(*this, QDialogButtonBox::Save | QDialogButtonBox::Cancel);
  auto* again = new QPushButton(tr("Start &Again"));
  again->setAutoDefault(false);
  connect(again, &QPushButton::clicked, this, [this] {
    m_delaysMs.clear();
    m_latency->setValue(latencyMs());
    m_pad->setFocus();
    showTaps();
  });
  auto* label = new QLabel(tr("&Latency"));
  label->setBuddy(m_latency);
  auto* row = new QHBoxLayout;
  row->addWidget(label);
  row->addWidget(m_latency);
  row->addWidget(again);
  row->addStretch();
  row->addWidget(buttons);

  QVBoxLayout* layout = column(this, 16, 12);
  layout->addWidget(
      plainLabel(tr("Listen to the clicks, and press Space or any letter on each, or click the box. "
                    "Each dot shows how late a tap was. The latency is kept for this computer, and "
                    "changes no level.")));
  layout->addWidget(m_pad, 1);
  layout->addWidget(m_verdict);
  layout->addLayout(row);
  m_pad->setFocus();

  m_player->play({.cues = {{0, Voice::Click}}, .fromMs = -kBeatMs, .loop = Loop{0, kBeatMs}});
  showTaps();
  // A player says only once that it has no device, and that may have been long ago.
  auto* watch = new QTimer(this);
  connect(watch, &QTimer::timeout, this, &CalibrationDialog::showTaps);
  watch->start(250);
}

void CalibrationDialog::done(int result) {
  m_player->stop();
  if (result == Accepted) setLatencyMs(m_latency->value());
  QDialog::done(result);
}

bool CalibrationDialog::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::KeyPress) {
    const auto& press = static_cast<const QKeyEvent&>(*event);
    if (press.text().isEmpty() || !press.text().front().isPrint() || press.modifiers().testFlag(Qt::AltModifier))
      return false;
    if (press.isAutoRepeat()) return true;
  } else if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick) {
    return QDialog::eventFilter(watched, event);
  }
  tap(m_eventClock.instantOf(static_cast<const QInputEvent&>(*event).timestamp()));
  return true;
}

void CalibrationDialog::tap(Instant when) {
  const double ms = m_player->msAt(when);
  if (m_player->isSilent() || ms < kEarliestTapMs) return;
  // The player has already allowed for the old setting.
  const double middleMs = kEarliestTapMs + kBeatMs / 2;
  m_delaysMs.push_back(middleMs + std::remainder(ms + latencyMs() - middleMs, kBeatMs));
  if (m_delaysMs.size() > kTapsKept) m_delaysMs.erase(m_delaysMs.begin());
  if (m_delaysMs.size() >= kTapsNeeded) m_latency->setValue(qRound(medianOf(m_delaysMs)));
  showTaps();
}

void CalibrationDialog::showTaps() {
  constexpr double kUnsteadyMs = 35;
  m_pad->update();
  if (m_player->isSilent()) {
    m_verdict->setText(tr("No sound device is working. You can still type a latency."));
  } else if (m_delaysMs.size() < kTapsNeeded) {
    m_verdict->setText(tr("Tap along: %1 of %2 taps so far.").arg(m_delaysMs.size()).arg(kTapsNeeded));
  } else {
    const double middleMs = medianOf(m_delaysMs);
    std::vector<double> strays = m_delaysMs;
    for (double& each : strays) each = std::abs(each - middleMs);
    const double spreadMs = medianOf(strays);
    const QString text = spreadMs > kUnsteadyMs
                             ? tr("Measured %1 ms, give or take %2. That is unsteady, so keep tapping.")
                             : tr("Measured %1 ms, give or take %2. Save it, or keep tapping.");
    m_verdict->setText(text.arg(qRound(middleMs)).arg(qRound(spreadMs)));
  }
}

}  // namespace levelscope::sound
