#include <QtGui>

#include "app/debugger/timeline_painter.h"
#include "app/game/game_ui.h"
#include "app/look/qt_text.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace levelscope::test {
namespace {

using Channels = std::array<double, 3>;

/// How linear RGB is seen.
struct Vision {
  const char* name;
  std::array<Channels, 3> matrix;
};

// From Machado, Oliveira and Fernandes, "A Physiologically-based Model for Simulation of Color Vision Deficiency"
// (2009), at full severity.
constexpr std::array<Vision, 4> kVisions{
    {{"normal vision", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
     {"protanopia",
      {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}}},
     {"deuteranopia",
      {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}}},
     {"tritanopia",
      {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}}}}};

// In CIELAB. About 2 can just be noticed side by side; thin marks far apart need much more.
constexpr double kLeastDistance = 20;
// What WCAG asks of graphics.
constexpr double kLeastContrast = 3;

double weighted(const Channels& weights, const Channels& colour) {
  return std::inner_product(weights.begin(), weights.end(), colour.begin(), 0.0);
}

Channels seenWith(const Vision& vision, const QColor& colour) {
  const QColor linear = QColorSpace(QColorSpace::SRgb).transformationToColorSpace(QColorSpace::SRgbLinear).map(colour);
  Channels seen{};
  std::ranges::transform(vision.matrix, seen.begin(), [&](const Channels& row) {
    return std::clamp(weighted(row, {linear.redF(), linear.greenF(), linear.blueF()}), 0.0, 1.0);
  });
  return seen;
}

double luminanceOf(const Channels& colour) { return weighted({0.2126, 0.7152, 0.0722}, colour); }

QVector3D labOf(const Channels& colour) {
  const auto eased = [](double part) { return part > 0.008856 ? std::cbrt(part) : 7.787 * part + 16.0 / 116; };
  const double x = eased(weighted({0.4124, 0.3576, 0.1805}, colour) / 0.9505);
  const double y = eased(luminanceOf(colour));
  const double z = eased(weighted({0.0193, 0.1192, 0.9505}, colour) / 1.089);
  return {static_cast<float>(116 * y - 16), static_cast<float>(500 * (x - y)), static_cast<float>(200 * (y - z))};
}

struct Swatch {
  QString name;
  QColor colour;
};

QStringList confusions(const Swatch& one, const Swatch& other) {
  QStringList found;
  for (const Vision& vision : kVisions) {
    const double distance = labOf(seenWith(vision, one.colour)).distanceToPoint(labOf(seenWith(vision, other.colour)));
    if (distance < kLeastDistance)
      found << QString("%1 and %2 are %3 apart with %4")
                   .arg(one.name, other.name, QString::number(distance), vision.name);
  }
  return found;
}

QStringList faintness(const Swatch& swatch, const QColor& ground) {
  QStringList found;
  for (const Vision& vision : kVisions) {
    const auto [dark, light] =
        std::minmax({luminanceOf(seenWith(vision, swatch.colour)), luminanceOf(seenWith(vision, ground))});
    if (const double contrast = (light + 0.05) / (dark + 0.05); contrast < kLeastContrast)
      found << QString("%1 has contrast %2 on %3 with %4")
                   .arg(swatch.name, QString::number(contrast), ground.name(), vision.name);
  }
  return found;
}

/// Of colours that are shown together, on one ground.
QString faultsOf(const std::vector<Swatch>& swatches, const QColor& ground) {
  QStringList found;
  for (auto one = swatches.begin(); one != swatches.end(); ++one) {
    found << faintness(*one, ground);
    for (auto other = swatches.begin(); other != one; ++other) found << confusions(*one, *other);
  }
  return found.join("; ");
}

/// The middle colour, by lightness, in the upper and the lower half of an empty level's run.
std::array<QColor, 2> playfieldColours(const GameUi& ui) {
  const LevelPtr level = ui.game().newLevel();
  const std::unique_ptr<Run> run = ui.game().start(level, 0);
  const QRectF world = ui.runBounds(*level);
  QImage picture = paintPicture(Viewport::fitting(world, world.size().scaled(200, 200, Qt::KeepAspectRatio), 0), 1,
                                [&](const Surface& surface) {
                                  surface.painter.fillRect(surface.view.screen(), Theme::current().canvas);
                                  ui.createStage()->paint(surface, {.run = *run});
                                });
  const auto middleOf = [&](int top) {
    std::vector<QRgb> pixels(static_cast<std::size_t>(picture.width() * (picture.height() / 2)));
    for (int at = 0; QRgb & pixel : pixels) {
      pixel = picture.pixel(at % picture.width(), top + at / picture.width());
      ++at;
    }
    std::ranges::sort(pixels, {}, qOverload<QRgb>(qGray));
    return QColor(pixels[pixels.size() / 2]);
  };
  return {middleOf(0), middleOf(picture.height() / 2)};
}

