#include "app/fruit/fruit_overlays.h"

#include <QCoreApplication>

#include "app/fruit/frame_story.h"
#include "app/fruit/fruit_art.h"
#include "app/look/qt_text.h"
#include "core/base/text.h"
#include "core/fruit/fruit_run.h"
#include "core/fruit/fruit_trace.h"
#include "core/fruit/planners.h"

namespace levelscope::fruit {
namespace {

/// In the order of `overlays`.
enum Layer : std::uint8_t { ClosestLayer, GreedyLayer, ExactLayer, CompareLayer, ArcLayer };

constexpr std::size_t kMostTestsDrawn = 12;
constexpr std::size_t kMostLinesDrawn = 28;
constexpr std::size_t kMostArcsDrawn = 16;

QColor inkOf(Planner planner) { return planner == Planner::Greedy ? ink::kOrange : ink::kSky; }

void paintSwipe(const Surface& surface, const Swipe& swipe, const QColor& colour, double width, Qt::PenStyle style) {
  if (swipe.from == swipe.to) {
    surface.ring(swipe.from, 4 / surface.view.scale, pen(ink::kNight, 1), colour);
    return;
  }
  // The dark edge does without smoothing, which is most of what a line costs.
  surface.painter.setRenderHint(QPainter::Antialiasing, false);
  surface.line(swipe.from, swipe.to, rulingPen(withAlpha(ink::kNight, 0.45), width + 2));
  surface.painter.setRenderHint(QPainter::Antialiasing);
  surface.line(swipe.from, swipe.to, rulingPen(colour, width, style));
}

class OverlayPainter {
  Q_DECLARE_TR_FUNCTIONS(FruitOverlays)

 public:
  OverlayPainter(const Surface& surface, const RunView& view)
      : m_surface(surface), m_view(view), m_round(roundOf(view.run)), m_story(view) {}

  static std::vector<Overlay> overlays() {
    using enum LegendEntry::Mark;
    return {{"closest",
             tr("Closest points"),
             tr("For each fruit, the closest point of this frame's swipe, or else of the best one; its distance, "
                "and the verdict."),
             {{tr("Closest point"), ink::kWhite, Disc},
              {tr("Cut"), ink::kGreen, Ring},
              {tr("Not cut"), ink::kGrey, DashedRing},
              {tr("Bomb touched"), ink::kVermilion, Cross}}},
            {"greedy",
             tr("Greedy lines"),
             tr("The line through each pair of centres. Step Into shows each one's points."),
             {{tr("Greedy's best"), ink::kOrange, DashedLine}, {tr("Ruled out"), ink::kVermilion, Cross}}},
            {"exact",
             tr("Exact lines"),
             tr("The best stretch of each line that grazes two edges. Step Into shows each one's points."),
             {{tr("Exact's best"), ink::kSky, Line}, {tr("Stops short"), ink::kPink, DashedRing}}},
            {"compare",
             tr("Side by side"),
             tr("The two planners' swipes next to each other. To stop where they differ, add the breakpoint "
                "“Greedy falls short”."),
             {{tr("Left uncut"), ink::kGrey, Ring}}},
            {"arcs", tr("Arcs"), tr("The whole path of each throw."), {{tr("Path"), ink::kGrey, Line}}, false}};
  }

  OverlayReport paint() {
    if (wants(ArcLayer, !m_round.air().empty())) {
      for (const Flyer& flyer : std::span(m_round.air()).last(std::min(m_round.air().size(), kMostArcsDrawn)))
        paintArc(m_surface, flyer, pen(withAlpha(ink::kGrey, 0.6), 1));
    }
    for (const Planner planner : {Planner::Greedy, Planner::Exact}) {
      if (wants(planner == Planner::Greedy ? GreedyLayer : ExactLayer, !m_story.of(planner).tried.empty()))
        paintSearch(planner);
    }
    if (wants(ClosestLayer, !m_story.segments.empty())) paintTests();
    if (m_report.drawn[ExactLayer]) tagBest(Planner::Exact);
    if (m_report.drawn[GreedyLayer]) tagBest(Planner::Greedy);
    if (m_view.overlays[CompareLayer] && !m_story.thinking && m_story.of(Planner::Exact).best) {
      m_report.drawn[CompareLayer] = true;
      paintSideBySide();
    }
    if (m_report.drawn.any() && !(m_story.searches[0].complete && m_story.searches[1].complete))
      m_report.notes << tr("Cut down for the crowd: only a sample of the lines was tried.");
    return std::move(m_report);
  }

