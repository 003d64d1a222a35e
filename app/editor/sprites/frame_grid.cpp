#include "editor/sprites/frame_grid.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

namespace ledge {
namespace {

constexpr int smallestFrame = 6;         // px
constexpr int widestFrameGap = 4;        // px
constexpr int faintestFigure = 24;       // alpha; less is a glow or a shadow, which may spill into the next frame
constexpr double mostJoinedShare = 0.2;  // on the lines of a grid, against the average within its figures
constexpr double mostEmptyShare = 0.26;  // of the columns or rows before the last figure
constexpr double leastBackdropShare = 0.7;

/// A sheet as seen along one axis. Each entry is for one line of pixels across it.
struct FigureProfile {
    explicit FigureProfile(int length) : filled(length), joined(length) {}

    int length() const { return static_cast<int>(filled.size()); }
    bool isClear(int from, int to) const {
        return std::all_of(filled.begin() + from, filled.begin() + std::min(to, length()),
                           [](int n) { return n == 0; });
    }

    std::vector<int> filled;  // pixels that are not clear
    std::vector<int> joined;  // those of them whose neighbour in the line before is not clear either
};

struct FrameSpan {
    int size = 0;
    int gap = 0;
};

std::pair<FigureProfile, FigureProfile> profilesOf(const QImage& sheet) {
    FigureProfile across(sheet.width());
    FigureProfile down(sheet.height());
    const auto lineOf = [&](int y) { return reinterpret_cast<const QRgb*>(sheet.constScanLine(y)); };
    const auto isFigure = [](QRgb pixel) { return qAlpha(pixel) >= faintestFigure; };
    for (int y = 0; y < sheet.height(); ++y) {
        const QRgb* line = lineOf(y);
        const QRgb* above = lineOf(std::max(y - 1, 0));
        for (int x = 0; x < sheet.width(); ++x) {
            if (!isFigure(line[x])) continue;
            ++across.filled[x];
            ++down.filled[y];
            if (x > 0 && isFigure(line[x - 1])) ++across.joined[x];
            if (y > 0 && isFigure(above[x])) ++down.joined[y];
        }
    }
    return {std::move(across), std::move(down)};
}

/// Whether cells of that span leave the figures whole, and few cells empty. `mostJoined` is for each line between two.
bool separatesFigures(const FigureProfile& profile, FrameSpan span, double mostJoined) {
    const int step = span.size + span.gap;
    const int cells = (profile.length() + span.gap) / step;
    if (cells < 2 || !profile.isClear(cells * step - span.gap, profile.length())) return false;
    int used = 0;
    int last = 0;
    double joined = 0;
    for (int cell = 0; cell < cells; ++cell) {
        const int start = cell * step;
        if (!profile.isClear(start + span.size, start + step)) return false;
        if (profile.isClear(start, start + span.size)) continue;
        joined += profile.joined[start];
        ++used;
        last = cell;
    }
    return used >= 2 && joined <= mostJoined * (used - 1) && last + 1 - used <= mostEmptyShare * (last + 1);
}

/// Cells that fill the sheet exactly come before those that leave a clear strip at its end.
std::optional<FrameSpan> finestSpanOf(const FigureProfile& profile) {
    const auto lines = std::ranges::count_if(profile.joined, [](int count) { return count > 0; });
    const double total = std::accumulate(profile.joined.begin(), profile.joined.end(), 0.0);
    const double mostJoined = mostJoinedShare * total / static_cast<double>(std::max<std::ptrdiff_t>(lines, 1));
    for (int step = smallestFrame; step <= profile.length(); ++step)
        for (int gap = 0; gap <= widestFrameGap && step - gap >= smallestFrame; ++gap)
            if ((profile.length() + gap) % step == 0 && separatesFigures(profile, {step - gap, gap}, mostJoined))
                return FrameSpan{step - gap, gap};
    // Several sizes may pass between the same figures, and artists like round ones.
    for (const int multiple : {8, 1})
        for (int size = std::max(multiple, smallestFrame); size <= profile.length() / 2; size += multiple)
            if (separatesFigures(profile, {size}, 0)) return FrameSpan{size};
    return std::nullopt;
}

/// For an axis that shows no lines of its own: the span of the other axis, if that fits it.
FrameSpan spanLike(const FigureProfile& profile, const std::optional<FrameSpan>& other) {
    const bool fits = other && (profile.length() + other->gap) % (other->size + other->gap) == 0;
    if (!fits) return {profile.length()};
    // A tall figure is one frame. Only a gap, or the lack of any clear border, says otherwise.
    const bool isOneFigure = profile.length() > other->size && other->gap == 0 && profile.joined[other->size] > 0;
    return isOneFigure ? FrameSpan{profile.length()} : *other;
}

}  // namespace

std::optional<QColor> guessBackdrop(const QImage& sheet) {
    const QRgb corner = sheet.pixel(0, 0);
    double border = 0;
    double alike = 0;
    for (int y = 0; y < sheet.height(); ++y) {
        const std::span line(reinterpret_cast<const QRgb*>(sheet.constScanLine(y)), sheet.width());
        if (std::ranges::any_of(line, [](QRgb pixel) { return qAlpha(pixel) < 255; })) return std::nullopt;
        const bool isEdge = y == 0 || y == sheet.height() - 1;
        border += isEdge ? sheet.width() : 2;
        alike += isEdge ? static_cast<double>(std::ranges::count(line, corner))
                        : static_cast<int>(line.front() == corner) + static_cast<int>(line.back() == corner);
    }
    return alike >= leastBackdropShare * border ? std::optional(QColor(corner)) : std::nullopt;
}

SheetGrid guessFrameGrid(const QImage& sheet) {
    const auto [across, down] = profilesOf(sheet);
    const std::optional<FrameSpan> columns = finestSpanOf(across);
    const std::optional<FrameSpan> rows = finestSpanOf(down);
    if (!columns && !rows) {
        const int side = std::min(sheet.width(), sheet.height());
        const bool isStrip = sheet.width() % side == 0 && sheet.width() >= 3 * side && side >= smallestFrame;
        return {isStrip ? QSize(side, side) : sheet.size()};
    }
    const FrameSpan x = columns ? *columns : spanLike(across, rows);
    const FrameSpan y = rows ? *rows : spanLike(down, columns);
    return {{x.size, y.size}, {}, {x.gap, y.gap}};
}

}  // namespace ledge
