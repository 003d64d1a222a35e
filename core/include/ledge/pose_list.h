#pragma once

#include <cstdint>
#include <ledge/geometry.h>
#include <ledge/state.h>
#include <memory>
#include <span>
#include <string_view>

namespace ledge {

/// The part of an `ObjectView` that is needed to place an object.
struct ObjectPose {
    std::string_view id = {};
    Vec2 position = {};
    double angle = 0;
    bool present = true;
};

/// The quickest way to follow many objects, as a game does that has a sprite of its own for each. It lists all that
/// move or vanish by themselves, props too, in the level's order.
///
/// It keeps its buffer and what it has learnt of the level, so keep one for a game and use it on one thread at a time.
/// Any state may be given to it. One that was moved from may only be assigned to.
class PoseList {
public:
    PoseList();
    PoseList(PoseList&& other) noexcept;
    PoseList& operator=(PoseList&& other) noexcept;
    ~PoseList();

    /// Each is what `ObjectView::blended(share)` gives. They are valid until the next call.
    std::span<const ObjectPose> of(const State& state, double share = 1);

    /// Goes up whenever `of` meets another level, or an edited one. Until then each place in the list has the same id.
    std::uint64_t revision() const;

private:
    struct Content;
    std::unique_ptr<Content> content_;
};

}  // namespace ledge
