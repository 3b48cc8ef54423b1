#include "app/sound/player.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThread>

#include "app/sound/latency.h"
#include "app/sound/output.h"

namespace levelscope::sound {
namespace {

/// One for all players, since Qt's audio objects stay with the thread that first asks for a device.
QThread* soundThread() {
  static QThread* const kThread = [] {
    auto* thread = new QThread;
    thread->setObjectName("Sound");
    thread->start(QThread::TimeCriticalPriority);
    qAddPostRoutine([] {
      soundThread()->quit();
      soundThread()->wait();
    });
    return thread;
  }();
  return kThread;
}

}  // namespace

struct Player::State {
  /// In real time, since the programme began.
  double playedMsAt(Instant instant) {
    if (!progress) return latestMs;
    const Progress::Reading reading = progress->read();
    if (!reading.start) return 0;
    const double ms = msBetween(*reading.start, instant);
    const double heardMs = std::max(0.0, reading.silent ? ms : ms - latencyMs);
    if (instant > std::chrono::steady_clock::now()) return std::max(heardMs, latestMs);
    // When the device is found to be later than was thought, the clock waits for it and does not step back.
    if (instant < latest) return std::min(heardMs, latestMs);
    latest = instant;
    latestMs = std::max(latestMs, reading.silent ? heardMs : std::min(heardMs, reading.sentMs - latencyMs));
    return latestMs;
  }

  Output* output = nullptr;
  Programme timing;                    ///< Without its song and cues.
  std::shared_ptr<Progress> progress;  ///< Null unless playing.
  int latencyMs = 0;
  Instant latest;
  double latestMs = 0;
};

Player::Player(QObject* parent) : QObject(parent), m_state(std::make_unique<State>()) {}

Player::~Player() {
  if (m_state->output) m_state->output->deleteLater();
}

void Player::post(std::function<void(Output&)> work) {
  if (!m_state->output) {
    const auto report = [player = QPointer(this)] {
      static bool reported = false;
      if (player.isNull() || std::exchange(reported, true)) return;
      emit player->silenced(tr("No sound device is working, so play is silent. Everything else works."));
    };
    m_state->output = new Output([report, application = QCoreApplication::instance()] {
      QMetaObject::invokeMethod(application, report, Qt::QueuedConnection);
    });
    m_state->output->moveToThread(soundThread());
  }
  Output* output = m_state->output;
  QMetaObject::invokeMethod(
      output, [output, work = std::move(work)] { work(*output); }, Qt::QueuedConnection);
}

void Player::play(Programme programme) {
  m_state->timing = {.fromMs = programme.fromMs, .rate = programme.rate, .loop = programme.loop};
  m_state->progress = std::make_shared<Progress>();
  m_state->latencyMs = latencyMs();
  m_state->latest = {};
  m_state->latestMs = 0;
  post([programme = std::move(programme), progress = m_state->progress](Output& output) mutable {
    output.play(std::move(programme), progress);
  });
}

void Player::stop() {
  if (!isPlaying()) return;
  m_state->playedMsAt(std::chrono::steady_clock::now());
  m_state->progress.reset();
  post(&Output::stop);
}

bool Player::isPlaying() const { return m_state->progress != nullptr; }

bool Player::isSilent() const { return isPlaying() && m_state->progress->read().silent; }

void Player::setCues(std::vector<Cue> cues) {
  if (isPlaying()) post([cues = std::move(cues)](Output& output) mutable { output.setCues(std::move(cues)); });
}

double Player::msAt(Instant instant) const { return m_state->timing.msAfter(m_state->playedMsAt(instant)); }

}  // namespace levelscope::sound