QString legendFaultsOf(const GameUi& ui) {
  QStringList found;
  std::vector<std::pair<const Overlay*, const LegendEntry*>> earlier;
  const std::array<QColor, 2> grounds = playfieldColours(ui);
  for (const Overlay& overlay : ui.overlays()) {
    for (const LegendEntry& entry : overlay.legend) {
      const Swatch swatch{qt(ui.game().info().key) + ": " + entry.label, entry.colour};
      for (const QColor& ground : grounds) found << faintness(swatch, ground);
      for (const auto& [owner, other] : earlier) {
        // Two overlays may use the very same sign, as both searches do for their frontier. That is alike for all eyes.
        const bool shared = owner != &overlay && other->colour == entry.colour;
        if (other->mark == entry.mark && !shared) found << confusions(swatch, {other->label, other->colour});
      }
      earlier.emplace_back(&overlay, &entry);
    }
  }
  return found.join("; ");
}

}  // namespace

#define VERIFY_NO_FAULTS(faults)                  \
  do {                                            \
    const QString found = faults;                 \
    QVERIFY2(found.isEmpty(), qPrintable(found)); \
  } while (false)

class ColourBlindnessTest : public QObject {
  Q_OBJECT

 private slots:
  static void initTestCase_data() {
    QTest::addColumn<bool>("dark");
    QTest::newRow("dark") << true;
    QTest::newRow("light") << false;
  }

  static void init() {
    QFETCH_GLOBAL(const bool, dark);
    Theme::apply(dark ? Theme::darkTheme() : Theme::lightTheme());
  }

  static void theSimulationConfusesWhatPeopleDo() {
    QCOMPARE(confusions({"red", 0xc04040}, {"green", 0x508040}).filter("deuteranopia").size(), 1);
    QCOMPARE(confusions({"blue", 0x56b4e9}, {"green", 0x1fc296}).filter("tritanopia").size(), 1);
    QCOMPARE(faintness({"red", 0xe00000}, Qt::black).filter("protanopia").size(), 1);
    VERIFY_NO_FAULTS(faultsOf({{"blue", 0x4080ff}, {"yellow", 0xffff00}}, Qt::black));
  }

  static void legendEntriesDifferAndStandOutFromThePlayfield() {
    for (const GameUi* ui : allGameUis()) VERIFY_NO_FAULTS(legendFaultsOf(*ui));
  }

  // The editors' marks and the win rates on thumbnails are drawn in these too.
  static void anyTwoInksDiffer() {
    VERIFY_NO_FAULTS(faultsOf({{"sky", ink::kSky},
                               {"orange", ink::kOrange},
                               {"green", ink::kGreen},
                               {"yellow", ink::kYellow},
                               {"vermilion", ink::kVermilion},
                               {"pink", ink::kPink},
                               {"white", ink::kWhite},
                               {"grey", ink::kGrey}},
                              ink::kNight));
  }

  static void timelineMarksAndPlotsDiffer() {
    std::vector<Swatch> series(6);
    for (std::size_t index = 0; index < series.size(); ++index)
      series[index] = {QString("series %1").arg(index), seriesColour(index)};
    for (const QColor& ground : {Theme::current().canvas, Theme::current().panel})
      VERIFY_NO_FAULTS(faultsOf(series, ground));
  }

  static void ratingColoursDiffer() {
    const Theme& theme = Theme::current();
    VERIFY_NO_FAULTS(faultsOf({{"won", theme.accent}, {"not won", theme.warning}}, theme.panel));
    VERIFY_NO_FAULTS(
        faultsOf({{"easier", theme.good}, {"harder", theme.warning}, {"by chance", theme.dimText}}, theme.panel));
  }

  static void severitiesDiffer() {
    const Theme& theme = Theme::current();
    VERIFY_NO_FAULTS(faultsOf({{"error", theme.error}, {"warning", theme.warning}, {"good", theme.good}}, theme.panel));
  }
};

LEVELSCOPE_SUITE(ColourBlindnessTest);

}  // namespace levelscope::test

#include "colour_blindness_test.moc"
