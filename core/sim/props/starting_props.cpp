#include "sim/props/starting_props.h"

#include <iterator>
#include <optional>
#include <unordered_map>

#include "sim/by_id.h"
#include "sim/collision/obstacles.h"
#include "sim/compile_body.h"
#include "sim/loads.h"
#include "sim/nearby.h"

namespace ledge::sim {
namespace {

/// px. A prop this near to a level top was placed on it.
constexpr double placingSlack = 0.01;
/// px. One that hovers no higher than this drops onto the top, but goes along with it from the start.
constexpr double hoveringSlack = 2;

/// What a prop placed at rest stands on.
struct Seat {
    BodyId carrier = BodyId::none;
    double left = never;  // the stretch over which weight cannot topple it
    double right = -never;
    bool hovers = false;
    bool mayMove = false;  // on a belt or a spring, or on carriers that may part
    BodyId base = BodyId::none;

    double width() const { return right - left; }
};

using Seats = std::unordered_map<BodyId, Seat>;

/// None if a prop cannot rest on that piece.
std::optional<Seat> seatOn(const World& world, const Obstacle& piece, const Rect& box, const Seats& seats) {
    const Body& body = *piece.body;
    // Less the growth, the obstacle's top is the piece's.
    const Vec2 middle{box.centre().x, piece.bounds.top};
    const Face* top = &piece.faces.front();
    Seat seat{carrierIdOf(body),
              std::max(box.left, middle.x - piece.exit(middle, {-1, 0}, 0, top).time + box.width / 2),
              std::min(box.right(), middle.x + piece.exit(middle, {1, 0}, 0, top).time - box.width / 2)};
    if (body.spins) return std::nullopt;
    seat.mayMove = body.belt != 0 || bounceForProps(world, body) > 0;
    if (!body.isProp()) return seat;

    const auto below = seats.find(body.id);
    if (below == seats.end()) return std::nullopt;
    const Seat& lower = below->second;
    return Seat{lower.carrier,
                std::max(seat.left, lower.left),
                std::min(seat.right, lower.right),
                lower.hovers,
                lower.mayMove,
                lower.base != BodyId::none ? lower.base : body.id};
}

bool mayPart(const World& world, BodyId a, BodyId b) {
    const auto moves = [&](BodyId carrier) { return carrier != BodyId::none && world.find(carrier)->canMove(); };
    return a != b && (moves(a) || moves(b));
}

std::optional<Seat> seatOf(const World& world, const Body& prop, const Seats& seats) {
    const Rect area = grown(prop.box, hoveringSlack);
    const State atStart;
    Moves scenery;
    gatherScenery(world, atStart, atStart, area, scenery);
    Obstacles near(prop.box.size());
    near.addSurfaces(scenery, area);
    world.forEachReaching(area, [&](const Body& other) {
        if (other.isProp() && other.id != prop.id) near.add(other, {.pivot = other.position}, {}, area);
    });

    const Vec2 base{prop.position.x, prop.box.bottom()};
    std::optional<Seat> whole;
    std::tuple<double, BodyId, BodyId> widest;  // of its parts; that one carries the prop
    for (const Obstacle& piece : near) {
        if (piece.holds(base, placingSlack) && !piece.body->oneWay) return std::nullopt;
        const std::optional<Top> top = piece.topAt(base.x);
        if (!top || top->face->normal.x != 0 || top->y < base.y - placingSlack || top->y > base.y + hoveringSlack)
            continue;
        std::optional<Seat> seat = seatOn(world, piece, prop.box, seats);
        if (!seat) return std::nullopt;
        seat->hovers = seat->hovers || top->y > base.y + placingSlack;
        if (whole && whole->hovers == seat->hovers) {
            whole->mayMove = whole->mayMove || seat->mayMove || mayPart(world, whole->carrier, seat->carrier);
            widest = std::max(widest, {seat->width(), seat->carrier, seat->base});
            std::tie(std::ignore, whole->carrier, whole->base) = widest;
            whole->left = std::min(whole->left, seat->left);
            whole->right = std::max(whole->right, seat->right);
        } else if (!whole || whole->hovers) {
            whole = seat;
            widest = {seat->width(), seat->carrier, seat->base};
        }
    }
    return whole && whole->left < base.x && base.x < whole->right ? whole : std::nullopt;
}

bool wraps(const World& world, const Body& carrier) {
    for (const Body* each = &carrier; each != nullptr; each = world.parentOf(*each)) {
        const double laps = each->mover ? 2 * each->mover->period() : 0;
        if (each->mover && each->mover->wrapsBetween({}, {laps, laps})) return true;
    }
    return false;
}

/// Holds every offset that a carrier, which does not turn, has while nothing is triggered.
Rect offsetsOf(const World& world, const Body& carrier) {
    if (carrier.mover && carrier.parent == BodyId::none) return carrier.mover->reach();
    const Vec2 pivot = poseOf(world, State(), carrier).pivot;
    return translated(reachOn(carrier, rectAround(pivot, {}), [&](BodyId id) { return world.find(id); }), -pivot);
}

/// Whether it can move while nothing is triggered.
bool movesByItself(const World& world, const Body* body) {
    for (; body != nullptr; body = world.parentOf(*body))
        if (body->spin != 0 || (body->mover && !body->isTriggered())) return true;
    return false;
}

CounterReaders readersAmong(const World& world, std::span<const PropState> parked) {
    std::vector<CounterReaders::Reading> readings;
    for (std::uint32_t i = 0; i < parked.size(); ++i)
        forEachConditionalAt(world, parked[i], [&](const Body& body) {
            for (const Body* each = &body; each != nullptr; each = world.parentOf(*each))
                if (each->when)
                    for (const CounterRange& range : *each->when) readings.emplace_back(range.counter, i);
        });
    return {world, std::move(readings)};
}

PropState awakeAtStart(const Body& prop) { return {.id = prop.id, .mode = PropMode::awake, .reach = prop.box}; }

}  // namespace

StartingProps::StartingProps(const World& world) {
    std::vector<const Body*> props;
    world.forEachProp([&](const Body& prop) { props.push_back(&prop); });
    std::sort(props.begin(), props.end(), [](const Body* a, const Body* b) {  // a stack from its foot up
        return std::pair(b->box.bottom(), a->id) < std::pair(a->box.bottom(), b->id);
    });

    Seats seats;
    PropStates awake;
    for (const Body* prop : props) {
        const std::optional<Seat> seat = seatOf(world, *prop, seats);
        if (seat) seats.emplace(prop->id, *seat);
        if (seat && !seat->hovers && !seat->mayMove) {
            PropState& parked =
                parked_.emplace_back(PropState{.id = prop->id, .carrier = seat->carrier, .base = seat->base});
            if (const Body* carrier = world.find(seat->carrier))
                parked.offset = -poseOf(world, State(), *carrier).offset;
        } else {
            PropState& loose = awake.props.emplace_back(awakeAtStart(*prop));
            loose.supported = seat.has_value();
            loose.carrier = seat ? seat->carrier : BodyId::none;
            loose.base = seat ? seat->base : BodyId::none;
        }
    }
    sortById(parked_);
    sortById(awake.props);
    if (!awake.props.empty()) awake_ = std::make_shared<const PropStates>(std::move(awake));

    std::vector<Rect> reaches;
    for (PropState& prop : parked_) {
        findShelter(world, *world.find(prop.id), prop);
        if (prop.carrier != BodyId::none) riders_.emplace_back(prop.carrier, reaches.size());
        reaches.push_back(prop.reach);
    }
    std::sort(riders_.begin(), riders_.end());
    index_ = RectIndex(reaches);
    for (PropState& prop : parked_) {
        // Props on different carriers may run into each other.
        if (prop.carrier != BodyId::none)
            forEachReaching(prop.reach,
                            [&](const PropState& other) { prop.sheltered &= other.carrier == prop.carrier; });
        if (!prop.sheltered) exposed_.push_back(prop);
    }
    readers_ = readersAmong(world, parked_);
    presses_ = StartingPresses(world, parked_);
    unbalanced_ = unbalancedBy(world, parked_);
}

const PropState* StartingProps::find(BodyId id) const { return findById(parked_, id); }

void StartingProps::forEachReaching(const Rect& area, FunctionRef<void(const PropState&)> visit) const {
    index_.query(area, [&](std::uint32_t i) {
        if (touches(parked_[i].reach, area)) visit(parked_[i]);
    });
}

void StartingProps::forEachNear(const World& world, const State& state, const Rect& area,
                                FunctionRef<void(const PropState&)> visit) const {
    forEachReaching(area, [&](const PropState& prop) {
        if (!ridesTriggered(world, state, prop)) visit(prop);
    });
    forEachDisplaced(world, state, [&](const Body& carrier) { forEachRider(carrier.id, visit); });
}

void StartingProps::forEachRider(BodyId carrier, FunctionRef<void(const PropState&)> visit) const {
    auto rider = std::lower_bound(riders_.begin(), riders_.end(), std::pair(carrier, std::size_t{0}));
    for (; rider != riders_.end() && rider->first == carrier; ++rider) visit(parked_[rider->second]);
}

void StartingProps::forEachAffected(const World& world, const State& before, const State& after,
                                    FunctionRef<void(const PropState&)> visit) const {
    readers_.forEachAffected(world, before, after, [&](std::uint32_t i) { visit(parked_[i]); });
}

PropState propStateOf(const World& world, const State& state, const Body& prop) {
    const PropState* found = state.props ? findById(state.props->props, prop.id) : nullptr;
    if (found == nullptr) found = world.startingProps()->find(prop.id);
    return found != nullptr ? *found : awakeAtStart(prop);
}

void forEachPropStateNear(const World& world, const State& state, const Rect& area,
                          FunctionRef<void(const PropState&)> visit) {
    const StartingProps* starting = world.startingProps();
    if (starting == nullptr) return;
    starting->forEachNear(world, state, area, [&](const PropState& prop) {
        if (!state.props || findById(state.props->props, prop.id) == nullptr) visit(prop);
    });
    if (!state.props) return;
    for (const PropState& prop : state.props->props)
        if (prop.mode != PropMode::lost && (touches(prop.reach, area) || ridesTriggered(world, state, prop)))
            visit(prop);
}

void forEachPropNear(const World& world, const State& state, const Rect& area, FunctionRef<void(const Body&)> visit) {
    forEachPropStateNear(world, state, area, [&](const PropState& prop) { visit(*world.find(prop.id)); });
}

bool ridesTriggered(const World& world, const State& state, const PropState& prop) {
    return prop.mode == PropMode::parked && prop.carrier != BodyId::none && !state.triggered.empty() &&
           isDisplaced(world, state, *world.find(prop.carrier));
}

PropState woken(const World& world, const State& state, const Body& body, const PropState& parked) {
    const Vec2 offset = parked.carrier == BodyId::none ? parked.offset : poseOf(world, state, body).offset;
    return {.id = body.id,
            .mode = PropMode::awake,
            .carrier = parked.carrier,
            .base = parked.base,
            .offset = offset,
            .angle = parked.angle,
            .supported = true,
            .reach = boundsOf(body, {body.position, offset, parked.angle})};
}

void changeProps(State& state, PropStates changed) {
    if (state.props) {
        const std::vector<PropState> newer = std::exchange(changed.props, {});
        const std::vector<PropState>& older = state.props->props;
        changed.props.reserve(std::max(newer.size(), older.size()));
        std::ranges::set_union(newer, older, std::back_inserter(changed.props), {}, &PropState::id, &PropState::id);
    }
    state.props = std::make_shared<const PropStates>(std::move(changed));
}

void findShelter(const World& world, const Body& body, PropState& prop) {
    const Body* carrier = world.find(prop.carrier);
    prop.reach = boundsOf(body, {body.position, prop.offset, prop.angle});
    if (carrier != nullptr) prop.reach = swept(prop.reach, offsetsOf(world, *carrier));

    const Rect& bounds = world.settings().bounds;
    const bool passesASide = prop.reach.left < bounds.left || prop.reach.right() > bounds.right();
    prop.sheltered = prop.otherCarriers.empty() && (carrier == nullptr || !(passesASide || wraps(world, *carrier)));
    world.forEachPartReaching(grown(prop.reach, -placingSlack), [&](const Body& other) {
        if (!other.isSurface() || other.isProp() || other.objectId() == prop.carrier) return;
        // What is triggered looks for the props in its way itself.
        if (movesByItself(world, &other) || movesByItself(world, carrier)) prop.sheltered = false;
    });
}

void forEachConditionalAt(const World& world, const PropState& prop, FunctionRef<void(const Body&)> visit) {
    if (const Body* carrier = world.find(prop.carrier); carrier != nullptr && carrier->isConditional) visit(*carrier);
    world.forEachPartReaching(grown(prop.reach, restingGap), [&](const Body& other) {
        if (other.isConditional && (other.isSurface() || other.heldCounter)) visit(other);
    });
}

void adaptProps(const World& before, const World& after, State& state) {
    const StartingProps* starting = after.startingProps();
    const auto isUnchanged = [&](BodyId id) {
        const Body* now = after.find(id);
        return now != nullptr && now->fingerprint == before.find(id)->fingerprint;
    };
    PropStates adapted;
    if (starting != nullptr && state.props) {
        for (PropState prop : state.props->props) {
            if (!isUnchanged(prop.id)) continue;
            if (prop.mode == PropMode::parked) {
                prop = woken(before, state, *before.find(prop.id), prop);
                prop.supported = prop.carrier != BodyId::none && isUnchanged(prop.carrier);
                if (!prop.supported) prop.carrier = BodyId::none;
            }
            if (after.find(prop.base) == nullptr || !after.find(prop.base)->isProp()) prop.base = BodyId::none;
            if (const Body* carrier = after.find(prop.carrier);
                carrier == nullptr || carrierIdOf(*carrier) == BodyId::none)
                prop.carrier = BodyId::none;
            adapted.props.push_back(prop);
        }
        adapted.forces = state.props->forces;
    }
    if (starting != nullptr && starting->awake()) {
        const std::vector<PropState> kept = adapted.props;
        for (const PropState& prop : starting->awake()->props)
            if (findById(kept, prop.id) == nullptr) adapted.props.push_back(prop);
        sortById(adapted.props);
    }
    state.props = adapted.props.empty() ? nullptr : std::make_shared<const PropStates>(std::move(adapted));
}

}  // namespace ledge::sim
