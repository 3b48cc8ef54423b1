#include "tests/support/chart_fixtures.h"

#include <QDataStream>
#include <QIODevice>
#include <QStringList>

namespace levelscope::test {

std::shared_ptr<tiles::TilesLevel> chartOf(const QString& notes, const tiles::TempoMap& tempo) {
  const auto momentOf = [](const QString& text) {
    return text.startsWith('~') ? tiles::Moment::atMs(text.mid(1).toDouble())
                                : tiles::Moment::onBeat(tiles::Beat::parse(text.toStdString()).value());
  };
  auto chart = std::make_shared<tiles::TilesLevel>();
  chart->tempo = tempo;
  for (const QString& note : notes.split(' ', Qt::SkipEmptyParts)) {
    const QStringList ends = note.mid(2).split("..");
    chart->notes.push_back(tiles::Note::hold(momentOf(ends.front()), momentOf(ends.back()), note[0].digitValue()));
  }
  chart->sortNotes();
  return chart;
}

QString notesOf(const Level& chart) {
  const auto textOf = [](tiles::Moment moment) {
    if (!moment.onGrid()) return QString("~%1").arg(moment.fixedMs());
    const std::int64_t parts = moment.beat().denominator();
    const std::int64_t count = moment.beat().ticks / (tiles::Beat::kTicks / parts);
    return parts == 1 ? QString::number(count) : QString("%1/%2").arg(count).arg(parts);
  };
  QStringList notes;
  for (const tiles::Note& note : tiles::asTiles(chart).notes)
    notes << QString("%1@%2%3").arg(note.lane).arg(textOf(note.at),
                                                   note.isHold() ? ".." + textOf(note.end) : QString());
  return notes.join(' ');
}

QByteArray drumTrack(double seconds, double bpm, double offsetMs, int sampleRate, int channels) {
  const auto length = static_cast<std::size_t>(seconds * sampleRate);
  std::vector<std::int16_t> samples(length * channels);
  Random random(1);
  for (int beat = 0; offsetMs / 1000 + beat * 60 / bpm < seconds; ++beat) {
    const auto start = static_cast<std::size_t>((offsetMs / 1000 + beat * 60 / bpm) * sampleRate);
    const std::size_t end = std::min(length, start + sampleRate / 8);
    double loudness = 24'000;
    for (std::size_t sample = start * channels; sample < end * channels; ++sample) {
      samples[sample] = static_cast<std::int16_t>(loudness * random.between(-1, 1));
      loudness *= 1 - 40.0 / (sampleRate * channels);
    }
  }
  const auto size = static_cast<qint32>(samples.size() * 2);
  QByteArray bytes;
  QDataStream out(&bytes, QIODevice::WriteOnly);
  out.setByteOrder(QDataStream::LittleEndian);
  out.writeRawData("RIFF", 4);
  out << size + 36;
  out.writeRawData("WAVEfmt ", 8);
  out << 16 << qint16{1} << static_cast<qint16>(channels) << sampleRate << sampleRate * channels * 2
      << static_cast<qint16>(channels * 2) << qint16{16};
  out.writeRawData("data", 4);
  out << size;
  out.writeRawData(reinterpret_cast<const char*>(samples.data()), size);
  return bytes;
}

}  // namespace levelscope::test
