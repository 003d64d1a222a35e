#include "frame/flat/draw_list.h"

#include <algorithm>
#include <cmath>
#include <ledge/error.h>
#include <utility>

#include "frame/colors.h"
#include "frame/plain_shapes.h"
#include "frame/whole_pixels.h"
#include "geometry/polygon.h"

namespace ledge {
namespace {

/// Device px by which turned neighbours overlap on each side, so that smoothed edges let nothing show between them.
constexpr double turnedOverlap = 0.5;

std::array<Vec2, 4> quadOf(const Rect& box) {
    return {box.topLeft(), Vec2{box.right(), box.top}, Vec2{box.right(), box.bottom()}, Vec2{box.left, box.bottom()}};
}

}  // namespace

DrawList::Placement DrawList::Placement::turned(double degrees, Vec2 centre) const {
    if (degrees == 0) return *this;
    const Rotation both = Rotation::ofDegrees(angle + degrees);
    return {angle + degrees, both, apply(centre) - both.apply(centre)};
}

void DrawList::start(const FrameView& view) {
    view_ = view;
    counted_ = 0;
    items_.clear();
    texts_.clear();
}

void DrawList::begin(const SceneItem& item) {
    subject_ = item.subject;
    object_ = item.body != nullptr ? std::string_view(item.body->name) : std::string_view();
    opacity_ = item.opacity;
    placement_ = Placement{.shift = item.pose.offset}.turned(item.pose.angle, item.pose.pivot);
}

Rect DrawList::visible() const {
    if (placement_.angle == 0) return translated(view_.area, -placement_.shift);
    std::array corners = quadOf(view_.area);
    for (Vec2& corner : corners) corner = placement_.turn.undo(corner - placement_.shift);
    return boundsOf(corners);
}

Vec2 DrawList::onPixel(Vec2 point) const {
    return view_.scale > 0 ? view_.area.topLeft() + snapped(point - view_.area.topLeft(), view_.scale) : point;
}

void DrawList::addBox(const Rect& box, Color color) {
    // Cutting off what is far out of view keeps the numbers small enough for an engine's floats.
    const Rect near = partWithin(box, grown(visible(), view_.area.width));
    if (near.width == 0 || near.height == 0) return;
    if (placement_.angle != 0) return addQuad(quadOf(near), color);
    const Vec2 from = onPixel(near.topLeft() + placement_.shift);
    const Vec2 size = onPixel(near.topLeft() + near.size() + placement_.shift) - from;
    const double least = view_.scale > 0 ? 1 / view_.scale : 0;
    const Rect placed{from.x, from.y, std::max(size.x, least), std::max(size.y, least)};
    if (overlaps(placed, view_.area)) add({.color = color, .box = placed, .corners = quadOf(placed)});
}

void DrawList::addQuad(std::array<Vec2, 4> corners, Color color) {
    for (Vec2& corner : corners) corner = placement_.apply(corner);
    const Rect bounds = boundsOf(corners);
    if (overlaps(bounds, view_.area)) add({.color = color, .box = bounds, .corners = corners});
}

void DrawList::addPicture(DrawItem picture, bool isJoined) {
    const Rotation& turn = placement_.turn;
    if (turn.sin == 0 || turn.cos == 0) {
        const Rect placed = rectBetween(onPixel(placement_.apply(picture.box.topLeft())),
                                        onPixel(placement_.apply({picture.box.right(), picture.box.bottom()})));
        if (placed.width == 0 || placed.height == 0) return count(1);
        picture.box = turn.sin == 0 ? placed : rectAround(placed.centre(), {placed.height, placed.width});
    } else {
        picture.box = rectAround(placement_.apply(picture.box.centre()), picture.box.size());
        if (isJoined && view_.scale > 0) picture.box = grown(picture.box, turnedOverlap / view_.scale);
    }
    picture.kind = DrawKind::picture;
    picture.angle = placement_.angle;
    auto& corners = picture.corners = quadOf(picture.box);
    if (picture.angle != 0)
        for (Vec2& corner : corners) corner = picture.box.centre() + turn.apply(corner - picture.box.centre());
    if (picture.flipX) corners = {corners[1], corners[0], corners[3], corners[2]};
    if (picture.flipY) corners = {corners[3], corners[2], corners[1], corners[0]};
    if (overlaps(picture.angle == 0 ? picture.box : boundsOf(corners), view_.area)) add(picture);
}

void DrawList::addText(std::string_view text, const Rect& box, double size, Color color) {
    const Rect placed = translated(box, placement_.shift);
    if (!overlaps(placed, view_.area)) return;
    add({.kind = DrawKind::text,
         .color = color,
         .box = placed,
         .corners = quadOf(placed),
         .text = texts_.emplace_front(text),
         .textSize = size});
}

void DrawList::count(std::size_t items) {
    counted_ += items;
    if (counted_ > mostItems)
        throw Error("the view holds too much to draw: the limit is " + std::to_string(mostItems) + " items in a frame");
}

void DrawList::add(DrawItem item) {
    count(1);
    item.subject = subject_;
    item.object = object_;
    if (opacity_ < 1) item.color = colors::faded(item.color, opacity_);
    if (item.color.alpha > 0) items_.push_back(item);
}

}  // namespace ledge
