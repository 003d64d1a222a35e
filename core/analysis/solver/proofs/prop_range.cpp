#include "analysis/solver/proofs/prop_range.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

#include "analysis/ranges.h"
#include "analysis/solver/proofs/flood_fill.h"
#include "analysis/solver/proofs/mechanisms.h"
#include "geometry/elementary.h"
#include "sim/hero/deflect.h"
#include "sim/props/shoving.h"
#include "sim/props/starting_props.h"

namespace ledge::solver {
namespace {

/// Of the surfaces that a prop may meet, and of the start.
constexpr Mechanisms modelledByPropRange{Mechanism::timedMotion, Mechanism::triggeredMotion, Mechanism::turning,
                                         Mechanism::whileMotion, Mechanism::ladder,          Mechanism::heroInFlight};

constexpr std::int64_t mostPropWork = 30'000'000;  // cells looked at
constexpr std::int64_t workOfLanding = 20;
constexpr double restingGap = 2;  // px; a parked prop is no further from what it lies on
constexpr double anywhere = 1e9;  // px
/// px sideways for each px of a fall, which a corner or another prop can add by turning it aside.
constexpr double glancing = 0.5;
/// How much faster than itself a solid or turning platform can send a prop off.
constexpr double kick = 2;
/// Of a prop's friction that is counted on to slow it, as one that tumbles goes further.
constexpr double gripShare = 0.5;
/// px. A flight widens as it falls, so its area is given in layers that end this far below its top.
constexpr std::array layerDepths{32.0, 96.0, 256.0, anywhere};

double narrowSideOf(const sim::Body& prop) { return std::min(prop.box.width, prop.box.height); }
double wideSideOf(const sim::Body& prop) { return std::max(prop.box.width, prop.box.height); }
double diagonalOf(const sim::Body& prop) { return length(prop.box.size()); }

/// A prop's position is taken as its base: the middle of its bottom edge while it lies on its long side.
Vec2 baseOf(const sim::Body& prop) { return prop.position + Vec2{0, narrowSideOf(prop) / 2}; }

/// All that a prop covers, turned any way, while its base is in the area.
Rect coveredFrom(const Rect& bases, const sim::Body& prop) {
    return swept(bases, rectAround({0, -narrowSideOf(prop) / 2}, Vec2{1, 1} * diagonalOf(prop)));
}

/// Holds every flight of a prop's base from one place.
struct PropFlight {
    Rect start;
    double speed = 0;     // px/s sideways
    double rise = 0;      // px
    double overhang = 0;  // px by which it can touch what its base is short of
    double gravity = 1;   // px/s²

    double apex() const { return start.top - rise; }
    /// How far sideways, in px, it can be while it is no lower than `y`. Negative if it cannot get that high.
    double rangeAt(double y) const {
        const double fall = y - apex();
        if (fall < 0) return -1;
        return speed * (std::sqrt(2 * rise / gravity) + std::sqrt(2 * fall / gravity)) + glancing * fall + overhang;
    }
    bool reaches(const Rect& area) const { return gapBetween(start, area) <= rangeAt(area.bottom()); }

    /// In px/s, after it has come down on the floor as late as it can and slid to its further end.
    double speedLeftOn(const Rect& floor, double friction) const {
        const double furthest = std::max(floor.right() - start.right(), start.left - floor.left);
        const double slide = std::max(0.0, furthest - rangeAt(floor.bottom()));
        return std::sqrt(std::max(0.0, speed * speed - 2 * gripShare * friction * gravity * slide));
    }
};

/// Spreads each prop from where it starts, from surface to surface, until none gets any further.
class PropSpread {
public:
    PropSpread(const sim::World& world, Pushing pushing) : world_(world), pushing_(pushing) {
        if (pushing == Pushing::anywhere) {
            const Abilities abilities = AbilityMap(world).anywhere();
            push_ = sim::fastestShove * (abilities.hero.runSpeed + abilities.wind);
        }
        world.forEachProp([&](const sim::Body& body) { props_.push_back({&body, baseOf(body).y}); });
        std::sort(props_.begin(), props_.end(), [](const Prop& a, const Prop& b) { return a.body->id < b.body->id; });
    }

