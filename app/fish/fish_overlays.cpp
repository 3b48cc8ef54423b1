#include "app/fish/fish_overlays.h"

#include <QCoreApplication>

#include "app/canvas/sprite_cache.h"
#include "app/fish/frame_story.h"
#include "app/fish/sea_painter.h"
#include "app/game/pixel_layer.h"
#include "app/look/qt_text.h"
#include "core/base/text.h"
#include "core/fish/fish_trace.h"

namespace levelscope::fish {
namespace {

/// In the order of `overlays`.
enum Layer : std::uint8_t { CellLayer, PairLayer, CountLayer, SightLayer, RiskLayer, PathLayer };

constexpr int kMostShapes = 2500;
constexpr int kMostSmoothLines = 100;
constexpr int kMostRings = 150;
constexpr int kMostThreats = 10;

const FishTrace& traceOf(const RunView& view) { return static_cast<const FishTrace&>(*view.trace); }
FrameStory storyOf(const RunView& view) { return FrameStory(std::span(traceOf(view).facts()).first(view.steps)); }
QRectF rectOf(const Box& box) { return {box.left, box.top, box.width, box.height}; }

// Marks that come by the hundred are copied from pictures, since stroking each takes fifty times as long.
void stampCross(const Surface& surface, Vec2 centre, double radiusPixels, const QColor& colour) {
  thread_local SpriteCache cache;
  const double side = 2 * radiusPixels + 6;
  surface.sprite(centre, cache.get(colour.rgba(), side, surface.pixelRatio(), [&](QPainter& small) {
    small.scale(1 / side, 1 / side);
    small.translate(-side / 2, -side / 2);
    Surface{small, {{side, side}, {}, 1}}.crossMark({}, radiusPixels, colour);
  }));
}

void stampCount(const Surface& surface, QPointF corner, std::uint32_t count) {
  thread_local SpriteCache cache;
  const double side = count < 100 ? 14 : 46;
  surface.sprite(surface.view.toWorld(corner + QPointF(side, side) / 2),
                 cache.get(count, side, surface.pixelRatio(), [&](QPainter& small) {
                   small.scale(1 / side, 1 / side);
                   small.setFont(interfaceFont(10));
                   small.setPen(ink::kSky);
                   small.drawText(QRectF(-side / 2, -side / 2, side, side), QString::number(count));
                 }));
}

class OverlayPainter {
  Q_DECLARE_TR_FUNCTIONS(FishOverlays)

 public:
  OverlayPainter(const Surface& surface, const RunView& view)
      : m_surface(surface), m_view(view), m_fish(asFish(view.run).fish()), m_story(storyOf(view)) {}

  OverlayReport paint() {
    // While stepping, the hunter's thinking gives way to the pair search.
    const bool thinking = m_view.wholeFrame || m_story.blocks.empty();
    PixelLayer::over(m_surface, [&](PixelLayer& layer) {
      if (wants(CellLayer, !m_story.blocks.empty())) paintBlocks(layer);
      if (wants(PathLayer, thinking && !m_story.searched.empty())) paintSearched(layer);
      if (wants(PairLayer, !m_story.blocks.empty())) paintPairs(layer);
    });
    if (m_report.drawn[PathLayer]) paintPath();
    if (wants(RiskLayer, thinking && weighed().has_value())) paintCorridor();
    if (wants(SightLayer, thinking && m_story.looks)) paintSight();
    if (m_view.overlays[CountLayer]) noteCounts();
    // The Steps panel has the figures.
    if (m_report.drawn.any() && !m_story.cuts.empty())
      m_report.notes << tr("Cut down for the crowd: only what is nearest the selected fish is traced.");
    if (m_undrawn > 0) m_report.notes << tr("%L1 marks are not drawn. Zoom in for the rest.").arg(m_undrawn);
    return std::move(m_report);
  }

 private:
  bool wants(Layer layer, bool hasFacts) { return m_report.drawn[layer] = m_view.overlays[layer] && hasFacts; }

