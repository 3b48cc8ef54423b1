#include "app/bubble/bubble_overlays.h"

#include <map>

#include <QCoreApplication>

#include "app/bubble/board_painter.h"
#include "app/canvas/sprite_cache.h"
#include "app/look/qt_text.h"

namespace levelscope::bubble {
namespace {

/// In the order of `overlays`.
enum Layer : std::uint8_t { FlightLayer, CandidateLayer, SnapLayer, MatchLayer, CeilingLayer, BotLayer };

constexpr QColor kLowScore(0x6b, 0x73, 0x90);

class OverlayPainter {
  Q_DECLARE_TR_FUNCTIONS(BubbleOverlays)

 public:
  OverlayPainter(const Surface& surface, const RunView& view, const FrameStory& story)
      : m_surface(surface), m_view(view), m_run(asBubble(view.run)), m_grid(story.board.grid()), m_story(story) {}

  OverlayReport paint() {
    // While stepping, each phase gives way to the next, so that the board is not buried under them all.
    const bool searching = m_story.match.hasBegun() || m_story.anyBlasted;
    // For the same reason, with all four of its overlays on, a landing as a whole shows just what came of it.
    const OverlaySet& on = m_view.overlays;
    const bool summary =
        m_view.wholeFrame && searching && on[CandidateLayer] && on[SnapLayer] && on[MatchLayer] && on[CeilingLayer];
    const bool whole = m_view.wholeFrame && !summary;
    if (wants(FlightLayer, m_story.swept.has_value())) paintFlight();
    if (wants(BotLayer, !m_story.options.empty())) paintBot();
    if (wants(CeilingLayer, summary ? m_story.anyFell : m_story.ceiling.hasBegun())) paintCeiling(summary);
    if (wants(MatchLayer, searching && (m_view.wholeFrame || !m_story.ceiling.hasBegun()))) paintMatch(summary);
    if (wants(CandidateLayer, !m_story.candidates.empty() && (whole || m_story.snapCandidates.empty())))
      paintCandidates();
    if (wants(SnapLayer, !m_story.snapCandidates.empty() && (whole || !searching))) paintSnap();
    if (summary) m_report.notes << tr("Step through this frame to see each test and search.");
    if (!m_view.wholeFrame && m_story.named && m_report.drawn[FlightLayer]) paintPointer(*m_story.named);
    return std::move(m_report);
  }

  static std::vector<Overlay> overlays();

 private:
  bool wants(Layer layer, bool hasFacts) { return m_report.drawn[layer] = m_view.overlays[layer] && hasFacts; }
  bool hasRoomForText() const { return m_surface.view.scale >= 20; }
  QPointF corner() const { return QPointF(0.27, 0.27) * m_surface.view.scale; }

  void outline(Cell cell, const QColor& colour, Qt::PenStyle style = Qt::SolidLine, double radius = 0.45) const {
    m_surface.ring(m_grid.centreOf(cell), radius, pen(withAlpha(ink::kNight, 0.85), 4.5));
    m_surface.ring(m_grid.centreOf(cell), radius, QPen(colour, 2.2, style));
  }

  /// Corners around the cell that the step names.
  void paintPointer(Cell cell) const {
    const double reach = std::max(0.6, 8 / m_surface.view.scale);
    for (const QPen& stroke : {pen(withAlpha(ink::kNight, 0.85), 4), pen(ink::kWhite, 1.8)}) {
      for (const Vec2 way : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
        const Vec2 tip = m_grid.centreOf(cell) + way * reach;
        m_surface.polyline(std::array{tip - Vec2{way.x * reach / 3, 0}, tip, tip - Vec2{0, way.y * reach / 3}}, stroke);
      }
    }
  }

  /// From a cache, as there may be thousands.
  void stampMark(Vec2 centre, double radius, const QColor& colour, Qt::PenStyle style) const {
    thread_local SpriteCache cache;
    const double side = 2 * radius * m_surface.view.scale + 4;
    const auto draw = [&](QPainter& painter) {
      painter.scale(1 / side, 1 / side);
      painter.setPen(QPen(colour, 2, style));
      painter.setBrush(style == Qt::NoPen ? QBrush(colour) : Qt::NoBrush);
      painter.drawEllipse(QPointF(), side / 2 - 2, side / 2 - 2);
    };
    if (m_surface.shows(centre, radius))
      m_surface.sprite(
          centre, cache.get(colour.rgb() << 8U | static_cast<unsigned>(style), side, m_surface.pixelRatio(), draw));
  }