    std::vector<Takeoff> run(const sim::State& start) {
        if (!props_.empty() && !modelledByPropRange.includes(mechanismsOf(world_, start))) return everywhere();
        for (changed_ = !props_.empty(); std::exchange(changed_, false);) {
            for (Prop& prop : props_) {
                if (prop.places.empty() && canMove(*prop.body)) letGo(prop);
                // NOLINTNEXTLINE(modernize-loop-convert): it grows
                for (std::size_t next = 0; next < prop.places.size(); ++next) {
                    flyFrom(prop, prop.places[next]);
                    if (work_ + flights_->work() > mostPropWork) return everywhere();
                }
            }
        }
        std::vector<Takeoff> range;
        range.reserve(layers_.size() + props_.size());
        for (const auto& [where, layer] : layers_) range.push_back(layer);
        for (const Prop& prop : props_)
            if (prop.places.empty()) range.emplace_back(takeoffOn(*prop.body, prop.body->box, {})).staysPut = true;
        return range;
    }

private:
    /// Where a prop starts, or a takeoff that props get to.
    struct Place {
        Takeoff takeoff;
        double speed = 0;  // px/s sideways, that a prop can have there
        std::set<const sim::Body*> props = {};
        double load = 0;  // px: the height of all those props in one stack
    };

    struct Prop {
        const sim::Body* body = nullptr;
        double highest = 0;  // the least y that its base can have
        double driven = 0;   // px/s: the most that pushing and platforms give it
        std::vector<std::size_t> places = {};
    };

    Takeoff takeoffOn(const sim::Body& prop, const Rect& covered, const Boost& boost) const {
        return {&prop, Takeoff::Kind::prop, grown(feetTouching(covered, world_.hero().size), 1), boost};
    }

    std::vector<Takeoff> everywhere() const { return {takeoffOn(*props_.front().body, grown({}, anywhere), {})}; }

    bool isOutside(const sim::Body& prop) const {
        const Rect& bounds = world_.settings().bounds;
        return prop.position.x < bounds.left || prop.position.x > bounds.right();
    }

    bool canMove(const sim::Body& prop) {
        const sim::PropState* parked = world_.startingProps()->find(prop.id);
        const bool isPushed = pushing_ == Pushing::anywhere && !isOutside(prop);
        if (isPushed || parked == nullptr || parked->carrier != sim::BodyId::none) return true;
        if (!tracks_) indexTracks();
        bool isHit = false;
        tracks_->query(grown(prop.box, restingGap), [&](std::uint32_t) { isHit = true; });
        work_ += std::ssize(layers_);
        return isHit || std::any_of(layers_.begin(), layers_.end(),
                                    [&](const auto& layer) { return touches(layer.second.feet, prop.box); });
    }

    static bool changes(const sim::Body& surface) { return surface.canMove() || surface.isConditional; }

    void indexTracks() {
        std::vector<Rect> ranges;
        world_.forEachBody([&](const sim::Body& body) {
            if (!body.isSurface() || !changes(body)) return;
            movers_.push_back(&body);
            ranges.push_back(rangeOf(world_, body));
        });
        tracks_.emplace(ranges);
    }

    /// The grid is for a box that fits inside every prop, however that is turned.
    void mapLevel() {
        double side = anywhere;
        for (const Prop& prop : props_) side = std::min(side, narrowSideOf(*prop.body) / 2);
        grid_.emplace(world_, world_.settings().spawn, Vec2{side, side},
                      [this](const sim::Body& body) { return isBarrier(body) && isFixed(world_, body); });
        flights_.emplace(*grid_);
        if (!tracks_) indexTracks();
    }

