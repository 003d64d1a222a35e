#include "sim/body_set.h"

#include <bit>

#include "sim/compile_body.h"

namespace ledge::sim {
namespace {

constexpr std::size_t fewBodies = 12;  // testing them all is quicker than asking the index

bool coversMostOf(const Rect& area, const Rect& whole) {
    return contains(area, whole.topLeft() + whole.size() * 0.1) && contains(area, whole.topLeft() + whole.size() * 0.9);
}

void prefetch([[maybe_unused]] const Body& body) {
#ifdef __GNUC__
    __builtin_prefetch(&body.reach);
    __builtin_prefetch(&body.box);
    __builtin_prefetch(&body.details);
#endif
}

}  // namespace

BodySet::BodySet(std::vector<Body> bodies, FunctionRef<const Body*(BodyId)> findElsewhere)
    : bodies_(std::move(bodies)), slots_(std::bit_ceil(2 * bodies_.size() + 1)) {
    for (std::uint32_t i = 0; i < bodies_.size(); ++i) slots_[slotOf(bodies_[i].id)] = i + 1;

    std::vector<Rect> reaches;
    reaches.reserve(bodies_.size());
    for (std::uint32_t i = 0; i < bodies_.size(); ++i) {
        Body& body = bodies_[i];
        if (body.parent != BodyId::none) {
            attach(body, [&](BodyId id) {
                const Body* here = find(id);
                return here != nullptr ? here : findElsewhere(id);
            });
            children_.emplace_back(body.parent, i);
        }
        if (body.partner != BodyId::none) partners_.emplace_back(body.partner, i);
        if (body.hasParts) terrains_.emplace_back(body.id, i);
        if (body.isProp()) props_.push_back(i);
        reaches.push_back(body.reach);
        reach_ = i == 0 ? body.reach : united(reach_, body.reach);
    }
    std::sort(children_.begin(), children_.end());
    std::sort(partners_.begin(), partners_.end());
    std::sort(terrains_.begin(), terrains_.end());
    index_ = RectIndex(reaches);
}

std::size_t BodySet::slotOf(BodyId id) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = static_cast<std::size_t>(id) & mask;
    while (slots_[slot] != 0 && bodies_[slots_[slot] - 1].id != id) slot = (slot + 1) & mask;
    return slot;
}

const Body* BodySet::find(BodyId id) const {
    const std::uint32_t entry = slots_[slotOf(id)];
    return entry == 0 ? nullptr : &bodies_[entry - 1];
}

const Body* BodySet::terrainBefore(BodyId id) const {
    const auto next = std::lower_bound(terrains_.begin(), terrains_.end(), std::pair(id, std::uint32_t{0}));
    return next == terrains_.begin() ? nullptr : &bodies_[std::prev(next)->second];
}

void BodySet::forEachReaching(const Rect& area, Visitor visit) const {
    if (bodies_.empty()) return;
    // The index is generous. The exact test keeps play independent of how the bodies are stored.
    const auto visitIfReaching = [&](std::uint32_t i) {
        if (touches(bodies_[i].reach, area)) visit(bodies_[i]);
    };
    if (bodies_.size() > fewBodies && !coversMostOf(area, reach_)) return index_.query(area, visitIfReaching);
    // Going straight through memory is then quicker than jumping about in the index's order.
    constexpr std::size_t lookAhead = 8;
    for (std::uint32_t i = 0; i < bodies_.size(); ++i) {
        if (i + lookAhead < bodies_.size()) prefetch(bodies_[i + lookAhead]);
        visitIfReaching(i);
    }
}

void BodySet::forEachLinkedTo(const Links& links, BodyId target, Visitor visit) const {
    auto link = std::lower_bound(links.begin(), links.end(), std::pair(target, std::uint32_t{0}));
    for (; link != links.end() && link->first == target; ++link) visit(bodies_[link->second]);
}

void BodySet::forEachChild(BodyId parent, Visitor visit) const { forEachLinkedTo(children_, parent, visit); }

void BodySet::forEachNamingPartner(BodyId partner, Visitor visit) const { forEachLinkedTo(partners_, partner, visit); }

void BodySet::forEachProp(Visitor visit) const {
    for (const std::uint32_t i : props_) visit(bodies_[i]);
}

}  // namespace ledge::sim