  /// Rings the cells whose fate has this flag, or tints them if they are too small for that.
  void markFates(bool FrameStory::Fate::*flag, double radius, const QColor& colour, Qt::PenStyle style) const {
    if (m_surface.view.scale < kDetailedScale) {
      const QRgb tint = tintOf(colour, 0.7);
      paintCellColours(m_surface, m_grid, [&](Cell cell) { return m_story.fates[cell].*flag ? tint : 0; });
      return;
    }
    forEachVisibleCell(m_surface, m_grid, [&](Place place) {
      if (m_story.fates[m_grid.cellAt(place)].*flag) stampMark(m_grid.centreOf(place), radius, colour, style);
    });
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
    paintPath(m_surface, m_grid, path, 0, fly(m_run.board(), path, m_run.level().rules.contact).flown, stroke);
  }

  /// Where there are too many ranges to tell apart, each few degrees take the colour of their best.
  void paintDial(std::map<Cell, QColor>& colours) const {
    constexpr std::size_t kMostWedges = 200;
    constexpr int kAimsInWedge = 20;
    const bool coarse = m_story.optionRanges.size() > kMostWedges;
    std::bitset<2 * kStraightUp / kAimsInWedge> painted;
    for (const auto& [cell, range] : m_story.optionRanges) {
      if (!coarse) paintWedge(range, 1.45, colours[cell]);
      for (int wedge = range.low / kAimsInWedge; coarse && wedge <= range.high / kAimsInWedge; ++wedge) {
        if (!painted[wedge]) paintWedge({wedge * kAimsInWedge, (wedge + 1) * kAimsInWedge - 1}, 1.45, colours[cell]);
        painted.set(wedge);
      }
    }
  }

  void paintAimsInto(Cell cell) {
    constexpr qsizetype kMostPaths = 8;
    QStringList ranges;
    for (const fact::OptionRange& each : m_story.optionRanges) {
      if (each.cell != cell) continue;
      if (ranges.size() < 4 * kMostListed) paintWedge(each.range, 1.8, ink::kSky);
      if (ranges.size() < kMostPaths) paintAimed(each.range.middle(), pen(withAlpha(ink::kSky, 0.45), 1));
      ranges << QString("%1–%2°").arg(degreesOf(each.range.low)).arg(degreesOf(each.range.high));
    }
    outline(cell, ink::kSky);
    m_report.notes << tr("Aims into %1: %2").arg(qt(m_grid.placeOf(cell).text()), shortened(ranges, ranges.size()));
  }