  static std::optional<FactTable> table(const FrameStory& story) {
    if (story.tests.empty()) return std::nullopt;
    const bool planned = story.segments.back()->use == fact::Segment::Use::Planned;
    FactTable rows{
        planned ? tr("Best swipe") : tr("Swipe"), {tr("Thing"), tr("Distance"), tr("Radius"), tr("Verdict")}, {}};
    constexpr std::size_t kMostRows = 64;
    for (const fact::Tested* test : std::span(story.tests).first(std::min(story.tests.size(), kMostRows))) {
      rows.rows.push_back({test->disc.id,
                           {capitalised(qt(test->disc.name())), std::round(test->distance * 100) / 100,
                            test->disc.radius, qt(verdictOf(*test))},
                           test->cut});
    }
    if (story.tests.size() > kMostRows)
      rows.footnote = tr("The first %1 of %2.").arg(kMostRows).arg(story.tests.size());
    return rows;
  }

 private:
  bool wants(Layer layer, bool hasFacts) { return m_report.drawn[layer] = m_view.overlays[layer] && hasFacts; }

  std::optional<Disc> discNow(std::optional<ThingId> id) const {
    const Flyer* flyer = id ? m_round.find(*id) : nullptr;
    return flyer != nullptr ? std::optional(discOf(*flyer, m_round.frame())) : std::nullopt;
  }

  static QString pointsText(Planner planner, std::int64_t points) {
    return (planner == Planner::Greedy ? tr("Greedy %1") : tr("Exact %1")).arg(points);
  }

  /// About where a tag would stand, in pixels.
  QRectF roomForTag(Vec2 at, const QString& text, QPointF offset) const {
    const double half = 4 + 2.8 * static_cast<double>(text.size());
    return {m_surface.view.toScreen(at) + offset - QPointF(half, 7), QSizeF(2 * half, 14)};
  }

  bool isTaken(const QRectF& room) const {
    return std::ranges::any_of(m_tagged, [&room](const QRectF& other) { return other.intersects(room); });
  }

  void tag(Vec2 at, const QString& text, const QColor& colour, QPointF offset) {
    m_tagged.push_back(roomForTag(at, text, offset));
    m_surface.tag(at, text, colour, offset);
  }

  /// Under the disc, or else over it. If both places are taken it is left to the table.
  void tagTest(const fact::Tested& test, const QColor& colour) {
    const QString text = qt(rounded(test.distance, 1) + " · ") + qt(verdictOf(test));
    for (const double side : {1.0, -1.0}) {
      const Vec2 at = test.disc.centre + Vec2{0, side * test.disc.radius};
      if (isTaken(roomForTag(at, text, {0, side * 11}))) continue;
      tag(at, text, colour, {0, side * 11});
      return;
    }
  }

  /// At the first place along the swipe that is clear of the other tags.
  void tagBest(Planner planner) {
    const FrameStory::Search& search = m_story.of(planner);
    if (!search.best) return;
    const Swipe& best = *search.best;
    const bool greedy = planner == Planner::Greedy;
    // Greedy's line runs under the legend and the scores at its upper end.
    const auto [start, end] =
        (best.from.y < best.to.y) == greedy ? std::pair(best.to, best.from) : std::pair(best.from, best.to);
    const QPointF offset(0, greedy ? 14 : -26);
    const Vec2 step = (end - start) * 0.12;
    const QString text = pointsText(planner, search.points);
    Vec2 at = greedy ? start + step : start;
    for (int tries = 0; tries < 7 && isTaken(roomForTag(at, text, offset)); ++tries) at = at + step;
    // A touch has no length to move along.
    while (isTaken(roomForTag(at, text, offset))) at.y -= 40 / m_surface.view.scale;
    tag(at, text, inkOf(planner), offset);
  }

