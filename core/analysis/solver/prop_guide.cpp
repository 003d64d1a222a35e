#include "analysis/solver/prop_guide.h"

#include <algorithm>

#include "analysis/flight_envelope.h"
#include "sim/loads.h"
#include "sim/pose.h"

namespace ledge::solver {
namespace {

constexpr std::size_t propsOfErrand = 3;
constexpr double longestErrand = 2000;  // px

double distanceBetween(const Rect& a, const Rect& b) {
    return gapBetween(a, b) + std::max({0.0, b.top - a.bottom(), a.top - b.bottom()});
}

}  // namespace

bool isWorkedByProps(const sim::World& world, const sim::Body& body) {
    return body.heldCounter || sim::isScale(world, body);
}

PropGuide::PropGuide(const sim::World& world) : world_(world) {
    if (world.startingProps() == nullptr) return;
    world.forEachBody([&](const sim::Body& body) {
        if (!isWorkedByProps(world, body)) return;
        Errand errand{&body, {}};
        world.forEachReaching(grown(body.box, longestErrand), [&](const sim::Body& other) {
            if (other.isProp()) errand.props.push_back(&other);
        });
        const auto order = [&](const sim::Body* prop) {
            return std::pair(distanceBetween(prop->box, body.box), prop->id);
        };
        std::sort(errand.props.begin(), errand.props.end(),
                  [&](const sim::Body* a, const sim::Body* b) { return order(a) < order(b); });
        errand.props.resize(std::min(errand.props.size(), propsOfErrand));
        if (!errand.props.empty()) errands_.push_back(std::move(errand));
    });
    std::sort(errands_.begin(), errands_.end(),
              [](const Errand& a, const Errand& b) { return a.worked->id < b.worked->id; });
}

double PropGuide::distanceLeft(const sim::State& state) const {
    double sum = 0;
    for (const Errand& errand : errands_) {
        const Rect spot = sim::boundsOf(*errand.worked, sim::poseOf(world_, state, *errand.worked));
        double nearest = longestErrand;
        for (const sim::Body* prop : errand.props) {
            const sim::Pose pose = sim::poseOf(world_, state, *prop);
            const Vec2 foot{sim::positionOf(*prop, pose).x, sim::boundsOf(*prop, pose).bottom()};
            if (pose.present) nearest = std::min(nearest, distanceBetween(rectAround(foot, {}), spot));
        }
        sum += nearest;
    }
    return sum;
}

}  // namespace ledge::solver
