#include "geometry/rect_index.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace ledge {
namespace {

/// Left, top, right and bottom.
using Edges = std::array<float, 4>;

constexpr float endless = std::numeric_limits<float>::infinity();
constexpr Edges noEdges = {endless, endless, -endless, -endless};

Edges edgesOf(const Rect& rect) {
    // Any finite area then misses `noEdges`, which fills the spare places of a node.
    const auto narrow = [](double value) { return static_cast<float>(std::clamp(value, -1e30, 1e30)); };
    return {narrow(rect.left), narrow(rect.top), narrow(rect.right()), narrow(rect.bottom())};
}

}  // namespace

struct RectIndex::Entry {
    Edges edges;
    std::uint32_t position = 0;
};

RectIndex::RectIndex(std::span<const Rect> rects) {
    if (rects.empty()) return;
    std::vector<Entry> entries;
    entries.reserve(rects.size());
    for (const Rect& rect : rects) entries.push_back({edgesOf(rect), static_cast<std::uint32_t>(entries.size())});

    std::size_t capacity = fanOut;
    while (capacity < entries.size()) capacity *= 2;
    arrange(entries, capacity);
    positions_.reserve(entries.size());
    for (const Entry& entry : entries) positions_.push_back(entry.position);

    do {
        addLevel(entries);
    } while (entries.size() > 1);
    nodes_.shrink_to_fit();
}

/// Halves the entries again and again by whichever edge varies most, so that neighbours share nodes. Looking at edges,
/// not centres, keeps a few long rectangles from swelling the nodes of many small ones.
/// Play follows the order of a query's results, so no part of the order is left to the standard library.
void RectIndex::arrange(std::span<Entry> entries, std::size_t capacity) {
    if (entries.size() <= fanOut) {
        std::ranges::sort(entries, {}, &Entry::position);
        return;
    }
    const std::size_t half = capacity / 2;
    if (entries.size() <= half) return arrange(entries, half);

    Edges low = entries.front().edges;
    Edges high = low;
    for (const Entry& entry : entries) {
        for (std::size_t edge = 0; edge < low.size(); ++edge) {
            low[edge] = std::min(low[edge], entry.edges[edge]);
            high[edge] = std::max(high[edge], entry.edges[edge]);
        }
    }
    std::size_t widest = 0;
    for (std::size_t edge = 1; edge < low.size(); ++edge)
        if (high[edge] - low[edge] > high[widest] - low[widest]) widest = edge;

    std::nth_element(entries.begin(), entries.begin() + static_cast<std::ptrdiff_t>(half), entries.end(),
                     [widest](const Entry& a, const Entry& b) {
                         return a.edges[widest] != b.edges[widest] ? a.edges[widest] < b.edges[widest]
                                                                   : a.position < b.position;
                     });
    arrange(entries.first(half), half);
    arrange(entries.subspan(half), half);
}

/// Packs the entries into nodes, and replaces them with the boxes of those nodes.
void RectIndex::addLevel(std::vector<Entry>& entries) {
    levels_.push_back(static_cast<std::uint32_t>(nodes_.size()));
    for (std::size_t first = 0; first < entries.size(); first += fanOut) {
        Node& node = nodes_.emplace_back();
        for (std::size_t i = 0; i < fanOut; ++i) {
            const Edges& edges = first + i < entries.size() ? entries[first + i].edges : noEdges;
            node.left[i] = edges[0];
            node.top[i] = edges[1];
            node.right[i] = edges[2];
            node.bottom[i] = edges[3];
        }
        entries[first / fanOut].edges = {std::ranges::min(node.left), std::ranges::min(node.top),
                                         std::ranges::max(node.right), std::ranges::max(node.bottom)};
    }
    entries.resize(nodes_.size() - levels_.back());
}

void RectIndex::query(const Rect& area, FunctionRef<void(std::uint32_t)> visit) const {
    if (nodes_.empty()) return;
    const auto [left, top, right, bottom] = edgesOf(area);
    struct Place {
        std::uint32_t level, index;
    };
    std::array<Place, 11 * fanOut> pending;  // eleven levels hold 2³² rectangles
    std::size_t count = 0;
    pending[count++] = {static_cast<std::uint32_t>(levels_.size() - 1), 0};
    while (count > 0) {
        const Place place = pending[--count];
        const Node& node = nodes_[levels_[place.level] + place.index];
        // With no branch, so that the compiler tests several children at once.
        static constexpr std::array<std::uint32_t, fanOut> bits = {1, 2, 4, 8, 16, 32, 64, 128};
        std::uint32_t hits = 0;
        for (std::size_t i = 0; i < fanOut; ++i) {
            const int touching = int{node.left[i] <= right} & int{node.top[i] <= bottom} & int{left <= node.right[i]} &
                                 int{top <= node.bottom[i]};
            hits |= bits[i] & static_cast<std::uint32_t>(-touching);
        }
        for (; hits != 0; hits &= hits - 1) {
            const auto child = static_cast<std::uint32_t>(place.index * fanOut + std::countr_zero(hits));
            if (place.level == 0)
                visit(positions_[child]);
            else
                pending[count++] = {place.level - 1, child};
        }
    }
}

}  // namespace ledge
