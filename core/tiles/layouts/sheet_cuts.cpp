#include "tiles/layouts/sheet_cuts.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <optional>

namespace ledge {
namespace {

constexpr int smallestSide = 6, largestSide = 256, widestGap = 10;
constexpr std::size_t mostCuts = 6;

/// What the columns of a sheet, or its rows, are like.
struct LineProfile {
    std::vector<double> change;     // from the line before, from 0 to 1
    std::vector<double> standsOut;  // how far that is above the changes near it, in standard deviations
    std::vector<bool> isPlain;      // of one colour
    bool isEnlarged = false;        // most lines repeat a neighbour, as in pixel art that was scaled up

    int length() const { return static_cast<int>(change.size()); }
};

double pixelChange(std::uint32_t a, std::uint32_t b) {
    if (a == b) return 0;
    int sum = 0;
    for (int shift = 0; shift < 32; shift += 8)
        sum += std::abs(static_cast<int>(a >> shift & 0xff) - static_cast<int>(b >> shift & 0xff));
    return std::min(1.0, sum / 160.0);
}

std::vector<double> standingOut(const std::vector<double>& change) {
    const int length = static_cast<int>(change.size());
    std::vector<double> above(change.size());
    for (int line = 1; line < length; ++line) {
        double near = 0;  // the root of the mean square, so that the repeated lines of enlarged art do not dilute it
        for (int other = std::max(1, line - 4); other < std::min(length, line + 5); ++other)
            if (other != line) near += change[other] * change[other] / 4;
        above[line] = std::max(0.0, std::sqrt(change[line]) - std::sqrt(std::sqrt(near)) * 0.85);
    }
    const double mean = std::accumulate(above.begin(), above.end(), 0.0) / length;
    double variance = 1e-6;
    for (const double each : above) variance += (each - mean) * (each - mean) / length;
    for (double& each : above) each = (each - mean) / std::sqrt(variance);
    return above;
}

LineProfile profileOf(const SheetPixels& sheet, bool ofColumns) {
    const int length = ofColumns ? sheet.width : sheet.height;
    const int across = ofColumns ? sheet.height : sheet.width;
    const int step = across / 512 | 1;
    const auto at = [&](int line, int along) { return ofColumns ? sheet.at(line, along) : sheet.at(along, line); };
    LineProfile profile{std::vector<double>(length), {}, std::vector<bool>(length, true)};
    for (int along = 0; along < across; along += step) {
        for (int line = 0; line < length; ++line) {
            if (line > 0) profile.change[line] += pixelChange(at(line, along), at(line - 1, along)) * step / across;
            if (at(line, along) != at(line, 0)) profile.isPlain[line] = false;
        }
    }
    int drawn = 0;
    int repeats = 0;
    for (int line = 1; line < length; ++line) {
        drawn += !profile.isPlain[line];
        repeats += !profile.isPlain[line] && profile.change[line] == 0;
    }
    profile.isEnlarged = repeats * 5 > drawn * 2;
    profile.standsOut = standingOut(profile.change);
    return profile;
}

/// The gap runs from `from` up to `to`, where a tile starts.
bool isGap(const LineProfile& profile, int from, int to) {
    bool isPlain = true;
    // In enlarged art the outer pixels of a tile are doubled already, so the repeat must go further.
    bool repeatsTiles =
        (to - from) % 2 == 0 && (!profile.isEnlarged || (profile.change[from - 1] == 0 && profile.change[to + 1] == 0));
    for (int line = from; line <= to; ++line) {
        isPlain = isPlain && (line == to || profile.isPlain[line]);
        repeatsTiles = repeatsTiles && (2 * line == from + to || profile.change[line] == 0);
    }
    return isPlain || repeatsTiles;
}

struct Joints {
    double sum = 0;  // of how far each stands out
    int count = 0;
};

/// None if a gap is not one.
std::optional<Joints> jointsOf(const LineProfile& profile, int side, int margin, int spacing) {
    Joints joints;
    for (int end = margin + side; end + spacing + side <= profile.length(); end += side + spacing) {
        const int start = end + spacing;
        if (spacing > 0 && !isGap(profile, end, start)) return std::nullopt;
        const auto& out = profile.standsOut;
        // A plain gap that is too narrow, or lies wrongly, has a change at only one of its ends.
        joints.sum +=
            spacing == 0 ? out[end] : std::max((out[end] + out[start]) / 2, out[(end + start) / 2] * (spacing > 1));
        if (spacing > 0 && !(profile.isPlain[end - 1] && profile.isPlain[start])) joints.sum += 1;
        ++joints.count;
    }
    return joints;
}

bool fillsLength(int length, int side, int margin, int spacing) {
    const int left = (length - margin + spacing) % (side + spacing);
    return left == margin || left == spacing || left == 0;
}

}  // namespace

CellRect SheetCut::tilesOn(const SheetPixels& sheet) const {
    return {0, 0, std::max(0, static_cast<int>((sheet.width - margin.x + spacing.x) / (tile.x + spacing.x))),
            std::max(0, static_cast<int>((sheet.height - margin.y + spacing.y) / (tile.y + spacing.y)))};
}

double usualnessOfTileSide(int side) {
    if (side >= 16 && std::has_single_bit(static_cast<unsigned>(side))) return 1;
    if (side % 8 == 0) return 0.85;
    return side % 2 == 0 ? 0.7 : 0.55;
}

std::vector<SheetCut> likelyCuts(const SheetPixels& sheet) {
    const int longest = std::min({sheet.width, sheet.height, largestSide});
    if (longest < smallestSide) return {{Vec2{1, 1} * std::max(1, longest)}};
    const LineProfile columns = profileOf(sheet, true);
    const LineProfile rows = profileOf(sheet, false);

    std::vector<SheetCut> cuts;
    for (int side = smallestSide; side <= longest; ++side) {
        // Enlarged art was drawn on tiles of half the size, or less.
        const double usualness =
            usualnessOfTileSide(side) * (columns.isEnlarged && rows.isEnlarged ? usualnessOfTileSide(side / 2) : 1);
        for (int spacing = 0; spacing <= std::min(widestGap, side / 2); ++spacing) {
            for (int margin = 0; margin <= std::min({widestGap, side / 2, longest - side}); ++margin) {
                const auto across = jointsOf(columns, side, margin, spacing);
                const auto down = jointsOf(rows, side, margin, spacing);
                if (!across || !down) continue;
                const int count = across->count + down->count;
                if (count == 0 && spacing + margin > 0) continue;
                // Dividing by the root favours the true period over both its multiples and its fractions.
                const double evidence = std::max(0.0, (across->sum + down->sum) / std::sqrt(std::max(1, count)));
                const double fit = (fillsLength(sheet.width, side, margin, spacing) ? 1 : 0.6) *
                                   (fillsLength(sheet.height, side, margin, spacing) ? 1 : 0.6);
                const double plainness = margin == 0 || spacing > 0 ? 1 : 0.6;
                const Vec2 both{1, 1};
                cuts.push_back(
                    {both * side, both * margin, both * spacing, (evidence + 2) * fit * plainness * usualness});
            }
        }
    }
    std::stable_sort(cuts.begin(), cuts.end(),
                     [](const SheetCut& a, const SheetCut& b) { return a.likelihood > b.likelihood; });
    cuts.resize(std::min(cuts.size(), mostCuts));
    const double best = cuts.front().likelihood;
    for (SheetCut& cut : cuts) cut.likelihood /= best;
    return cuts;
}

}  // namespace ledge
