#include "sim/props/island.h"

#include "sim/collision/ladder_tops.h"
#include "sim/collision/obstacles.h"
#include "sim/collision/pieces.h"
#include "sim/nearby.h"
#include "sim/props/box2d.h"
#include "sim/props/contact_rules.h"
#include "sim/props/fixtures.h"

namespace ledge::sim {
namespace {

constexpr double longestStep = 1.0 / 60;  // s
constexpr int mostSteps = 48;
/// px of scenery kept beyond the props' area. The rest would only cost precision.
constexpr double sceneryKept = 2048;

/// px that a prop may close on the hero in one step, and so go into it.
constexpr double mostTravelAtHero = 1;

/// 1/s. The hero's hands steady a prop that it pushes over a crest.
constexpr float shovedSpinDamping = 10;

/// Box2D cannot stop a heavy prop with a much lighter one, so the light ones of an island count as heavier.
constexpr double greatestMassRatio = 16;

/// Of Box2D's solver, in a step.
struct Iterations {
    int velocity = 0;
    int position = 0;
};

constexpr Iterations usualIterations{8, 3};
/// Props stay as they lie once they are buried, so it pays to ease them apart first.
constexpr Iterations iterationsInAPile{12, 9};
/// For a few props that press on the hero, to keep them out of it.
constexpr Iterations iterationsAtHero{32, 12};
constexpr std::size_t mostPropsAtHero = 24;

/// How many times heavier a rammed prop counts, so that it clears others out of its way.
constexpr double ramWeight = 100;

/// kg. The limits keep Box2D's floats finite.
double massOf(const Body& prop) {
    return std::clamp(materialOf(prop).density * prop.box.width * prop.box.height / (pixelsPerMetre * pixelsPerMetre),
                      1e-4, 1e8);
}

double narrowSideOf(const Awake& prop) { return std::min(prop.body->box.width, prop.body->box.height); }

bool reachesASide(const Tick& tick, const Rect& area) {
    const Rect& bounds = tick.world.settings().bounds;
    return area.left <= bounds.left || area.right() >= bounds.right();
}

/// Box2D would let a solid platform drive a prop through a side of the level.
void keepBetweenSides(const Rect& bounds, const Pose& start, Awake& prop) {
    const double radius = length(prop.body->box.size()) / 2;
    if (prop.centre().x - radius > bounds.left && prop.centre().x + radius < bounds.right()) return;
    const Rect was = boundsOf(*prop.body, start);
    if (was.centre().x < bounds.left || was.centre().x > bounds.right()) return;
    const Rect box = boundsOf(*prop.body, prop.pose());
    const double beyond = std::max(0.0, box.right() - std::max(bounds.right() + sideSlack, was.right())) +
                          std::min(0.0, box.left - std::min(bounds.left - sideSlack, was.left));
    prop.state.offset.x -= beyond;
    if (prop.state.velocity.x * beyond > 0) prop.state.velocity.x = 0;
}

/// A Box2D world for one tick. Its origin is at a prop and travels with that prop's carrier, so that floats stay
/// precise anywhere in the level and at any speed.
class IslandWorld {
public:
    IslandWorld(const Tick& tick, std::span<Awake> props, const Moves& scenery, const std::optional<HeroBarrier>& hero,
                const Rect& area)
        : tick_(tick), props_(props), area_(area), world_(toMetres({0, tick.world.hero().gravity})) {
        const Awake& smallest = *std::min_element(props.begin(), props.end(), [](const Awake& a, const Awake& b) {
            return narrowSideOf(a) < narrowSideOf(b);
        });
        origin_ = smallest.centre();
        drift_ = smallest.state.carried;
        for (const Awake& prop : props) leastMass_ = std::max(leastMass_, massOf(*prop.body) / greatestMassRatio);
        isAtHero_ = hero && props.size() <= mostPropsAtHero;
        chooseSteps(scenery, hero, std::clamp(narrowSideOf(smallest) / 5, 1.0, 7.0));

        // Substeps stand in for continuous collision, whose counters Box2D shares between threads.
        world_.SetContinuousPhysics(false);
        world_.SetAllowSleeping(false);
        world_.Step(static_cast<float>(seconds_), 0, 0);  // tells it the step that remembered forces come from
        for (const Move& move : scenery) addScenery(move, scenery);
        addSides();
        if (hero) addHero(*hero);
        for (std::size_t i = 0; i < props.size(); ++i) addProp(i);
    }

