#pragma once

#include <utility>
#include <vector>

#include "geometry/rect_index.h"
#include "sim/body.h"

namespace ledge::sim {

/// A fixed set of bodies, found by id, by place or by parent.
class BodySet {
public:
    using Visitor = FunctionRef<void(const Body&)>;

    BodySet() = default;
    /// Attaches each body to its ancestors. `findElsewhere` gives those that are not among these.
    BodySet(std::vector<Body> bodies, FunctionRef<const Body*(BodyId)> findElsewhere);

    const std::vector<Body>& bodies() const { return bodies_; }
    const Body* find(BodyId id) const;
    /// The terrain whose parts' ids start nearest below that one; null if there is none.
    const Body* terrainBefore(BodyId id) const;
    void forEachReaching(const Rect& area, Visitor visit) const;
    void forEachChild(BodyId parent, Visitor visit) const;
    void forEachNamingPartner(BodyId partner, Visitor visit) const;
    void forEachProp(Visitor visit) const;

private:
    /// The id that a body names, and that body's position. In order.
    using Links = std::vector<std::pair<BodyId, std::uint32_t>>;

    std::size_t slotOf(BodyId id) const;
    void forEachLinkedTo(const Links& links, BodyId target, Visitor visit) const;

    std::vector<Body> bodies_;
    std::vector<std::uint32_t> slots_ = {0};  // open addressing by id: 1 + a position in `bodies_`, or 0
    Links children_;
    Links partners_;
    Links terrains_;  // each with its own id
    std::vector<std::uint32_t> props_;
    RectIndex index_;
    Rect reach_;  // of them all
};

}  // namespace ledge::sim
