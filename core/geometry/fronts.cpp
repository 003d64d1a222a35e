#include "geometry/fronts.h"

#include "geometry/orientation.h"

namespace ledge {

Fronts::Front Fronts::open(Vec2 point) {
    const NodeId node = add({point});
    return {node, node, node};
}

void Fronts::extendTop(Front& front, Vec2 point) {
    NodeId id = front.top;
    for (; id != front.bottom; id = nodes_[id].below) {
        const Vec2 below = nodes_[nodes_[id].below].point;
        if (orientation(nodes_[id].point, point, below) <= 0) break;
        mesh_.addTriangle(nodes_[id].point, point, below);
    }
    front.top = front.newest = add({point, noNode, id});
    nodes_[id].above = front.top;
}

void Fronts::extendBottom(Front& front, Vec2 point) {
    NodeId id = front.bottom;
    for (; id != front.top; id = nodes_[id].above) {
        const Vec2 above = nodes_[nodes_[id].above].point;
        if (orientation(above, point, nodes_[id].point) <= 0) break;
        mesh_.addTriangle(above, point, nodes_[id].point);
    }
    front.bottom = front.newest = add({point, id, noNode});
    nodes_[id].below = front.bottom;
}

std::pair<Fronts::Front, Fronts::Front> Fronts::split(const Front& front, Vec2 point) {
    const NodeId twin = add(nodes_[front.newest]);
    Front upper{front.top, front.newest, front.newest};
    Front lower{twin, twin, twin};
    if (front.newest != front.bottom) {
        lower.bottom = front.bottom;
        nodes_[nodes_[twin].below].above = twin;
    }
    extendBottom(upper, point);
    extendTop(lower, point);
    return {upper, lower};
}

Fronts::Front Fronts::join(const Front& upper, const Front& lower) {
    const NodeId below = nodes_[lower.top].below;
    nodes_[upper.bottom].below = below;
    nodes_[below].above = upper.bottom;
    return {upper.top, lower.bottom, upper.bottom};
}

Fronts::NodeId Fronts::add(Node node) {
    nodes_.push_back(node);
    return nodes_.size() - 1;
}

}  // namespace ledge
