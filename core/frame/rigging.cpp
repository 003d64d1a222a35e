#include "frame/rigging.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "frame/colors.h"
#include "geometry/rotation.h"
#include "sim/pose.h"

namespace ledge {
namespace {

constexpr double ropeWidth = 2;       // px
constexpr double wheelRadius = 10;    // px
constexpr double highestWheel = 512;  // px above the home of the higher side of a pulley
constexpr double pulleyReach = 2048;  // px from both of its sides, beyond which a pulley's rope is not drawn
constexpr Color ropeColor{0xd8, 0xc4, 0x9a};

/// Lists the rigging of one body, in level coordinates.
struct Rigger {
    const sim::Body& body;
    SceneVisitor visit;

    void add(const SceneContent& content) const { visit({content, DrawSubject::rigging, &body}); }

    /// A dark casing shows it against a pale sky.
    void addRopes(std::span<const Vec2> ends, Color color) const {
        add(LineItem{ends, colors::shaded(color, 0.75), 1.7 * ropeWidth, LineForm::pairs});
        add(LineItem{ends, color, 0.8 * ropeWidth, LineForm::pairs});
    }

    /// The rim lies half inside the radius and half outside.
    void addDisc(Vec2 centre, double radius, Color color, Color rim, double rimWidth) const {
        for (const auto& [shade, reach] :
             {std::pair(rim, radius + rimWidth / 2), std::pair(color, radius - rimWidth / 2)})
            add(ShapeItem{.box = rectAround(centre, Vec2{2, 2} * reach), .color = shade, .radius = reach});
    }

    /// `turn` is in radians.
    void addWheel(Vec2 hub, double turn) const {
        constexpr double rimWidth = wheelRadius / 6;
        addDisc(hub, wheelRadius, colors::stillPlatform, colors::ink, rimWidth);
        const Vec2 spoke = Rotation::ofDegrees(toDegrees(turn)).apply({wheelRadius, 0});
        const Vec2 across{-spoke.y, spoke.x};
        const std::array ends{hub - spoke, hub + spoke, hub - across, hub + across};
        add(LineItem{ends, colors::ink, rimWidth, LineForm::pairs});
    }
};

struct PulleySide {
    Vec2 anchor;       // where it is now
    double sunk = 0;   // px below its home
    double depth = 0;  // px that it may sink, within the level
};

PulleySide pulleySideOf(const Frame& frame, const sim::Body& body) {
    const sim::Pose pose = sim::poseBetween(frame.world, frame.before, frame.after, body, frame.share);
    const auto sunkIn = [&](const sim::State& state) {
        return body.mover->offsetAt({}, sim::progressOf(state, body.id)).y;
    };
    return {pose.apply(body.position), lerp(sunkIn(frame.before), sunkIn(frame.after), frame.share),
            body.mover->track().back().y};
}

/// The wheels are clear of a hero on either side at its highest, as far as the level has room for that.
void listPulley(const Rigger& rigger, const Frame& frame, PulleySide left, PulleySide right) {
    if (left.anchor.x > right.anchor.x) std::swap(left, right);
    const LevelSettings& settings = frame.world.settings();
    const double leftHome = left.anchor.y - left.sunk;
    const double rightHome = right.anchor.y - right.sunk;
    const double wanted =
        std::min(leftHome - right.depth, rightHome - left.depth) - settings.hero.size.y - 2 * wheelRadius;
    const double allowed =
        std::max(std::min(leftHome, rightHome) - highestWheel, settings.bounds.top + 2 * wheelRadius);
    const double y = std::min(std::max(wanted, allowed), std::min(left.anchor.y, right.anchor.y) - 2 * wheelRadius);

    const Vec2 leftWheel{left.anchor.x + wheelRadius, y};
    const Vec2 rightWheel{right.anchor.x - wheelRadius, y};
    const Vec2 over{0, -wheelRadius};
    rigger.addRopes(std::array{left.anchor, Vec2{left.anchor.x, y}, leftWheel + over, rightWheel + over, right.anchor,
                               Vec2{right.anchor.x, y}},
                    ropeColor);
    for (const Vec2 wheel : {leftWheel, rightWheel}) rigger.addWheel(wheel, right.sunk / wheelRadius);
}

}  // namespace

void listRope(const sim::Body& body, Vec2 pivot, Vec2 anchor, Color color, SceneVisitor visit) {
    constexpr double knobRadius = 1.5 * ropeWidth;
    const Rigger rigger{body, visit};
    rigger.addRopes(std::array{pivot, anchor}, color);
    rigger.addDisc(pivot, knobRadius, color, colors::shaded(color, 0.75), knobRadius / 3);
}

void listFulcrum(const sim::Body& seesaw, Vec2 centre, Color color, SceneVisitor visit) {
    const Vec2 size = seesaw.box.size();
    const double height = size.y / 2 + std::clamp(size.x / 7, 4.0, std::max(32.0, 2 * size.y));
    const std::array corners{centre, centre + Vec2{0.55, 1} * height, centre + Vec2{-0.55, 1} * height};
    const Rigger rigger{seesaw, visit};
    rigger.add(ShapeItem{boundsOf(corners), colors::shaded(color, 0.3), corners});
    rigger.add(LineItem{corners, colors::shaded(color, 0.75), height / 20, LineForm::closed});
}

void listPulleys(const Frame& frame, const SceneView& view, FunctionRef<bool(const sim::Body&)> isShown,
                 SceneVisitor visit) {
    const sim::World& world = frame.world;
    if (!world.weighsLoads() || wheelRadius * view.scale < 2) return;
    std::vector<const sim::Body*> pulleys;  // each once, as its side with the lower id, and in that order
    sim::forEachSceneryBodyIn(world, frame.after, grown(view.visible, pulleyReach), [&](const sim::Body& body) {
        const sim::Body* partner = body.isTriggered() ? world.partnerOf(body) : nullptr;
        if (partner == nullptr) return;
        const sim::Body* side = body.id < partner->id ? &body : partner;
        const auto place = std::ranges::lower_bound(pulleys, side->id, {}, &sim::Body::id);
        if (place == pulleys.end() || (*place)->id != side->id) pulleys.insert(place, side);
    });
    for (const sim::Body* one : pulleys) {
        const sim::Body& other = *world.partnerOf(*one);
        if (!isShown(*one) || !isShown(other)) continue;
        const PulleySide first = pulleySideOf(frame, *one);
        const PulleySide second = pulleySideOf(frame, other);
        const Rect ropes = swept(rectBetween(first.anchor, second.anchor),
                                 {0, -highestWheel - std::abs(first.sunk), 0, highestWheel + std::abs(first.sunk)});
        if (touches(grown(ropes, 3 * wheelRadius), view.visible)) listPulley({*one, visit}, frame, first, second);
    }
}

}  // namespace ledge
