#include "app/bubble/bubble_overlays.h"

#include <map>

#include <QCoreApplication>

#include "app/bubble/board_painter.h"
#include "app/canvas/sprite_cache.h"
#include "app/look/qt_text.h"

namespace levelscope::bubble {
namespace {

/// In the order of `bubbleOverlays`.
enum Layer : std::uint8_t { FlightLayer, CandidateLayer, SnapLayer, MatchLayer, CeilingLayer, BotLayer };

constexpr QColor kLowScore(0x55, 0x62, 0x85);

class OverlayPainter {
  Q_DECLARE_TR_FUNCTIONS(BubbleOverlays)

 public:
  OverlayPainter(const Surface& surface, const RunView& view, const FrameStory& story)
      : m_surface(surface), m_view(view), m_run(asBubble(view.run)), m_grid(story.board.grid()), m_story(story) {}

  OverlayReport paint() {
    // While stepping, each phase gives way to the next, so that the board is not buried under them all.
    const bool whole = m_view.wholeFrame;
    const bool searching = !m_story.match.marks.empty() || !m_story.blasted.empty();
    if (wants(FlightLayer, m_story.swept.has_value())) paintFlight();
    if (wants(BotLayer, !m_story.options.empty())) paintBot();
    if (wants(CeilingLayer, !m_story.ceiling.marks.empty()))
      paintSearch(m_story.ceiling, ink::kGreen, tr("Ceiling queue"));
    if (m_report.drawn[CeilingLayer]) paintFalling();
    if (wants(MatchLayer, searching && (whole || m_story.ceiling.marks.empty()))) paintMatch();
    if (wants(CandidateLayer, !m_story.candidates.empty() && (whole || m_story.snapCandidates.empty())))
      paintCandidates();
    if (wants(SnapLayer, !m_story.snapCandidates.empty() && (whole || !searching))) paintSnap();
    return std::move(m_report);
  }

 private:
  bool wants(Layer layer, bool hasFacts) { return m_report.drawn[layer] = m_view.overlays[layer] && hasFacts; }
  bool hasRoomForText() const { return m_surface.view.scale >= 20; }
  QPointF corner() const { return QPointF(0.27, 0.27) * m_surface.view.scale; }

  void outline(Cell cell, const QColor& colour, Qt::PenStyle style = Qt::SolidLine, double radius = 0.45) const {
    m_surface.ring(m_grid.centreOf(cell), radius, pen(withAlpha(ink::kNight, 0.85), 4.5));
    m_surface.ring(m_grid.centreOf(cell), radius, QPen(colour, 2.2, style));
  }

  static QColor scoreColour(int rank, int best) {
    if (rank <= 0) return rank < 0 ? ink::kVermilion : kLowScore;
    const double share = 0.3 + 0.7 * std::sqrt(static_cast<double>(rank) / std::max(best, 30));
    const auto mix = [share](int low, int high) { return static_cast<int>(low + share * (high - low)); };
    return {mix(kLowScore.red(), ink::kYellow.red()), mix(kLowScore.green(), ink::kYellow.green()),
            mix(kLowScore.blue(), ink::kYellow.blue())};
  }

  void paintWedge(AimRange range, double radius, const QColor& colour) const {
    const QPointF hub = m_surface.view.toScreen(m_run.launcher());
    const double pixels = std::max(radius * m_surface.view.scale, radius * 14);
    m_surface.painter.setPen(QPen(colour, pixels * 0.2, Qt::SolidLine, Qt::FlatCap));
    m_surface.painter.drawArc(QRectF(hub - QPointF(pixels, pixels), hub + QPointF(pixels, pixels)),
                              static_cast<int>(std::lround((range.low - 0.5) * 1.6)),
                              std::max(2, static_cast<int>(std::lround(range.width() * 1.6))));
  }

  void paintAimed(Aim aim, const QPen& stroke) const {
    const Path path = m_run.pathOf(aim);
    m_surface.polyline(path.corners(0, fly(m_run.board(), path, m_run.level().rules.contact).flown), stroke);
  }

