#include "sim/loads.h"

#include <map>

#include "sim/by_id.h"
#include "sim/pose.h"
#include "sim/props/starting_props.h"

namespace ledge::sim {
namespace {

constexpr double heroWeight = 1;

/// px. Box2D leaves a prop about this far from where it was put, and a see-saw must not creep for ever because of that.
constexpr double placeSlack = 0.05;

/// Visits the scales among a surface and its ancestors.
void forEachScaleUnder(const World& world, BodyId surface, FunctionRef<void(const Body&)> visit) {
    for (const Body* body = world.find(surface); body != nullptr; body = world.parentOf(*body))
        if (isScale(world, *body)) visit(*body);
}

bool isResting(const PropState& prop) {
    return prop.carrier != BodyId::none && (prop.mode == PropMode::parked || prop.supported);
}

double weightOf(const World& world, const PropState& prop) { return materialOf(*world.find(prop.id)).density; }

/// The weights are put in order of id, so that the order of objects cannot change how the sums round.
Load sumOf(const World& world, const State& state, const Body& scale, std::span<Weight> weights) {
    std::ranges::sort(weights, {}, &Weight::prop);
    Load load;
    for (const Weight& weight : weights) load.weight += weight.amount;
    if (!scale.isSeesaw() || weights.empty()) return load;

    const Pose pose = poseOf(world, state, scale);
    double ofHero = 0;  // weight times px to the right
    double ofProps = 0;
    double slack = 0;
    for (const Weight& weight : weights) {
        const bool isHero = weight.prop == BodyId::none;
        (isHero ? ofHero : ofProps) += weight.amount * (pose.undo(weight.place).x - scale.box.centre().x);
        if (!isHero) slack += weight.amount * placeSlack;
    }
    // Heavy props that balance each other must not hide the hero in their slack.
    const double moment = ofHero + (std::abs(ofProps) > slack ? ofProps : 0);
    if (std::abs(moment) <= std::min(slack, heroWeight * placeSlack)) return load;
    const bool isUpsideDown =
        Rotation::ofDegrees(pose.angle - scale.mover->tiltAt(progressOf(state, scale.id))).cos < 0;
    load.tipping = std::clamp((isUpsideDown ? -moment : moment) / (scale.box.width / 2), -1.0, 1.0);
    return load;
}

/// Whether something between the two can carry a prop along the scale.
bool movesOn(const World& world, BodyId carrier, const Body& scale) {
    for (const Body* body = world.find(carrier); body != &scale; body = world.parentOf(*body))
        if (body->mover || body->spin != 0 || (body->upright && scale.spins)) return true;
    return false;
}

}  // namespace

bool isScale(const World& world, const Body& body) {
    return world.weighsLoads() && body.isTriggered() && (body.isSeesaw() || world.partnerOf(body) != nullptr);
}

bool isHeavier(const Load& load, const Load& other) {
    constexpr double rounding = 1e-12;  // 0.1 and 0.2 must balance 0.3
    return load.weight > other.weight * (1 + rounding);
}

Loads::Loads(const World& world, const State& state) : world_(world), state_(state) {
    for (const PropState& prop : entriesOf(state))
        if (isResting(prop)) add(prop.carrier, prop.id, weightOf(world, prop), placeOf(prop));

    const Body* support = world.find(state.hero.on);
    if (support != nullptr && support->isProp()) {
        const PropState prop = propStateOf(world, state, *support);
        if (isResting(prop)) add(prop.carrier, BodyId::none, heroWeight, placeOf(prop));
    } else {
        add(state.hero.on, BodyId::none, heroWeight, state.hero.feet);
    }
    std::ranges::sort(weights_, {}, &Weight::scale);
}

void Loads::add(BodyId surface, BodyId prop, double amount, Vec2 place) {
    forEachScaleUnder(world_, surface, [&](const Body& scale) { weights_.append({scale.id, prop, amount, place}); });
}

Vec2 Loads::placeOf(const PropState& prop) const {
    const Body& foot = *world_.find(prop.footOfStack());
    return foot.position + poseOf(world_, state_, foot).offset;
}

void Loads::forEachUnsettled(FunctionRef<void(BodyId)> visit) const {
    for (const Weight& weight : weights_) visit(weight.scale);
    const StartingProps* starting = world_.startingProps();
    if (starting == nullptr) return;
    for (const BodyId scale : starting->unbalanced()) visit(scale);
    for (const PropState& prop : entriesOf(state_))  // it may have left a scale that it balanced
        if (const PropState* started = starting->find(prop.id))
            forEachScaleUnder(world_, started->carrier, [&](const Body& scale) { visit(scale.id); });
}

Load Loads::on(const Body& scale) const {
    InlineVector<Weight, 16> weights;
    const Weight* weight = std::ranges::lower_bound(weights_, scale.id, {}, &Weight::scale);
    for (; weight != weights_.end() && weight->scale == scale.id; ++weight) weights.append(*weight);

    if (const StartingProps* starting = world_.startingProps()) {
        const std::span entries = entriesOf(state_);
        const auto addUndisturbed = [&](const Body& carrier) {
            starting->forEachRider(carrier.id, [&](const PropState& prop) {
                if (findById(entries, prop.id) == nullptr)
                    weights.append({scale.id, prop.id, weightOf(world_, prop), placeOf(prop)});
            });
        };
        addUndisturbed(scale);
        world_.forEachDescendant(scale.id, addUndisturbed);
    }
    return sumOf(world_, state_, scale, weights);
}

std::vector<BodyId> unbalancedBy(const World& world, std::span<const PropState> parked) {
    if (!world.weighsLoads()) return {};
    std::vector<BodyId> unbalanced;
    std::map<BodyId, std::vector<Weight>> weights;  // by scale
    for (const PropState& prop : parked)
        forEachScaleUnder(world, prop.carrier, [&](const Body& scale) {
            weights[scale.id].push_back(
                {scale.id, prop.id, weightOf(world, prop), world.find(prop.footOfStack())->position});
            if (scale.isSeesaw() && movesOn(world, prop.carrier, scale)) unbalanced.push_back(scale.id);
        });

    const State atStart;
    const auto loadOn = [&](const Body& scale) {
        const auto found = weights.find(scale.id);
        return found != weights.end() ? sumOf(world, atStart, scale, found->second) : Load();
    };
    for (const auto& entry : weights) {
        const Body& scale = *world.find(entry.first);
        const Load load = loadOn(scale);
        if (scale.isSeesaw() ? load.tipping != 0 : isHeavier(load, loadOn(*world.partnerOf(scale))))
            unbalanced.push_back(scale.id);
    }
    std::sort(unbalanced.begin(), unbalanced.end());
    unbalanced.erase(std::unique(unbalanced.begin(), unbalanced.end()), unbalanced.end());
    return unbalanced;
}

}  // namespace ledge::sim