    std::vector<Pressure> run(std::vector<ContactForce>& forces) {
        ContactRules rules(tick_, props_, parts_, seconds_, travel_);
        const Iterations iterations = chooseIterations();
        world_.SetContactListener(&rules);
        for (int step = 0; step < steps_; ++step) {
            push();
            world_.Step(static_cast<float>(seconds_), iterations.velocity, iterations.position);
            rules.stopRecalling();
        }
        world_.SetContactListener(nullptr);

        for (std::size_t i = 0; i < props_.size(); ++i) readBack(props_[i], *bodies_[i]);
        std::vector<Pressure> pressures;
        for (b2Contact* contact = world_.GetContactList(); contact != nullptr; contact = contact->GetNext())
            rules.record(*contact, forces, pressures);
        return pressures;
    }

private:
    void chooseSteps(const Moves& scenery, const std::optional<HeroBarrier>& hero, double mostTravel) {
        double fastest = 0;
        for (const Awake& prop : props_) fastest = std::max(fastest, length(prop.state.velocity - drift_) * tick_.dt);
        double fastestScenery = 0;
        for (const Move& move : scenery)
            fastestScenery = std::max(fastestScenery, length(move.travelOf(origin_) - drift_ * tick_.dt));
        const double closing = fastest + fastestScenery;
        double needed = std::max(tick_.dt / longestStep, closing / mostTravel);
        for (const Awake& prop : props_)
            if (hero && (isAtHero_ || prop.runsIntoHero || touches(prop.area, hero->area())))
                needed = std::max(
                    needed, (distance(prop.state.velocity * tick_.dt, hero->travel) + prop.rimSpeed() * tick_.dt) /
                                mostTravelAtHero);
        steps_ = static_cast<int>(std::clamp<double>(std::ceil(needed - 1e-6), 1, mostSteps));
        seconds_ = tick_.dt / steps_;
        travel_ = closing / steps_;
    }

    Iterations chooseIterations() const {
        if (isAtHero_) return iterationsAtHero;
        return std::ranges::any_of(props_, &Awake::fixed) ? iterationsInAPile : usualIterations;
    }

    b2Body& addBody(b2BodyType type, Vec2 position, double angle, Vec2 velocity, double spin) {
        b2BodyDef body;
        body.type = type;
        body.position = toMetres(position - origin_);
        body.angle = startAngle(angle);
        body.linearVelocity = toMetres(velocity - drift_);
        body.angularVelocity = static_cast<float>(toRadians(spin));
        return *world_.CreateBody(&body);
    }

    static float startAngle(double degrees) { return static_cast<float>(toRadians(std::remainder(degrees, 360))); }

    void addFixture(b2Body& body, const b2PolygonShape& shape, const Part& part) {
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.friction = part.prop ? static_cast<float>(std::min(materialOf(*part.body).friction, mostFriction)) : 0;
        fixture.userData.pointer = parts_.size();
        parts_.push_back(part);
        body.CreateFixture(&fixture);
    }

    b2Body& stillScenery() {
        if (still_ == nullptr) still_ = &addBody(b2_kinematicBody, origin_, 0, {}, 0);
        return *still_;
    }

    void addScenery(const Move& move, const Moves& scenery) {
        const Vec2 anchor = move.turn() != 0 ? move.from.pivot + move.from.offset : origin_;
        const bool moves = move.turn() != 0 || move.travel() != Vec2{};
        b2Body& body = moves
                           ? addBody(b2_kinematicBody, anchor, 0, move.travel() * tick_.rate, move.turn() * tick_.rate)
                           : stillScenery();
        const Rect keep = grown(translated(area_, -anchor), sceneryKept + length(move.travelOf(origin_)));
        const auto addPiece = [&](const Pieces::Piece& piece) {
            InlineVector<Vec2, 16> points;
            for (const Vec2 point : piece.points) points.append(move.from.apply(point) - anchor);
            std::uint32_t number = piece.number << 8;
            forEachSceneryShape({points.begin(), points.end()}, keep, [&](const b2PolygonShape& shape) {
                addFixture(body, shape, {move.body, number++});
            });
        };
        if (!move.body->can.isLadder) return forEachPiece(*move.body, move.from, area_, addPiece);
        std::uint32_t number = 0;
        for (const Rect& part : partsWithTop(move, scenery)) addPiece({number++, cornersOf(part), {}});
    }

    void addBox(b2Body& body, const Rect& box, const Part& part) {
        const Rect local = translated(box, -origin_);
        forEachSceneryShape(cornersOf(local), local,
                            [&](const b2PolygonShape& shape) { addFixture(body, shape, part); });
    }

    void addSides() {
        const Rect& bounds = tick_.world.settings().bounds;
        const Rect kept = grown(area_, sceneryKept);
        const auto addSide = [&](double x, double farSide, std::uint32_t number) {
            const Rect wall = rectBetween({x, kept.top}, {farSide, kept.bottom()});
            if (touches(wall, area_)) addBox(stillScenery(), wall, {&sideOfTheLevel(), number});
        };
        addSide(bounds.left, bounds.left - sceneryKept, leftSide);
        addSide(bounds.right(), bounds.right() + sceneryKept, rightSide);
    }

    void addHero(const HeroBarrier& hero) {
        addBox(addBody(b2_kinematicBody, origin_, 0, hero.travel * tick_.rate, 0), hero.box, {});
    }