    void letGo(Prop& prop) {
        if (!grid_) mapLevel();
        if (isOutside(*prop.body)) work_ += mostPropWork;  // the grid ends at the sides of the level
        Rect start = rectAround(baseOf(*prop.body), {});
        const Rect inside = grown(prop.body->box, -0.5);
        world_.forEachReaching(inside, [&](const sim::Body& other) {  // it is pushed out of what it starts in
            if (other.isSurface() && !other.oneWay && &other != prop.body)
                start = united(start, grown(rectAround(baseOf(*prop.body), {}), diagonalOf(*prop.body)));
        });
        places_.push_back({{.feet = start}});
        arrive(prop, places_.size() - 1, 0);
    }

    void raise(double& number, double atLeast) {
        changed_ = changed_ || atLeast > number;
        number = std::max(number, atLeast);
    }

    void arrive(Prop& prop, std::size_t index, double speed) {
        Place& place = places_[index];
        raise(place.speed, speed);
        if (!place.props.insert(prop.body).second) return;
        raise(place.load, place.load + diagonalOf(*prop.body));
        prop.places.push_back(index);
    }

    PropFlight flightFrom(Prop& prop, const Place& place) {
        const double gravity = world_.hero().gravity;
        const double diagonal = diagonalOf(*prop.body);
        const Takeoff& takeoff = place.takeoff;
        const bool deflects = takeoff.kind == Takeoff::Kind::deflector;
        const double kicked = deflects ? kick * elementary::hypot(takeoff.boost.sideways, takeoff.boost.upward) : 0;
        const double upward = std::max(kicked, takeoff.boost.upward);
        const double own = push_ + std::max(kicked, takeoff.boost.sideways);
        raise(prop.driven, own);

        // It can lie on the other props there, but only if it can come down on them.
        const double stack =
            std::clamp(takeoff.feet.bottom() - prop.highest, 0.0, std::max(0.0, place.load - diagonal));
        // The grid's box overhangs by half its width at each end of a gap.
        const double overhang = std::max(0.0, wideSideOf(*prop.body) / 2 - grid_->boxSize().x);
        PropFlight flight{swept(takeoff.feet, {-stack / 2, -stack, stack, stack}), std::max(place.speed, own),
                          upward * upward / (2 * gravity), overhang, gravity};
        changed_ = changed_ || flight.apex() < prop.highest - 1;
        prop.highest = std::min(prop.highest, flight.apex());
        if (deflects) {  // a slope turns height into speed, and speed into height
            const double peak = prop.highest - prop.driven * prop.driven / (2 * gravity);
            flight.speed = std::max(flight.speed, std::sqrt(2 * gravity * (takeoff.feet.bottom() - peak)));
            flight.rise = flight.start.top - peak;
        }
        const double onCorner = (diagonal - narrowSideOf(*prop.body)) / 2;  // px by which tumbling lifts its centre
        flight.start = swept(flight.start, {0, -onCorner, 0, onCorner});
        return flight;
    }

    void flyFrom(Prop& prop, std::size_t index) {
        const PropFlight flight = flightFrom(prop, places_[index]);
        const Rect filled = flights_->fill(flight.start, [&](double y) { return flight.rangeAt(y); });
        addLayers(index, *prop.body, flight, withBeyondRim(filled));

        const auto landOn = [&](const sim::Body& surface) {
            for (const std::size_t place : placesOn(surface)) {
                const Takeoff& landing = places_[place].takeoff;
                work_ += workOfLanding;
                if (!flight.reaches(landing.feet) || !flights_->lastFillTouches(landing.feet)) continue;
                const double friction =
                    landing.kind == Takeoff::Kind::floor ? std::min(1.0, sim::materialOf(*prop.body).friction) : 0;
                arrive(prop, place, flight.speedLeftOn(landing.feet, friction));
            }
        };
        const Rect covered = coveredFrom(filled, *prop.body);
        tracks_->query(covered, [&](std::uint32_t mover) { landOn(*movers_[mover]); });
        world_.forEachReaching(covered, [&](const sim::Body& body) {
            if (body.isSurface() && !body.isProp() && !changes(body)) landOn(body);
        });
    }