  void paintBot() {
    const int best = m_story.options.front().worth.rank();
    if (m_story.swap && m_story.swap->withNext > m_story.swap->withCurrent)
      m_report.notes << tr("The bot swaps first: these scores are for %1.").arg(localised(nameOf(m_story.swap->next)));
    std::optional<Cell> stressed = m_story.chosen ? std::nullopt : std::optional(m_story.options.back().cell);
    std::map<Cell, QColor> colours;
    for (const fact::Option& option : m_story.options) {
      const QColor colour = colours[option.cell] = scoreColour(option.worth.rank(), best);
      stampMark(m_grid.centreOf(option.cell), std::max(0.38, 1.5 / m_surface.view.scale), colour, Qt::NoPen);
      if (m_view.selected == m_grid.placeOf(option.cell).thing() && m_story.chosen) stressed = option.cell;
    }
    paintDial(colours);
    if (stressed) paintAimsInto(*stressed);
    if (m_story.chosen) {
      paintWedge(m_story.chosen->range, 1.8, ink::kWhite);
      paintAimed(m_story.chosen->range.middle(), pen(ink::kWhite, 1.4, Qt::DotLine));
      outline(m_story.chosen->cell, ink::kWhite, Qt::SolidLine, 0.5);
    }
    if (!hasRoomForText()) return;
    m_surface.painter.setFont(interfaceFont(10, QFont::Bold));
    for (const fact::Option& option : m_story.options) {
      if (!m_surface.shows(m_grid.centreOf(option.cell), 0.5)) continue;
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
    paintPath(m_surface, m_grid, path, reached, stop.flown, pen(withAlpha(ink::kSky, 0.7), 1.4, Qt::DotLine));
    paintPath(m_surface, m_grid, path, 0, swept.from, pen(ink::kSky, 1.8));
    paintPath(m_surface, m_grid, path, swept.from, reached, pen(ink::kWhite, 3.5));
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

  void paintMatch(bool summary) {
    if (m_story.match.hasBegun()) paintSearch(m_story.match, ink::kYellow, !summary);
    if (const auto queue = queueOf(m_story.match)) m_report.notes << tr("Match queue, front first:\n%1").arg(*queue);
    if (m_story.anyBlasted) markFates(&FrameStory::Fate::blasted, 0.53, ink::kOrange, Qt::SolidLine);
  }

  void paintCeiling(bool summary) {
    if (!summary) paintSearch(m_story.ceiling, ink::kGreen, true);
    if (const auto queue = queueOf(m_story.ceiling))
      m_report.notes << tr("Ceiling queue, front first:\n%1").arg(*queue);
    if (m_story.anyFell) markFates(&FrameStory::Fate::fell, 0.45, ink::kVermilion, Qt::DotLine);
  }

  void paintSearch(const SearchStory& search, const QColor& visited, bool showsRejected) const {
    using enum SearchStory::Status;
    if (m_surface.view.scale < 2 * kDetailedScale) {
      const std::array<QRgb, 4> tints{0, tintOf(ink::kSky, 0.95), tintOf(visited, 0.6),
                                      tintOf(ink::kVermilion, showsRejected ? 0.8 : 0)};
      paintCellColours(m_surface, m_grid,
                       [&](Cell cell) { return tints[static_cast<std::size_t>(search.statuses[cell])]; });
    } else {
      forEachVisibleCell(m_surface, m_grid, [&](Place place) {
        const Cell cell = m_grid.cellAt(place);
        const SearchStory::Status status = search.statuses[cell];
        if (status == Queued || status == Visited) {
          paintSearchMark(place, status == Queued, search.depths[cell], visited);
        } else if (status == Rejected && showsRejected) {
          m_surface.crossMark(m_grid.centreOf(place), m_surface.view.scale * 0.14, ink::kVermilion);
        }
      });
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
  }

  /// Nothing unless the search is under way.
  std::optional<QString> queueOf(const SearchStory& search) const {
    if (!search.hasBegun() || search.finished) return std::nullopt;
    QStringList queue;
    for (std::size_t index = search.head; index < search.entered.size() && queue.size() < kMostListed; ++index) {
      queue << qt(m_grid.placeOf(search.entered[index]).text()).replace(' ', QChar::Nbsp);
    }
    const auto waiting = static_cast<qsizetype>(search.entered.size() - search.head);
    return waiting == 0 ? tr("empty") : shortened(queue, waiting);
  }

  // Hundreds of rings and numbers would take too long to stroke each time.
  void paintSearchMark(Place place, bool queued, int depth, const QColor& visited) const {
    const QColor colour = queued ? ink::kSky : visited;
    const double scale = m_surface.view.scale;
    const bool numbered = scale >= (depth < 100 ? 0 : depth < 1000 ? 26 : 34);
    thread_local SpriteCache cache;
    const std::uint32_t look =
        static_cast<std::uint32_t>(numbered ? depth + 1 : 0) << 8U | static_cast<std::uint32_t>(colour.hue() / 2);
    m_surface.sprite(
        m_grid.centreOf(place), cache.get(look, scale * 1.25, m_surface.pixelRatio(), [&](QPainter& painter) {
          painter.scale(1 / (scale * 1.25), 1 / (scale * 1.25));
          const Surface small{painter, {{0, 0}, {}, scale}};
          small.ring({}, 0.45, pen(withAlpha(ink::kNight, 0.85), 4.5));
          small.ring({}, 0.45, QPen(colour, 2.2, queued ? Qt::DotLine : Qt::SolidLine));
          if (numbered) small.tag({}, QString::number(depth), colour, scale >= 28 && depth < 10 ? corner() : QPointF());
        }));
  }

  static QString shortened(const QStringList& items, qsizetype total) {
    const QString listed = items.mid(0, kMostListed).join("  ");
    return total > kMostListed ? tr("%1 and %2 more").arg(listed, QString::number(total - kMostListed)) : listed;
  }

  static constexpr qsizetype kMostListed = 15;

  const Surface& m_surface;
  const RunView& m_view;
  const BubbleRun& m_run;
  const Grid& m_grid;
  const FrameStory& m_story;
  OverlayReport m_report;
};

std::vector<Overlay> OverlayPainter::overlays() {
  using enum LegendEntry::Mark;
  return {
      {"path",
       tr("Flight path"),
       tr("The shot's way, this frame's piece of it, and the point where it stops."),
       {{tr("Flown"), ink::kSky, Line},
        {tr("This frame"), ink::kWhite, Line},
        {tr("Contact point"), ink::kSky, Cross},
        {tr("Cell of this step"), ink::kWhite, Square}}},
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
}

}  // namespace

const std::vector<Overlay>& overlays() {
  static const std::vector<Overlay> kOverlays = OverlayPainter::overlays();
  return kOverlays;
}

OverlayReport paintOverlays(const Surface& surface, const RunView& view, const FrameStory& story) {
  return OverlayPainter(surface, view, story).paint();
}

}  // namespace levelscope::bubble