  void paintBot() {
    const int best = m_story.options.front().worth.rank();
    if (m_story.swap && m_story.swap->withNext > m_story.swap->withCurrent)
      m_report.notes << tr("The bot swaps first: these scores are for %1.").arg(qt(nameOf(m_story.swap->next)));
    std::optional<Cell> stressed = m_story.chosen ? std::nullopt : std::optional(m_story.options.back().cell);
    std::map<Cell, QColor> colours;
    for (const fact::Option& option : m_story.options) {
      const QColor colour = colours[option.cell] = scoreColour(option.worth.rank(), best);
      m_surface.ring(m_grid.centreOf(option.cell), std::max(0.38, 1.5 / m_surface.view.scale), Qt::NoPen, colour);
      if (m_view.selected == m_grid.placeOf(option.cell).thing() && m_story.chosen) stressed = option.cell;
    }
    QStringList ranges;
    for (const fact::OptionRange& each : m_story.optionRanges) {
      paintWedge(each.range, 1.45, colours[each.cell]);
      if (each.cell != stressed) continue;
      paintWedge(each.range, 1.8, ink::kSky);
      paintAimed(each.range.middle(), pen(withAlpha(ink::kSky, 0.45), 1));
      ranges << QString("%1–%2°").arg(degreesOf(each.range.low)).arg(degreesOf(each.range.high));
    }
    if (stressed) {
      outline(*stressed, ink::kSky);
      m_report.notes
          << tr("Aims into %1: %2").arg(qt(m_grid.placeOf(*stressed).text()), shortened(ranges, ranges.size()));
    }
    if (m_story.chosen) {
      paintWedge(m_story.chosen->range, 1.8, ink::kWhite);
      paintAimed(m_story.chosen->range.middle(), pen(ink::kWhite, 1.4, Qt::DotLine));
      outline(m_story.chosen->cell, ink::kWhite, Qt::SolidLine, 0.5);
    }
    if (!hasRoomForText()) return;
    m_surface.painter.setFont(interfaceFont(10, QFont::Bold));
    for (const fact::Option& option : m_story.options) {
      m_surface.painter.setPen(option.worth.rank() == 0 ? ink::kWhite : ink::kNight);
      m_surface.painter.drawText(m_surface.view.toScreen(areaOf(m_grid, m_grid.placeOf(option.cell))),
                                 Qt::AlignCenter | Qt::TextDontClip, QString::number(option.worth.rank()));
    }
  }

  void paintFlight() const {
    if (!m_story.swept) return;
    const fact::Swept& swept = *m_story.swept;
    const Path path = m_run.pathOf(swept.aim);
    const Contact stop = fly(m_run.board(), path, m_run.level().rules.contact);
    const double reached = std::min(swept.to, stop.flown);
    m_surface.polyline(path.corners(reached, stop.flown), pen(withAlpha(ink::kSky, 0.7), 1.4, Qt::DotLine));
    m_surface.polyline(path.corners(0, swept.from), pen(ink::kSky, 1.8));
    m_surface.polyline(path.corners(swept.from, reached), pen(ink::kWhite, 3.5));
    if (!m_story.settled) m_surface.ring(stop.point, 0.5, pen(withAlpha(ink::kSky, 0.7), 1.2, Qt::DotLine));
    m_surface.crossMark(stop.point, 4, ink::kSky);
  }

  void paintCandidates() const {
    using enum fact::Candidate::Verdict;
    // Where a search has marked the same cells, these ring them from outside and leave the numbers to it.
    const bool alone = !m_report.drawn[MatchLayer] && !m_report.drawn[CeilingLayer];
    const double radius = alone ? 0.45 : 0.54;
    for (const fact::Candidate& candidate : m_story.candidates) {
      const Vec2 centre = m_grid.centreOf(candidate.cell);
      outline(candidate.cell, candidate.verdict == Misses ? ink::kGrey : ink::kOrange,
              candidate.verdict == Misses ? Qt::DotLine : Qt::SolidLine, radius);
      if (!alone) continue;
      if (candidate.verdict != Misses)
        m_surface.ring(centre, m_run.level().rules.contact, pen(withAlpha(ink::kOrange, 0.6), 1));
      if (hasRoomForText()) m_surface.tag(centre, QString::number(candidate.distance, 'f', 2), ink::kWhite);
    }
    for (const fact::Hit& hit : m_story.hits) {
      if (hit.cell) outline(*hit.cell, ink::kVermilion, Qt::SolidLine, radius);
    }
  }