  void paintSearch(Planner planner) {
    const FrameStory::Search& search = m_story.of(planner);
    const bool thinking = m_story.thinking == planner;
    const bool greedy = planner == Planner::Greedy;
    if (thinking || (greedy && m_view.wholeFrame && search.tried.size() <= kMostLinesDrawn)) {
      for (const fact::Candidate* each : std::span(search.tried).last(std::min(search.tried.size(), kMostLinesDrawn))) {
        m_surface.line(each->swipe.from, each->swipe.to,
                       rulingPen(withAlpha(each->points == 0 ? ink::kVermilion : inkOf(planner), 0.22), 1));
      }
    }
    if (search.best) paintSwipe(m_surface, *search.best, inkOf(planner), 2.5, greedy ? Qt::DashLine : Qt::SolidLine);
    if (thinking && m_story.current != nullptr) paintCandidate(*m_story.current, search.tried.size());
  }

  void paintCandidate(const fact::Candidate& candidate, std::size_t number) {
    const Swipe& swipe = candidate.swipe;
    if (const double span = distance(swipe.from, swipe.to); span > 0) {
      const Swipe whole = acrossScreen(swipe.middle(), (swipe.to - swipe.from) * (1 / span));
      m_surface.line(whole.from, whole.to, rulingPen(withAlpha(ink::kWhite, 0.5), 1, Qt::DotLine));
    }
    paintSwipe(m_surface, swipe, ink::kWhite, 2, Qt::SolidLine);
    for (const ThingId id : {candidate.first, candidate.second}) {
      if (const auto disc = discNow(id)) m_surface.ring(disc->centre, disc->radius, pen(ink::kWhite, 1.5));
    }
    const std::optional<Disc> bomb = discNow(candidate.bomb);
    const bool ruledOut = bomb && candidate.points == 0;
    if (bomb)
      m_surface.ring(bomb->centre, bomb->radius, pen(ruledOut ? ink::kVermilion : ink::kPink, 2.5, Qt::DashLine));
    if (ruledOut) m_surface.crossMark(swipe.closestTo(bomb->centre), 7, ink::kVermilion);
    const QString verdict =
        ruledOut ? tr("ruled out by %1").arg(qt(bomb->name())) : qt(counted(candidate.points, "point"));
    tag(ruledOut ? bomb->centre - Vec2{0, bomb->radius} : swipe.middle(), tr("Line %1: %2").arg(number).arg(verdict),
        ruledOut ? ink::kVermilion : ink::kWhite, {0, ruledOut ? -16.0 : 18});
  }

  void paintTests() {
    for (const fact::Segment* segment : m_story.segments) {
      const bool planned = segment->use == fact::Segment::Use::Planned;
      if (!planned || !m_report.drawn[ExactLayer])
        paintSwipe(m_surface, segment->swipe, ink::kWhite, 2, planned ? Qt::DotLine : Qt::SolidLine);
    }
    std::vector<const fact::Tested*> tests = m_story.tests;
    if (tests.size() > kMostTestsDrawn) {
      // In a crowd the near things tell most, and the selected one.
      std::ranges::partial_sort(tests, tests.begin() + kMostTestsDrawn, {}, [this](const fact::Tested* test) {
        return std::pair(test->disc.id == m_view.selected ? -1 : test->distance, test->disc.id);
      });
      tests.resize(kMostTestsDrawn);
      m_report.notes << tr("Cut down for the crowd: distances are drawn for the nearest %1.").arg(kMostTestsDrawn);
    }
    for (const fact::Tested* test : tests) {
      const Disc& disc = test->disc;
      const QColor colour = !test->cut ? ink::kGrey : disc.isBomb() ? ink::kVermilion : ink::kGreen;
      m_surface.ring(disc.centre, disc.radius, test->cut ? pen(colour, 2) : pen(colour, 1, Qt::DashLine));
      m_surface.line(disc.centre, test->closest, rulingPen(withAlpha(test->cut ? ink::kWhite : colour, 0.7), 1));
      m_surface.dot(test->closest, 2.5, ink::kWhite);
      if (test->cut && disc.isBomb()) m_surface.crossMark(test->closest, 7, colour);
      tagTest(*test, colour);
    }
  }

