#include "frame/flat/slabs.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace ledge {

void forEachSlab(DrawList& list, std::span<const Vec2> polygon, std::span<const double> cuts,
                 FunctionRef<void(const Slab&)> visit) {
    constexpr std::size_t edgesPerItem = 256;  // that take as long to look at as an item does to list
    if (cuts.size() < 2) return;
    std::vector<std::pair<Vec2, Vec2>> edges;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        Vec2 from = polygon[i];
        Vec2 to = polygon[(i + 1) % polygon.size()];
        if (from.x > to.x) std::swap(from, to);
        if (from.x < cuts.back() && to.x > cuts.front()) edges.emplace_back(from, to);
    }

    std::vector<Vec2> crossings;  // the heights of an edge at the left and at the right, from top to bottom
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        const double left = cuts[i - 1];
        const double right = cuts[i];
        if (left == right) continue;
        list.count(edges.size() / edgesPerItem);
        crossings.clear();
        for (const std::pair<Vec2, Vec2>& edge : edges) {
            const Vec2 from = edge.first;
            const Vec2 along = edge.second - from;
            const double middle = (left + right) / 2;
            if (from.x > middle || edge.second.x <= middle) continue;
            const auto heightAt = [&](double x) {
                return from.y + along.y * std::clamp((x - from.x) / along.x, 0.0, 1.0);
            };
            const Vec2 heights{heightAt(left), heightAt(right)};
            const auto isAbove = [](Vec2 a, Vec2 b) { return a.x + a.y < b.x + b.y; };
            crossings.insert(std::upper_bound(crossings.begin(), crossings.end(), heights, isAbove), heights);
        }
        for (std::size_t j = 1; j < crossings.size(); j += 2) {
            const Vec2 top = crossings[j - 1];
            const Vec2 bottom = {std::max(top.x, crossings[j].x), std::max(top.y, crossings[j].y)};
            visit({{left, top.x}, {right, top.y}, {right, bottom.y}, {left, bottom.x}});
        }
    }
}

}  // namespace ledge