    /// A flight that gets to the rim of the grid goes on, to the sides or the bottom of the level.
    Rect withBeyondRim(const Rect& filled) const {
        const Rect& grid = grid_->area();
        const Rect level = united(filled, world_.settings().bounds);
        return rectBetween({filled.left <= grid.left ? level.left : filled.left, filled.top},
                           {filled.right() >= grid.right() ? level.right() : filled.right(),
                            filled.bottom() >= grid.bottom() ? level.bottom() : filled.bottom()});
    }

    void addLayers(std::size_t place, const sim::Body& prop, const PropFlight& flight, const Rect& filled) {
        const Boost boost{flight.speed, std::sqrt(2 * flight.gravity * flight.rise)};
        const double bottom = std::max(filled.bottom(), flight.apex());
        double top = flight.apex();
        for (std::size_t layer = 0; layer < layerDepths.size() && top <= bottom; ++layer) {
            const double foot = std::min(flight.apex() + layerDepths[layer], bottom);
            const double range = flight.rangeAt(foot);
            const Rect bases = rectBetween({std::max(filled.left, flight.start.left - range), top},
                                           {std::min(filled.right(), flight.start.right() + range), foot});
            const Takeoff added = takeoffOn(prop, coveredFrom(bases, prop), boost);
            Takeoff& known = layers_.try_emplace({place, layer}, added).first->second;
            known.feet = united(known.feet, added.feet);
            known.boost = greaterOf(known.boost, boost);
            top = flight.apex() + layerDepths[layer];
        }
    }

    const std::vector<std::size_t>& placesOn(const sim::Body& surface) {
        const auto [entry, isNew] = placesOfBodies_.try_emplace(surface.id);
        if (!isNew || work_ > mostPropWork) return entry->second;
        const std::optional<std::vector<Takeoff>> takeoffs = takeoffsOf(world_, world_.hero(), *grid_, surface, work_);
        if (!takeoffs || !modelledByPropRange.includes(mechanismsOf(world_, surface))) work_ += mostPropWork;
        for (const Takeoff& takeoff : takeoffs.value_or(std::vector<Takeoff>())) {
            if (takeoff.kind == Takeoff::Kind::wall) continue;
            entry->second.push_back(places_.size());
            places_.push_back({takeoff});
            if (takeoff.kind != Takeoff::Kind::floor || takeoff.squeeze == 0) continue;

            // A press crushes the hero, but squeezes a prop out from under it.
            const Rect under = swept(takeoff.feet, {0, 0, 0, surface.box.height + grid_->boxSize().y});
            entry->second.push_back(places_.size());
            places_.push_back({{&surface, Takeoff::Kind::deflector, under, {takeoff.squeeze / sim::mostLeverage}}});
        }
        return entry->second;
    }

    const sim::World& world_;
    Pushing pushing_;
    double push_ = 0;  // px/s: the most that the hero gives a prop
    std::vector<Prop> props_;
    std::vector<Place> places_;
    std::map<sim::BodyId, std::vector<std::size_t>> placesOfBodies_;
    std::map<std::pair<std::size_t, std::size_t>, Takeoff> layers_;  // by place and layer

    // These are made once a prop needs them.
    std::vector<const sim::Body*> movers_;
    std::optional<RectIndex> tracks_;  // of those
    std::optional<FeetGrid> grid_;
    std::optional<FloodFill> flights_;

    bool changed_ = false;
    std::int64_t work_ = 0;
};

}  // namespace

std::vector<Takeoff> propRangeOf(const sim::World& world, const sim::State& start, Pushing pushing) {
    return PropSpread(world, pushing).run(start);
}

}  // namespace ledge::solver