  /// Under the legend, where fruit seldom reach, unless a bottom corner hides fewer.
  QPointF clearestPlace(QSizeF size, std::span<const Disc> discs) const {
    const QRectF room = m_surface.view.screen().adjusted(10, 62, -10 - size.width(), -10 - size.height());
    const QPointF top(std::max(room.left(), m_surface.view.toScreen(kScreenRect).left()), room.top());
    return std::ranges::min({top, room.bottomRight(), room.bottomLeft()}, {}, [&](QPointF corner) {
      return std::ranges::count_if(discs, [&](const Disc& disc) {
        return QRectF(corner, size).intersects(m_surface.view.toScreen(squareAround(disc.centre, 2 * disc.radius)));
      });
    });
  }

  /// Two small screens on a card.
  void paintSideBySide() {
    constexpr double kPadding = 7;
    constexpr double kCaption = 19;
    QPainter& painter = m_surface.painter;
    const double width = std::clamp(m_surface.view.size.width() * 0.17, 84.0, 220.0);
    const QSizeF small(width, width * kScreenHeight / kScreenWidth);
    QRectF card(0, 0, 2 * width + 3 * kPadding, small.height() + kCaption + kPadding + 2);
    const std::vector<Disc> discs = m_round.discs();
    card.moveTopLeft(clearestPlace(card.size(), discs));
    m_surface.card(card);
    const std::int64_t shortfall = m_story.of(Planner::Exact).points - m_story.of(Planner::Greedy).points;
    QPointF corner = card.topLeft() + QPointF(kPadding, kCaption + 2);
    for (const Planner planner : {Planner::Greedy, Planner::Exact}) {
      const FrameStory::Search& search = m_story.of(planner);
      const bool isShort = planner == Planner::Greedy && shortfall > 0;
      painter.setFont(interfaceFont(11, QFont::DemiBold));
      painter.setPen(isShort ? Theme::current().warning : Theme::current().text);
      painter.drawText(
          QRectF(corner - QPointF(0, kCaption), QSizeF(width, kCaption)), Qt::AlignVCenter,
          isShort ? tr("Greedy %1, %2 short").arg(search.points).arg(shortfall) : pointsText(planner, search.points));
      painter.save();
      painter.translate(corner);
      painter.setClipRect(QRectF({}, small));
      paintSmallScreen({painter, Viewport::fitting(kScreenRect, small, 0)}, discs, search.best, planner);
      painter.restore();
      corner.rx() += width + kPadding;
    }
  }

  static void paintSmallScreen(const Surface& small, std::span<const Disc> discs, const std::optional<Swipe>& swipe,
                               Planner planner) {
    small.painter.fillRect(small.view.screen(), ink::kNight);
    // Of those cut, and of the rest.
    constexpr std::size_t kMostShown = 100;
    const auto isCut = [&swipe](const Disc& disc) { return swipe && disc.isCutBy(*swipe); };
    for (const Disc& disc : discs.last(std::min(discs.size(), kMostShown))) {
      if (disc.isBomb()) paintFruit(small, disc.kind, disc.centre, disc.radius);
      if (!disc.isBomb() && !isCut(disc)) small.stampRing(disc.centre, disc.radius, ink::kGrey);
    }
    for (std::size_t shown = 0; const Disc& disc : discs) {
      if (shown == kMostShown || !isCut(disc)) continue;
      paintFruit(small, disc.kind, disc.centre, disc.radius);
      ++shown;
    }
    if (swipe)
      paintSwipe(small, *swipe, inkOf(planner), 1.5, planner == Planner::Greedy ? Qt::DashLine : Qt::SolidLine);
  }

  const Surface& m_surface;
  const RunView& m_view;
  const Round& m_round;
  FrameStory m_story;
  OverlayReport m_report;
  std::vector<QRectF> m_tagged;
};

}  // namespace

const std::vector<Overlay>& overlays() {
  static const std::vector<Overlay> kOverlays = OverlayPainter::overlays();
  return kOverlays;
}

OverlayReport paintOverlays(const Surface& surface, const RunView& view) {
  return OverlayPainter(surface, view).paint();
}

std::optional<FactTable> distanceTable(const RunView& view) { return OverlayPainter::table(FrameStory(view)); }

}  // namespace levelscope::fruit