  /// Counts a mark against a budget, and remembers those that it turns away.
  bool affords(int& drawn, int most) {
    if (drawn >= most) ++m_undrawn;
    return drawn++ < most;
  }

  bool inSight(Slot slot) const {
    const Vec2 offset = m_fish.at(slot) - m_surface.view.centre;
    return std::abs(offset.x) < m_reach.x + m_fish.size[slot] && std::abs(offset.y) < m_reach.y + m_fish.size[slot];
  }
  void circle(Slot slot, const QPen& stroke) const {
    m_surface.ring(m_fish.at(slot), m_fish.size[slot] / 2 + 3 / m_surface.view.scale, stroke);
  }

  /// `gap` pixels clear of the fish. Large rings are slow, and so are few.
  void stampRing(Slot slot, double gap, const QColor& colour) {
    const double radius = m_fish.size[slot] / 2 + gap / m_surface.view.scale;
    if (radius * m_surface.view.scale < 48 || affords(m_largeRings, 16))
      m_surface.stampRing(m_fish.at(slot), radius, colour);
  }

  void join(PixelLayer& layer, std::span<const Pair> pairs, const QColor& colour, double width) const {
    if (std::ssize(pairs) <= kMostSmoothLines) {
      for (const auto [a, b] : pairs)
        m_surface.line(m_fish.at(a), m_fish.at(b), QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
      return;
    }
    const QRgb thin = PixelLayer::inkOf(colour);
    for (const auto [a, b] : pairs) layer.line(m_fish.at(a), m_fish.at(b), thin);
  }

  /// The prey whose risk is shown: the choice once it is made, until then the one being scored.
  std::optional<Slot> weighed() const {
    if (m_story.chose && m_view.selected) {
      const auto selected = std::ranges::find_if(
          m_story.prey, [&](const fact::Prey& prey) { return m_fish.id[prey.fish] == m_view.selected; });
      if (selected != m_story.prey.end()) return selected->fish;
    }
    return m_story.chose          ? m_story.chose->prey
           : m_story.prey.empty() ? std::nullopt
                                  : std::optional(m_story.prey.back().fish);
  }

  void paintBlocks(PixelLayer& layer) {
    const bool grid = traceOf(m_view).method() == PairMethod::Grid;
    const QRectF visible = m_surface.view.visibleWorld();
    std::vector<const fact::Block*> numbered;
    int counts = 0;
    const QRgb edge = PixelLayer::inkOf(withAlpha(ink::kSky, 0.35));
    // In pixels of outline, since all pairs can put ten thousand large boxes on one spot.
    double room = 1e6;
    for (const fact::Block& block : m_story.blocks) {
      const QRectF box = rectOf(block.box);
      if (box.right() < visible.left() || box.left() > visible.right() || box.bottom() < visible.top() ||
          box.top() > visible.bottom())
        continue;
      const double side = std::min(box.width(), visible.width()) * m_surface.view.scale;
      room -= 4 * side;
      if (room < 0) {
        ++m_undrawn;
      } else if (side < 3) {
        layer.dot({box.center().x(), box.center().y()}, side, edge);
      } else {
        if (grid) layer.fill(box, PixelLayer::inkOf(withAlpha(ink::kSky, std::min(0.3, 0.03 + 0.02 * block.members))));
        layer.outline(box, edge);
        if (side >= 20 && block.members > 0 && affords(counts, kMostShapes / 2)) numbered.push_back(&block);
      }
    }
    for (const fact::Block* block : numbered) {
      const QRectF box = m_surface.view.toScreen(rectOf(block->box));
      stampCount(m_surface, grid ? box.topLeft() + QPointF(3, 1) : box.center() + QPointF(2, -12), block->members);
    }
    if (!m_view.wholeFrame && !m_story.overlaps) m_surface.box(rectOf(m_story.blocks.back().box), pen(ink::kWhite, 2));
  }

  void paintPairs(PixelLayer& layer) {
    // Stepping shows the misses of one cell at a time, and every overlap so far.
    const bool searching = !m_view.wholeFrame && !m_story.overlaps;
    int misses = 0;
    int overlaps = 0;
    std::vector<Pair> missed;
    for (const fact::Tested& pair : std::span(m_story.tested).subspan(searching ? m_story.firstTestOfLastBlock : 0)) {
      if (!pair.overlap && (inSight(pair.a) || inSight(pair.b)) && affords(misses, kMostShapes))
        missed.push_back({pair.a, pair.b});
    }
    join(layer, missed, withAlpha(ink::kGrey, searching ? 0.8 : missed.size() > 300 ? 0.25 : 0.35), 0);
    std::vector<Pair> overlapping;
    for (const fact::Tested& pair : m_story.tested) {
      if (pair.overlap && (inSight(pair.a) || inSight(pair.b)) && affords(overlaps, kMostRings))
        overlapping.push_back({pair.a, pair.b});
    }
    join(layer, overlapping, ink::kOrange, 2);
    for (const auto [a, b] : overlapping) {
      for (const Slot slot : {a, b}) stampRing(slot, 0, ink::kOrange);
    }
    int meals = 0;
    for (const fact::Ate& meal : m_story.meals) {
      if (!inSight(meal.prey) || !affords(meals, kMostRings)) continue;
      stampRing(meal.eater, 6, ink::kVermilion);
      stampCross(m_surface, m_fish.at(meal.prey), 5, ink::kVermilion);
    }
    if (const auto* current =
            searching ? std::get_if<fact::Tested>(&traceOf(m_view).facts()[m_view.steps - 1]) : nullptr) {
      m_surface.line(m_fish.at(current->a), m_fish.at(current->b), pen(ink::kWhite, 2));
      for (const Slot slot : {current->a, current->b}) circle(slot, pen(ink::kWhite, 1.5));
    }
  }

  void noteCounts() {
    const std::array names{tr("%L1 tests by the grid"), tr("%L1 by the quadtree"), tr("%L1 by all pairs")};
    const std::vector<Fact>& facts = traceOf(m_view).facts();
    QStringList lines;
    for (auto each =
             std::ranges::find_if(facts, [](const Fact& fact) { return std::holds_alternative<fact::Overlaps>(fact); });
         each != facts.end(); ++each) {
      if (const auto* overlaps = std::get_if<fact::Overlaps>(&*each)) {
        lines << (overlaps->all ? tr("Overlaps: %L1").arg(overlaps->count) : tr("Too many overlaps to count"));
      } else if (const auto* counted = std::get_if<fact::Counted>(&*each)) {
        lines << names[static_cast<std::size_t>(counted->method)].arg(counted->tests);
      } else {
        break;
      }
    }
    if (!lines.isEmpty()) m_report.notes << lines.join('\n');
  }

  void paintSight() {
    const Vec2 eye = m_fish.at(m_story.looks->hunter);
    // Hairlines are many times quicker to dash than lines of any width.
    m_surface.ring(eye, m_story.looks->sight, QPen(withAlpha(ink::kWhite, 0.8), 0, Qt::DashLine));
    int crosses = 0;
    for (const fact::RuledOut& out : m_story.ruledOut) {
      if (inSight(out.fish) && affords(crosses, kMostRings)) stampCross(m_surface, m_fish.at(out.fish), 3, ink::kPink);
    }
    std::vector<fact::Prey> ranked = m_story.prey;
    std::ranges::stable_sort(ranked, std::greater<>(), &fact::Prey::score);
    int rings = 0;
    for (const fact::Prey& prey : ranked) {
      if (inSight(prey.fish) && affords(rings, kMostRings)) stampRing(prey.fish, 3, ink::kGreen);
    }
    if (m_story.flees)
      m_surface.line(m_fish.at(m_story.flees->threat), m_fish.at(m_story.flees->fish),
                     pen(ink::kVermilion, 1.5, Qt::DotLine));
    if (const std::optional<Slot> chosen = m_story.chose ? m_story.chose->prey : std::nullopt) {
      m_surface.line(eye, m_fish.at(*chosen), pen(ink::kYellow, 2));
      circle(*chosen, pen(ink::kYellow, 2.5));
    }
    // The best few and the one being weighed get their scores; the table has them all.
    std::vector<QPointF> tagged;
    const std::optional<Slot> first = weighed();
    std::ranges::stable_partition(ranked, [first](const fact::Prey& prey) { return prey.fish == first; });
    for (const fact::Prey& prey : std::span(ranked).first(std::min<std::size_t>(ranked.size(), 8))) {
      const QPointF at = m_surface.view.toScreen(m_fish.at(prey.fish));
      if (std::ranges::any_of(tagged, [at](QPointF other) {
            return std::abs(other.x() - at.x()) < 40 && std::abs(other.y() - at.y()) < 16;
          }))
        continue;
      tagged.push_back(at);
      m_surface.tag(m_fish.at(prey.fish), qt(rounded(prey.score, 3)), prey.fish == first ? ink::kYellow : ink::kGreen,
                    {0, -13 - m_fish.size[prey.fish] / 2 * m_surface.view.scale});
    }
  }

  void paintCorridor() {
    const Slot hunter = m_story.looks->hunter;
    const Slot prey = *weighed();
    const Vec2 from = m_fish.at(hunter);
    const Vec2 to = m_fish.at(prey);
    // Any larger fish this near the way is a threat. A much larger one reaches it from further off, as its ring shows.
    m_surface.line(
        from, to, pen(withAlpha(ink::kYellow, 0.13), std::min(4000.0, 4 * m_fish.size[hunter] * m_surface.view.scale)));
    int drawn = 0;
    for (const fact::Threat& threat : m_story.threats) {
      if (threat.prey != prey || !affords(drawn, kMostThreats)) continue;
      const Vec2 at = m_fish.at(threat.fish);
      m_surface.ring(at, m_fish.size[threat.fish] + m_fish.size[hunter], QPen(ink::kVermilion, 0, Qt::DashLine));
      m_surface.line(at, closestOnSegment(from, to, at), pen(ink::kVermilion, 1.5));
      m_surface.tag(at, "−" + qt(rounded(threat.risk)), ink::kVermilion, {0, 14});
    }
  }

  const Reefs& reefs() const { return asFish(m_view.run).level().reefs; }
  QRectF squareOf(Tile tile) const { return squareAround(reefs().centreOf(tile), reefs().tileSize * 0.86); }

  void paintSearched(PixelLayer& layer) const {
    for (const auto& [tile, expanded] : m_story.searched)
      layer.fill(squareOf(tile),
                 PixelLayer::inkOf(expanded ? withAlpha(ink::kGrey, 0.25) : withAlpha(ink::kGreen, 0.35)));
  }

  void paintPath() const {
    if (m_story.expanding) m_surface.box(squareOf(*m_story.expanding), pen(ink::kWhite, 2));
    std::vector<Vec2> points;
    points.reserve(m_story.path.size());
    for (const Tile tile : m_story.path) points.push_back(reefs().centreOf(tile));
    m_surface.polyline(points, pen(ink::kWhite, 2));
    if (m_story.headsFor) m_surface.dot({m_story.headsFor->x, m_story.headsFor->y}, 4.5, ink::kWhite);
  }

  const Surface& m_surface;
  const RunView& m_view;
  const Shoal& m_fish;
  FrameStory m_story;
  Vec2 m_reach = m_surface.view.centre - m_surface.view.toWorld({});
  OverlayReport m_report;
  int m_undrawn = 0;
  int m_largeRings = 0;
};

}  // namespace

const std::vector<Overlay>& overlays() {
  using enum LegendEntry::Mark;
  static const std::vector<Overlay> kOverlays{
      {"cells",
       OverlayPainter::tr("Cells or nodes"),
       OverlayPainter::tr(
           "The grid's occupied cells, or the quadtree's nodes, each with the number of fish that it holds."),
       {{OverlayPainter::tr("Cell, with fish count"), ink::kSky, Square}}},
      {"pairs",
       OverlayPainter::tr("Candidate pairs"),
       OverlayPainter::tr("The pairs that the chosen method tests, against those that really overlap."),
       {{OverlayPainter::tr("Overlap"), ink::kOrange, Ring},
        {OverlayPainter::tr("Tested, no overlap"), ink::kGrey, Line},
        {OverlayPainter::tr("Eater"), ink::kVermilion, Ring},
        {OverlayPainter::tr("Eaten"), ink::kVermilion, Cross}}},
      {"counts",
       OverlayPainter::tr("Pair counts"),
       OverlayPainter::tr("How many pairs each of the three methods tests in this frame."),
       {{OverlayPainter::tr("Counts"), ink::kWhite, Line}}},
      {"sight",
       OverlayPainter::tr("Sight and prey"),
       OverlayPainter::tr(
           "What the selected hunter sees, or else what the bot would. The Inspector lists every score."),
       {{OverlayPainter::tr("Prey, with score"), ink::kGreen, Ring},
        {OverlayPainter::tr("Chosen"), ink::kYellow, Ring},
        {OverlayPainter::tr("Ruled out"), ink::kPink, Cross},
        {OverlayPainter::tr("Sight"), ink::kWhite, DashedRing}}},
      {"risk",
       OverlayPainter::tr("Risk corridor"),
       OverlayPainter::tr("The way to the prey being weighed, and the larger fish near enough to it to count."),
       {{OverlayPainter::tr("Risk corridor"), ink::kYellow, Square},
        {OverlayPainter::tr("Threat's reach, risk"), ink::kVermilion, DashedRing}}},
      {"path",
       OverlayPainter::tr("A* search"),
       OverlayPainter::tr("The search for a way round a reef."),
       {{OverlayPainter::tr("A* frontier"), ink::kGreen, Square},
        {OverlayPainter::tr("Expanded"), ink::kGrey, Square},
        {OverlayPainter::tr("Path"), ink::kWhite, Line}}}};
  return kOverlays;
}

OverlayReport paintOverlays(const Surface& surface, const RunView& view) {
  return OverlayPainter(surface, view).paint();
}

std::optional<FactTable> preyTable(const RunView& view) {
  constexpr std::size_t kMostRows = 100;
  const std::vector<Fact>& facts = traceOf(view).facts();
  FrameStory story({facts.begin(), std::ranges::find_if(facts, [](const Fact& fact) {
                      return std::holds_alternative<fact::PairSearch>(fact);
                    })});
  if (!story.looks) return std::nullopt;
  const Shoal& fish = asFish(view.run).fish();
  const auto number = [](float value, double precision) { return std::round(value * precision) / precision; };
  FactTable table{story.looks->hunter == 0 ? OverlayPainter::tr("Bot's Prey") : OverlayPainter::tr("Its Prey"),
                  {OverlayPainter::tr("Fish"), OverlayPainter::tr("Gain"), OverlayPainter::tr("Frames"),
                   OverlayPainter::tr("Risk"), OverlayPainter::tr("Score")},
                  {}};
  std::ranges::stable_sort(story.prey, std::greater<>(), &fact::Prey::score);
  for (const fact::Prey& prey : story.prey) {
    if (table.rows.size() == kMostRows) break;
    table.rows.push_back({fish.id[prey.fish],
                          {fish.id[prey.fish], number(prey.gain, 100), number(prey.frames, 10), number(prey.risk, 100),
                           number(prey.score, 1000)},
                          story.chose && story.chose->prey == prey.fish});
  }
  for (const fact::RuledOut& out : story.ruledOut) {
    if (table.rows.size() == kMostRows) break;
    table.rows.push_back({fish.id[out.fish],
                          {fish.id[out.fish], out.reason == Inedible::OwnKind ? OverlayPainter::tr("own kind")
                                                                              : OverlayPainter::tr("too big")}});
  }
  table.footnote = OverlayPainter::tr("%L1 more fish are out of sight.").arg(story.outOfSight);
  if (const std::size_t seen = fish.count() - 1 - story.outOfSight; seen > table.rows.size()) {
    table.footnote += ' ' + OverlayPainter::tr("Cut down for the crowd: %1 of the %2 in sight are listed.")
                                .arg(table.rows.size())
                                .arg(seen);
  }
  return table;
}

}  // namespace levelscope::fish
