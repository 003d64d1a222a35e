#include "tiles/layouts/tile_samples.h"

#include <algorithm>
#include <cmath>

namespace ledge {
namespace {

/// A run of columns or rows.
struct PixelSpan {
    int first = 0;
    int count = 1;
};

PixelSpan eighthOf(int start, int length, int index) {
    const int first = length * index / TileSample::side;
    return {start + first, std::max(1, length * (index + 1) / TileSample::side - first)};
}

SampleColor meanColor(const SheetPixels& sheet, PixelSpan columns, PixelSpan rows) {
    std::array<std::uint32_t, 4> sums = {};
    int count = 0;
    for (int y = 0; y < rows.count; y += 1 + rows.count / 8) {
        for (int x = 0; x < columns.count; x += 1 + columns.count / 8, ++count) {
            const std::uint32_t pixel = sheet.at(columns.first + x, rows.first + y);
            for (std::size_t channel = 0; channel < sums.size(); ++channel)
                sums[channel] += pixel >> 8 * channel & 0xff;
        }
    }
    SampleColor mean;
    for (std::size_t channel = 0; channel < sums.size(); ++channel)
        mean[channel] = static_cast<float>(sums[channel]) / static_cast<float>(255 * count);
    return mean;
}

}  // namespace

float differenceOf(const SampleColor& a, const SampleColor& b) {
    return (std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]) + std::abs(a[2] - b[2]) + std::abs(a[3] - b[3])) / 3;
}

const TileSample& TileSamples::at(CellPlace place) {
    const auto [entry, isNew] = samples_.try_emplace(place);
    TileSample& sample = entry->second;
    if (!isNew || !contains(tiles(), place)) return sample;

    const int left = static_cast<int>(cut_.cornerOf(place).x);
    const int top = static_cast<int>(cut_.cornerOf(place).y);
    const int width = static_cast<int>(cut_.tile.x);
    const int height = static_cast<int>(cut_.tile.y);
    for (int i = 0; i < TileSample::side; ++i) {
        const PixelSpan columns = eighthOf(left, width, i);
        const PixelSpan rows = eighthOf(top, height, i);
        sample.rims[0][i] = meanColor(sheet_, columns, {top});
        sample.rims[1][i] = meanColor(sheet_, {left + width - 1}, rows);
        sample.rims[2][i] = meanColor(sheet_, columns, {top + height - 1});
        sample.rims[3][i] = meanColor(sheet_, {left}, rows);
        for (int column = 0; column < TileSample::side; ++column) {
            sample.colors[i][column] = meanColor(sheet_, eighthOf(left, width, column), rows);
            sample.opacity += sample.colors[i][column][3] / (TileSample::side * TileSample::side);
        }
    }
    return sample;
}

}  // namespace ledge
