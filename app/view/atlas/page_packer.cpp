#include "view/atlas/page_packer.h"

#include <QBuffer>
#include <algorithm>
#include <ledge/error.h>
#include <numeric>
#include <span>

namespace ledge {
namespace {

/// Gives a clear pixel the colour of one beside it. An engine that filters before it multiplies by alpha would
/// otherwise draw a dark fringe.
void spreadColors(QImage& image) {
    const int width = image.width();
    const std::span pixels(reinterpret_cast<QRgb*>(image.bits()), static_cast<std::size_t>(width) * image.height());
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < width; ++x) {
            const QRgb color = pixels[y * width + x];
            if (qAlpha(color) == 0) continue;
            for (int row = std::max(y - 1, 0); row < std::min(y + 2, image.height()); ++row)
                for (int column = std::max(x - 1, 0); column < std::min(x + 2, width); ++column)
                    if (QRgb& near = pixels[row * width + column]; near == 0) near = color & RGB_MASK;
        }
    }
}

void copyWithBorder(const QImage& picture, QImage& page, QPoint corner) {
    constexpr int border = PagePacker::border;
    QImage straight = picture.convertToFormat(QImage::Format_ARGB32);
    spreadColors(straight);
    const int width = straight.width();
    for (int y = -border; y < straight.height() + border; ++y) {
        const auto* from =
            reinterpret_cast<const QRgb*>(straight.constScanLine(std::clamp(y, 0, straight.height() - 1)));
        QRgb* to = reinterpret_cast<QRgb*>(page.scanLine(corner.y() + y)) + corner.x();
        std::fill_n(to - border, border, from[0]);
        std::copy_n(from, width, to);
        std::fill_n(to + width, border, from[width - 1]);
    }
}

std::string pngOfPage(const QImage& page) {
    QBuffer buffer;
    if (!page.save(&buffer, "PNG")) throw Error("a page of the atlas cannot be written as a PNG");
    return buffer.data().toStdString();
}

}  // namespace

int PagePacker::add(const QImage& picture) {
    const std::size_t hash = qHashBits(picture.constBits(), picture.sizeInBytes());
    for (auto known = numbers_.constFind(hash); known != numbers_.cend() && known.key() == hash; ++known)
        if (pictures_[*known] == picture) return *known;
    pixels_ += (picture.width() + 2 * border) * (picture.height() + 2 * border);
    pictures_.push_back(picture);
    return *numbers_.insert(hash, static_cast<int>(pictures_.size()) - 1);
}

std::vector<PagePacker::Place> PagePacker::pack(std::vector<std::string>& pages,
                                                FunctionRef<void()> checkCancel) const {
    std::vector<int> tallestFirst(pictures_.size());
    std::iota(tallestFirst.begin(), tallestFirst.end(), 0);
    std::ranges::stable_sort(tallestFirst, {}, [this](int number) { return -pictures_[number].height(); });

    std::vector<Place> places(pictures_.size());
    for (auto next = tallestFirst.begin(); next != tallestFirst.end();) {
        checkCancel();
        const auto first = next;
        QPoint corner;
        QSize used(0, 0);
        for (; next != tallestFirst.end(); ++next) {
            const QSize size = pictures_[*next].size();
            const QSize room = size + QSize(2, 2) * border;
            if (corner.x() + room.width() > pageSide) corner = {0, used.height()};
            if (corner.y() + room.height() > pageSide) break;
            places[*next] = {static_cast<int>(pages.size()), {corner + QPoint(border, border), size}};
            corner.rx() += room.width();
            used = used.expandedTo({corner.x(), corner.y() + room.height()});
        }
        QImage page(used, QImage::Format_ARGB32);
        page.fill(0);
        for (const int number : std::span(first, next))
            copyWithBorder(pictures_[number], page, places[number].crop.topLeft());
        pages.push_back(pngOfPage(page));
    }
    return places;
}

}  // namespace ledge
