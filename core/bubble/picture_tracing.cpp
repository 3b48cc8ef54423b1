#include "core/bubble/picture_tracing.h"

#include <limits>
#include <numeric>

namespace levelscope::bubble {
namespace {

using Rgb = std::array<double, 3>;

constexpr int kBinCount = 1 << 12;
constexpr int kClearBin = kBinCount;
constexpr int kLeftOut = kColourCount;
constexpr double kSameShade = 28 * 28;  // Nearer colours than this are noise, not another colour.

Rgb rgbOf(std::uint32_t pixel) {
  return {1.0 * (pixel >> 16U & 255U), 1.0 * (pixel >> 8U & 255U), 1.0 * (pixel & 255U)};
}

/// Four bits a channel, so that grouping costs the same for any size of picture.
int binOf(std::uint32_t pixel) {
  if (pixel >> 24U < 128) return kClearBin;
  return static_cast<int>((pixel >> 12U & 0xf00U) | (pixel >> 8U & 0xf0U) | (pixel >> 4U & 0xfU));
}

/// Squared, and weighted for the eye's greater care for green.
double gapBetween(const Rgb& a, const Rgb& b) {
  constexpr Rgb kWeights{0.3, 0.45, 0.25};
  double sum = 0;
  for (std::size_t channel = 0; channel < 3; ++channel)
    sum += kWeights[channel] * (a[channel] - b[channel]) * (a[channel] - b[channel]);
  return sum;
}

/// Some pixels, and their mean colour.
struct Shade {
  Rgb sum{};
  double count = 0;

  Rgb mean() const { return {sum[0] / count, sum[1] / count, sum[2] / count}; }
  void add(const Shade& other) {
    for (std::size_t channel = 0; channel < 3; ++channel) sum[channel] += other.sum[channel];
    count += other.count;
  }
};

std::optional<Rgb> backgroundOf(const Picture& picture) {
  std::vector<std::uint32_t> edge;
  for (int x = 0; x < picture.width; ++x)
    edge.insert(edge.end(), {picture.pixels[x], picture.pixels[picture.pixels.size() - 1 - x]});
  for (int y = 0; y < picture.height; ++y)
    edge.insert(edge.end(), {picture.pixels[y * picture.width], picture.pixels[(y + 1) * picture.width - 1]});
  std::vector<int> counts(kBinCount + 1);
  for (const std::uint32_t pixel : edge) ++counts[binOf(pixel)];
  const std::uint32_t commonest = std::ranges::max(edge, {}, [&](std::uint32_t pixel) { return counts[binOf(pixel)]; });
  const auto alike = std::ranges::count_if(edge, [&](std::uint32_t pixel) {
    return binOf(pixel) != kClearBin && gapBetween(rgbOf(pixel), rgbOf(commonest)) < kSameShade;
  });
  if (binOf(commonest) == kClearBin || 4 * alike < 3 * std::ssize(edge)) return std::nullopt;
  return rgbOf(commonest);
}

int nearestShade(const std::vector<Shade>& groups, const Rgb& colour) {
  const auto gap = [&](const Shade& group) { return gapBetween(group.mean(), colour); };
  return static_cast<int>(std::ranges::min_element(groups, {}, gap) - groups.begin());
}

/// K-means, from seeds that are each the most common colour that is far from the others.
std::vector<Shade> gatherShades(const std::vector<Shade>& shades, int most) {
  std::vector<Shade> groups;
  const auto claim = [&](const Shade& shade) {
    if (groups.empty()) return shade.count;
    const double gap = gapBetween(groups[nearestShade(groups, shade.mean())].mean(), shade.mean());
    return gap < kSameShade ? 0 : gap * shade.count;
  };
  while (!shades.empty() && std::ssize(groups) < most) {
    const Shade seed = *std::ranges::max_element(shades, {}, claim);
    if (claim(seed) == 0) break;
    groups.push_back(seed);
  }
  for (int round = 0; round < 8 && !groups.empty(); ++round) {
    std::vector<Shade> next(groups.size());
    for (const Shade& shade : shades) next[nearestShade(groups, shade.mean())].add(shade);
    std::erase_if(next, [](const Shade& group) { return group.count == 0; });
    groups = std::move(next);
  }
  return groups;
}

/// A different game colour for each group, with the least error over all.
std::array<int, kColourCount> matchColours(const std::vector<Shade>& groups,
                                           const std::array<std::uint32_t, kColourCount>& looks) {
  std::vector<std::array<double, kColourCount>> errors(groups.size());
  for (std::size_t group = 0; group < groups.size(); ++group) {
    for (int colour = 0; colour < kColourCount; ++colour)
      errors[group][colour] = std::sqrt(groups[group].count) * gapBetween(groups[group].mean(), rgbOf(looks[colour]));
  }
  std::array<int, kColourCount> order{};
  std::iota(order.begin(), order.end(), 0);
  auto best = order;
  double least = std::numeric_limits<double>::infinity();
  do {
    double error = 0;
    for (std::size_t group = 0; group < groups.size(); ++group) error += errors[group][order[group]];
    if (error < least) std::tie(least, best) = std::pair(error, order);
  } while (std::ranges::next_permutation(order).found);
  return best;
}

/// The game colour of each bin, or kLeftOut.
std::vector<int> coloursOfBins(const Picture& picture, const Tracing& tracing,
                               const std::array<std::uint32_t, kColourCount>& looks) {
  std::vector<Shade> bins(kBinCount + 1);
  for (const std::uint32_t pixel : picture.pixels) bins[binOf(pixel)].add({rgbOf(pixel), 1});
  bins.pop_back();
  const std::optional<Rgb> background = tracing.dropBackground ? backgroundOf(picture) : std::nullopt;
  const auto isShown = [&](const Shade& bin) {
    return bin.count > 0 && (!background || gapBetween(bin.mean(), *background) >= kSameShade);
  };
  std::vector<Shade> shades;
  std::ranges::copy_if(bins, std::back_inserter(shades), isShown);
  const std::vector<Shade> groups = gatherShades(shades, std::clamp(tracing.colours, 1, kColourCount));
  const auto matches = matchColours(groups, looks);
  std::vector<int> colours(kBinCount + 1, kLeftOut);
  for (int bin = 0; bin < kBinCount; ++bin) {
    if (isShown(bins[bin])) colours[bin] = matches[nearestShade(groups, bins[bin].mean())];
  }
  return colours;
}

/// The pixels that are not left out, as rows and columns.
Bounds subjectOf(const Picture& picture, const std::vector<int>& colours) {
  Bounds subject;
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      if (colours[binOf(picture.pixels[y * picture.width + x])] != kLeftOut) subject.include({y, x});
    }
  }
  return subject;
}

}  // namespace

