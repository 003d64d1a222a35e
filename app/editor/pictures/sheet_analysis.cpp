#include "editor/pictures/sheet_analysis.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <vector>

#include "tiles/layouts/sheet_cuts.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr int fewestJoints = 8;  // between tiles, both ways together
constexpr double leastContrast = 1.5;

const QRgb* rowOf(const QImage& image, int y) { return reinterpret_cast<const QRgb*>(image.constScanLine(y)); }

QImage premultiplied(const QImage& image) { return image.convertToFormat(QImage::Format_ARGB32_Premultiplied); }

int colorDistance(QRgb a, QRgb b) {
    return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b)) +
           std::abs(qAlpha(a) - qAlpha(b));
}

/// How much the colours change from the column, or the row, before each one.
struct ColorSteps {
    std::vector<double> across;
    std::vector<double> down;
};

ColorSteps colorStepsOf(const QImage& sheet) {
    ColorSteps steps{std::vector<double>(sheet.width()), std::vector<double>(sheet.height())};
    for (int y = 0; y < sheet.height(); ++y) {
        const QRgb* row = rowOf(sheet, y);
        const QRgb* above = rowOf(sheet, std::max(y - 1, 0));
        for (int x = 0; x < sheet.width(); ++x) {
            steps.across[x] += colorDistance(row[x], row[std::max(x - 1, 0)]);
            steps.down[y] += colorDistance(row[x], above[x]);
        }
    }
    return steps;
}

/// Adds the largest step at each joint between tiles, as a multiple of the usual step.
void addJointSteps(std::vector<double>& found, const std::vector<double>& steps, int margin, int tile, int gap) {
    const int length = static_cast<int>(steps.size());
    const double usual = std::accumulate(steps.begin(), steps.end(), 0.0) / length;
    if (usual == 0) return;
    for (int end = margin + tile; end + gap + tile <= length; end += tile + gap)
        found.push_back(*std::max_element(steps.begin() + end, steps.begin() + end + gap + 1) / usual);
}

bool standsOut(const SheetGrid& grid, const QImage& sheet) {
    const ColorSteps steps = colorStepsOf(sheet);
    std::vector<double> joints;
    addJointSteps(joints, steps.across, grid.origin.x(), grid.tile.width(), grid.spacing.width());
    addJointSteps(joints, steps.down, grid.origin.y(), grid.tile.height(), grid.spacing.height());
    const auto count = static_cast<double>(joints.size());
    return count >= fewestJoints && std::accumulate(joints.begin(), joints.end(), 0.0) / count >= leastContrast;
}

}  // namespace

std::optional<SheetGrid> guessGrid(const QImage& sheet) {
    if (sheet.isNull()) return std::nullopt;
    const QImage pixels = premultiplied(sheet);
    const auto count = static_cast<std::size_t>(pixels.width()) * pixels.height();
    const SheetCut cut = likelyCuts({pixels.width(), pixels.height(), {rowOf(pixels, 0), count}}).front();
    const SheetGrid grid{toQtSize(cut.tile).toSize(), toQt(cut.margin).toPoint(), toQtSize(cut.spacing).toSize()};
    if (cut.margin.x > cut.spacing.x) return std::nullopt;  // the clear border of one sprite
    return standsOut(grid, pixels) ? std::optional(grid) : std::nullopt;
}

QRect opaqueBoundsIn(const QImage& sheet, const QRect& box) {
    const QImage pixels = premultiplied(sheet);
    const QRect area = box & pixels.rect();
    QRect bounds;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const QRgb* row = rowOf(pixels, y);
        int left = area.left();
        int right = area.right();
        while (left <= right && qAlpha(row[left]) == 0) ++left;
        while (right > left && qAlpha(row[right]) == 0) --right;
        if (left <= right) bounds |= QRect(QPoint(left, y), QPoint(right, y));
    }
    return bounds;
}

// A flood fill, a run of a row at a time.
QRect spriteAt(const QImage& sheet, QPoint pixel) {
    const QImage pixels = premultiplied(sheet);
    const int width = pixels.width();
    std::vector<bool> seen(static_cast<std::size_t>(width) * pixels.height());
    const auto placeOf = [width](int x, int y) { return static_cast<std::size_t>(y) * width + x; };
    const auto isNew = [&](int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < pixels.height() && !seen[placeOf(x, y)] &&
               qAlpha(rowOf(pixels, y)[x]) > 0;
    };
    QRect bounds;
    for (std::vector<QPoint> seeds{pixel}; !seeds.empty();) {
        const int y = seeds.back().y();
        int left = seeds.back().x();
        seeds.pop_back();
        if (!isNew(left, y)) continue;
        while (isNew(left - 1, y)) --left;
        int end = left;
        for (; isNew(end, y); ++end) seen[placeOf(end, y)] = true;
        bounds |= QRect(left, y, end - left, 1);
        for (const int next : {y - 1, y + 1})
            for (int x = left - 1; x <= end; ++x)
                if (isNew(x, next) && (x < left || !isNew(x - 1, next))) seeds.emplace_back(x, next);
    }
    return bounds;
}

}  // namespace ledge