  void paintSnap() const {
    for (const fact::SnapCandidate& candidate : m_story.snapCandidates) {
      if (!candidate.free) continue;
      const Vec2 centre = m_grid.centreOf(candidate.cell);
      const bool chosen = m_story.settled && m_story.settled->cell == candidate.cell;
      m_surface.line(m_story.hits.front().point, centre, pen(withAlpha(ink::kPink, 0.8), 1));
      m_surface.ring(centre, chosen ? 0.54 : 0.42,
                     QPen(ink::kPink, chosen ? 2.5 : 1.4, chosen ? Qt::SolidLine : Qt::DotLine));
      if (hasRoomForText())
        m_surface.tag(centre, QString::number(candidate.distance, 'f', 2), ink::kPink,
                      chosen ? QPointF(0, 0.72 * m_surface.view.scale) : QPointF());
    }
  }

  void paintMatch() {
    if (!m_story.match.marks.empty()) paintSearch(m_story.match, ink::kYellow, tr("Match queue"));
    for (const Cell cell : m_story.blasted) m_surface.ring(m_grid.centreOf(cell), 0.53, pen(ink::kOrange, 2));
  }

  void paintFalling() const {
    if (m_surface.view.scale < kDetailedScale) return;
    for (const fact::Removed& removed : m_story.removed) {
      if (removed.fell) m_surface.ring(m_grid.centreOf(removed.cell), 0.45, QPen(ink::kVermilion, 2, Qt::DotLine));
    }
  }

  void paintSearch(const SearchStory& search, const QColor& visited, const QString& queueTitle) {
    using enum SearchStory::Status;
    if (m_surface.view.scale < 2 * kDetailedScale) {
      const std::array<QRgb, 4> tints{0, withAlpha(ink::kSky, 0.95).rgba(), withAlpha(visited, 0.6).rgba(),
                                      withAlpha(ink::kVermilion, 0.8).rgba()};
      paintCellColours(m_surface, m_grid,
                       [&](Cell cell) { return tints[static_cast<std::size_t>(search.marks[cell].status)]; });
    } else {
      forEachVisibleCell(m_surface, m_grid,
                         [&](Place place) { paintSearchMark(place, search.marks[m_grid.cellAt(place)], visited); });
    }
    if (search.current) {
      const Vec2 centre = m_grid.centreOf(*search.current);
      m_surface.ring(centre, std::max(0.54, 5 / m_surface.view.scale), pen(ink::kWhite, 3.5));
      if (search.considered) {
        const Vec2 way = m_grid.centreOf(*search.considered) - centre;
        m_surface.line(centre + way * 0.5, centre + way * 0.85, pen(ink::kWhite, 3));
        m_surface.dot(centre + way * 0.85, 3.5, ink::kWhite);
      }
    }
    if (search.finished) return;
    QStringList queue;
    for (std::size_t index = search.head; index < search.entered.size() && queue.size() < kMostListed; ++index) {
      queue << qt(m_grid.placeOf(search.entered[index]).text()).replace(' ', QChar::Nbsp);
    }
    const auto waiting = static_cast<qsizetype>(search.entered.size() - search.head);
    m_report.notes
        << tr("%1, front first:\n%2").arg(queueTitle, waiting == 0 ? tr("empty") : shortened(queue, waiting));
  }