Board tracePicture(const Picture& picture, const Grid& grid, const Tracing& tracing,
                   const std::array<std::uint32_t, kColourCount>& looks) {
  Board board(grid);
  if (picture.pixels.empty()) return board;
  const std::vector<int> colours = coloursOfBins(picture, tracing, looks);
  const Bounds subject = subjectOf(picture, colours);
  if (subject.isEmpty()) return board;
  const Vec2 size{subject.right - subject.left + 1.0, subject.bottom - subject.top + 1.0};
  const double pixelsPerCell = std::max(size.x / grid.width(), size.y / (tracing.rows * kRowHeight));
  Vec2 corner{(grid.width() - size.x / pixelsPerCell) / 2, rowY(0) - kRowHeight / 2};
  const auto colourAt = [&](Vec2 point) {
    const Vec2 at = (point - corner) * pixelsPerCell;
    if (at.x < 0 || at.y < 0 || at.x >= size.x || at.y >= size.y) return kLeftOut;
    const int pixel = (subject.top + static_cast<int>(at.y)) * picture.width + subject.left + static_cast<int>(at.x);
    return colours[binOf(picture.pixels[pixel])];
  };
  // A vote, not a mean, which would invent a third colour along the border of two.
  const auto traceCell = [&](Hex hex, Cell cell) {
    std::array<int, kColourCount + 1> votes{};
    for (const double y : {-0.29, 0.0, 0.29}) {
      for (const double x : {-0.33, 0.0, 0.33}) votes[colourAt(centreOf(hex) + Vec2{x, y})] += x == 0 && y == 0 ? 3 : 2;
    }
    const auto winner = static_cast<int>(std::ranges::max_element(votes) - votes.begin());
    if (winner != kLeftOut) board.set(cell, kindAt(winner));
  };
  // A tip too thin for a bubble would leave all the rest hanging from nothing.
  for (int raised = 0; raised < tracing.rows; ++raised, corner.y -= kRowHeight) {
    Room{grid, 1}.forEach(traceCell);
    if (board.bubbleCount() > 0) break;
  }
  Room{grid, tracing.rows}.forEach(traceCell);
  return board;
}

}  // namespace levelscope::bubble