    void addProp(std::size_t index) {
        const Awake& prop = props_[index];
        b2Body& body = addBody(prop.fixed ? b2_kinematicBody : b2_dynamicBody, prop.centre(), prop.state.angle,
                               prop.state.velocity, prop.state.spin);
        const b2PolygonShape shape = propShape(prop.body->box.size());
        const auto mass = static_cast<float>(std::max(leastMass_, massOf(*prop.body)) *
                                             (prop.shove && prop.shove->rammed ? ramWeight : 1));
        addFixture(body, shape, {prop.body, 0, index, mass});

        const b2MassData massData{mass, {0, 0}, mass * shape.m_vertices[0].LengthSquared() / 3};
        body.SetMassData(&massData);
        if (prop.shove) body.SetAngularDamping(shovedSpinDamping);
        bodies_.push_back(&body);
    }

    /// Walking has the strength for any one prop, and a few light ones beyond it. A pushed prop has no friction, so it
    /// is also held back here as friction would hold it.
    void push() {
        constexpr double spareStrength = 2.5;  // kg that it could lift
        const double fallGain = tick_.world.hero().gravity * seconds_;
        for (std::size_t i = 0; i < props_.size(); ++i) {
            const std::optional<Shove>& shove = props_[i].shove;
            if (!shove) continue;
            const double mass = bodies_[i]->GetMass();
            const double speed = shove->way * (toPixels(bodies_[i]->GetLinearVelocity()).x + drift_.x);
            const double drag = mass * std::min(materialOf(*props_[i].body).friction, mostFriction) * fallGain;
            const double needed = std::max(-drag, mass * (shove->speed - speed));
            const double impulse = shove->rammed ? needed : std::min(needed, (mass + spareStrength) * fallGain);
            bodies_[i]->ApplyLinearImpulseToCenter(toMetres({shove->way * impulse, 0}), true);
        }
    }

    /// Adds what changed, rather than taking Box2D's floats, so that a prop which has not moved stays put.
    void readBack(Awake& prop, const b2Body& body) const {
        PropState& state = prop.state;
        const Pose was = prop.pose();
        state.offset += toPixels(body.GetPosition() - toMetres(prop.centre() - origin_)) + drift_ * tick_.dt;
        state.angle += toDegrees(body.GetAngle() - startAngle(state.angle));
        state.velocity = toPixels(body.GetLinearVelocity()) + drift_;
        state.spin = toDegrees(body.GetAngularVelocity());
        keepBetweenSides(tick_.world.settings().bounds, was, prop);
    }

    const Tick& tick_;
    std::span<Awake> props_;
    Rect area_;
    Vec2 origin_;
    Vec2 drift_;  // px/s
    bool isAtHero_ = false;
    double leastMass_ = 0;  // kg
    int steps_ = 1;
    double seconds_ = 0;  // of a step
    double travel_ = 0;   // px by which two things can close in a step
    b2World world_;
    b2Body* still_ = nullptr;
    std::vector<b2Body*> bodies_;
    std::vector<Part> parts_;
};

/// Box2D fills a shared table when it makes its first contact, which two threads must not do at once.
void warmUpBox2d() {
    [[maybe_unused]] static const bool done = [] {
        b2World world({0, 0});
        b2BodyDef body;
        body.type = b2_dynamicBody;
        const b2PolygonShape shape = propShape({32, 32});
        for (int i = 0; i < 2; ++i) world.CreateBody(&body)->CreateFixture(&shape, 1);
        world.Step(0, 0, 0);
        return true;
    }();
}

void fallFreely(const Tick& tick, PropState& prop) {
    const Vec2 gain{0, tick.world.hero().gravity * tick.dt};
    prop.offset += (prop.velocity + gain / 2) * tick.dt;
    prop.velocity += gain;
    prop.angle += prop.spin * tick.dt;
}

/// Also widens the area by how far the scenery in it can push.
void gatherSurfaces(const Tick& tick, Rect& area, Moves& scenery) {
    gatherScenery(tick.world, tick.before, tick.state, area, scenery);
    double fastest = 0;
    for (const Move& move : scenery)
        if (move.body->isSurface()) fastest = std::max(fastest, length(move.travelOf(area.centre())));
    if (fastest > 1) {
        area = grown(area, 2 * fastest);
        gatherScenery(tick.world, tick.before, tick.state, area, scenery);
    }
    scenery.eraseIf([](const Move& move) { return !move.body->isSurface(); });
}

}  // namespace

std::vector<Pressure> simulateIsland(const Tick& tick, std::span<Awake> props, const std::optional<HeroBarrier>& hero,
                                     std::vector<ContactForce>& forces) {
    Rect area = props.front().area;
    double knock = 0;  // px that one prop may send another
    for (const Awake& prop : props) {
        area = united(area, prop.area);
        if (props.size() > 1) knock = std::max(knock, distance(prop.state.velocity, prop.state.carried) * tick.dt);
    }
    area = grown(area, knock);
    Moves scenery;
    gatherSurfaces(tick, area, scenery);

    const bool meetsHero = hero && (touches(area, hero->area()) || std::ranges::any_of(props, &Awake::runsIntoHero));
    if (props.size() == 1 && scenery.empty() && !meetsHero && !reachesASide(tick, area)) {
        fallFreely(tick, props.front().state);
        return {};
    }
    warmUpBox2d();
    return IslandWorld(tick, props, scenery, meetsHero ? hero : std::nullopt, area).run(forces);
}

}  // namespace ledge::sim