  // Hundreds of rings and numbers would take too long to stroke each time.
  void paintSearchMark(Place place, SearchStory::Mark mark, const QColor& visited) const {
    using enum SearchStory::Status;
    if (mark.status == Untouched) return;
    const Vec2 centre = m_grid.centreOf(place);
    if (mark.status == Rejected) {
      m_surface.crossMark(centre, m_surface.view.scale * 0.14, ink::kVermilion);
      return;
    }
    const QColor colour = mark.status == Queued ? ink::kSky : visited;
    const double scale = m_surface.view.scale;
    thread_local SpriteCache cache;
    const std::uint32_t look =
        static_cast<std::uint32_t>(mark.depth) << 8U | (static_cast<std::uint32_t>(colour.hue()) / 2);
    m_surface.sprite(centre, cache.get(look, scale * 1.25, m_surface.pixelRatio(), [&](QPainter& painter) {
      painter.scale(1 / (scale * 1.25), 1 / (scale * 1.25));
      const Surface small{painter, {{0, 0}, {}, scale}};
      small.ring({}, 0.45, pen(withAlpha(ink::kNight, 0.85), 4.5));
      small.ring({}, 0.45, QPen(colour, 2.2, mark.status == Queued ? Qt::DotLine : Qt::SolidLine));
      small.tag({}, QString::number(mark.depth), colour, scale >= 28 && mark.depth < 10 ? corner() : QPointF());
    }));
  }

  static QString shortened(const QStringList& items, qsizetype total) {
    const QString listed = items.mid(0, kMostListed).join("  ");
    return total > kMostListed ? tr("%1 and %2 more").arg(listed).arg(total - kMostListed) : listed;
  }

  static constexpr qsizetype kMostListed = 15;

  const Surface& m_surface;
  const RunView& m_view;
  const BubbleRun& m_run;
  const Grid& m_grid;
  const FrameStory& m_story;
  OverlayReport m_report;
};

}  // namespace

const std::vector<Overlay>& bubbleOverlays() {
  using enum LegendEntry::Mark;
  const auto tr = [](const char* text) { return OverlayPainter::tr(text); };
  static const std::vector<Overlay> kOverlays{
      {"path",
       tr("Flight path"),
       tr("The shot's way, this frame's piece of it, and the point where it stops."),
       {{tr("Flown"), ink::kSky, Line},
        {tr("This frame"), ink::kWhite, Line},
        {tr("Contact point"), ink::kSky, Cross}}},
      {"candidates",
       tr("Collision candidates"),
       tr("The bubbles tested in this frame. A number is how near the shot passes, or how far it has to go."),
       {{tr("Tested, in the way"), ink::kOrange, Ring},
        {tr("Rejected"), ink::kGrey, DashedRing},
        {tr("Hit"), ink::kVermilion, Ring}}},
      {"snap",
       tr("Snap candidates"),
       tr("The empty cells around the bubble hit, each with its distance from the contact point."),
       {{tr("Empty, with distance"), ink::kPink, DashedRing}, {tr("Nearest"), ink::kPink, Ring}}},
      {"match",
       tr("Match search"),
       tr("Breadth-first from the new bubble through its colour and rainbows, then any blast."),
       {{tr("Visited, with depth"), ink::kYellow, Ring},
        {tr("Current"), ink::kWhite, Ring},
        {tr("Frontier"), ink::kSky, DashedRing},
        {tr("Rejected"), ink::kVermilion, Cross},
        {tr("Blasted"), ink::kOrange, Ring}}},
      {"ceiling",
       tr("Ceiling search"),
       tr("Breadth-first from row 0 after a pop. What it does not reach falls."),
       {{tr("Visited, with depth"), ink::kGreen, Ring},
        {tr("Current"), ink::kWhite, Ring},
        {tr("Frontier"), ink::kSky, DashedRing},
        {tr("Not reached: falls"), ink::kVermilion, DashedRing}}},
      {"bot",
       tr("Bot's choices"),
       tr("Every reachable cell with its score. The dial at the launcher shows the aims into each; select a cell to "
          "see its own."),
       {{tr("High score"), ink::kYellow, Disc},
        {tr("No gain"), kLowScore, Disc},
        {tr("Would lose"), ink::kVermilion, Disc},
        {tr("Chosen cell and aim"), ink::kWhite, Ring},
        {tr("Selected cell's aims"), ink::kSky, Line}}}};
  return kOverlays;
}

OverlayReport paintOverlays(const Surface& surface, const RunView& view, const FrameStory& story) {
  return OverlayPainter(surface, view, story).paint();
}

}  // namespace levelscope::bubble
