#pragma once

#include <array>
#include <cstddef>
#include <forward_list>
#include <ledge/draw_item.h>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "frame/scene_item.h"
#include "geometry/rotation.h"

namespace ledge {

/// Collects the items of a frame. It is given them in the coordinates of a scene item, and puts them in the level,
/// rounds them to device px, and leaves out those that are not in view.
class DrawList {
public:
    /// In one frame. Those that are too small to cover a device px count too.
    static constexpr std::size_t mostItems = 250'000;

    /// From the coordinates in use to the level's: a turn about the origin, then a shift.
    struct Placement {
        double angle = 0;
        Rotation turn = {};
        Vec2 shift = {};

        Vec2 apply(Vec2 point) const { return turn.apply(point) + shift; }
        /// For what is first turned about that point.
        Placement turned(double degrees, Vec2 centre) const;
    };

    /// Empties it.
    void start(const FrameView& view);
    /// What follows takes its subject, object, pose and opacity from this.
    void begin(const SceneItem& item);

    std::span<const DrawItem> items() const { return items_; }
    const FrameView& view() const { return view_; }

    const Placement& placement() const { return placement_; }
    void place(const Placement& placement) { placement_ = placement; }
    /// Holds the view, in the coordinates in use.
    Rect visible() const;
    /// The nearest corner of a device px to a point of the level.
    Vec2 onPixel(Vec2 point) const;

    void addBox(const Rect& box, Color color);
    /// A convex one. Its corners are not rounded.
    void addQuad(std::array<Vec2, 4> corners, Color color);
    /// `picture` has its box, image, crop, flips, colour and `smooth`. A joined one has neighbours edge to edge.
    void addPicture(DrawItem picture, bool isJoined);
    void addText(std::string_view text, const Rect& box, double size, Color color);

    /// Counts work that is worth that many items. Throws an `Error` past the limit.
    void count(std::size_t items);

private:
    void add(DrawItem item);

    FrameView view_;
    Placement placement_;
    DrawSubject subject_ = DrawSubject::object;
    std::string_view object_;
    double opacity_ = 1;
    std::size_t counted_ = 0;
    std::vector<DrawItem> items_;
    std::forward_list<std::string> texts_;
};

}  // namespace ledge
