#pragma once

#include <QImage>
#include <QMultiHash>
#include <QRect>
#include <string>
#include <vector>

#include "geometry/function_ref.h"

namespace ledge {

/// Lays pictures out on pages, in rows. Each has a border that repeats its edge, so a filter never reads a neighbour.
class PagePacker {
public:
    static constexpr int pageSide = 2048;
    static constexpr int border = 2;
    static constexpr int longestPicture = pageSide - 2 * border;

    /// Returns its number, which equal pictures share.
    int add(const QImage& picture);
    const QImage& picture(int number) const { return pictures_[number]; }
    /// Of all that have been added, with their borders.
    double pixels() const { return pixels_; }

    struct Place {
        int page = 0;
        QRect crop;
    };
    /// Appends the bytes of PNG files to `pages`, and returns where each picture is.
    std::vector<Place> pack(std::vector<std::string>& pages, FunctionRef<void()> checkCancel) const;

private:
    std::vector<QImage> pictures_;
    QMultiHash<std::size_t, int> numbers_;  // by a hash of the pixels
    double pixels_ = 0;
};

}  // namespace ledge
