#include <algorithm>
#include <cmath>
#include <ledge/pose_list.h>
#include <optional>
#include <vector>

#include "api/position.h"
#include "api/state_content.h"
#include "motion/kinds/straight_run.h"

namespace ledge {
namespace {

/// Whether its pose follows from the time alone, as that of most platforms does.
bool isTimed(const sim::Body& body) {
    return body.mover && body.mover->repeats() && body.parent == sim::BodyId::none && !body.isConditional;
}

constexpr double secondsBetweenSearches = 0.1;  // for a straight run, by a body that is on none

/// All that is needed of such a body, in one array so that a pass over thousands follows no pointers.
struct TimedBody {
    Vec2 offsetAt(const Clock& clock) {
        return run.covers(clock.seconds) ? run.offsetAt(clock.seconds) : offsetOffItsRun(clock);
    }

    bool wrapsBetween(const Clock& start, const Clock& end) const {
        return !(run.covers(start.seconds) && run.covers(end.seconds)) && mover->wrapsBetween(start, end);
    }

    Vec2 offsetOffItsRun(const Clock& clock) {
        if (std::abs(clock.seconds - searchedAt) > secondsBetweenSearches) {
            searchedAt = clock.seconds;
            if (const std::optional<StraightRun> found = straightRunOf(kind, *mover, clock.seconds)) run = *found;
        }
        return mover->offsetAt(clock, {});
    }

    const Mover* mover = nullptr;
    std::string_view kind;
    std::size_t place = 0;  // in the list
    Vec2 home;
    double angle = 0;  // degrees at tick 0
    double spin = 0;   // degrees/s
    StraightRun run = {};
    double searchedAt = -1;  // s
};

}  // namespace

struct PoseList::Content {
    /// Copies of a world share their settings, and `world` keeps that address from being used again.
    bool isFor(const sim::World& other) const { return world && &world->settings() == &other.settings(); }

    void listBodiesOf(const sim::World& other) {
        *this = {.revision = revision + 1};
        other.forEachBody([&](const sim::Body& body) {
            if (body.canMove() || body.isProp() || body.isConditional) bodies.push_back(&body);
        });
        std::sort(bodies.begin(), bodies.end(), [](const sim::Body* a, const sim::Body* b) {
            return std::pair(a->order, a->id) < std::pair(b->order, b->id);
        });
        for (const sim::Body* body : bodies) {
            if (isTimed(*body))
                timed.push_back(
                    {body->mover.get(), body->kind, poses.size(), positionIn(*body, {}), body->angle, body->spin});
            else
                untimed.push_back(poses.size());
            poses.push_back({body->name});
        }
        world = other;
    }

    /// Gives the bits that `poseAny` would.
    void poseTimed(const Clock start, const Clock end, double share) {
        const bool blends = share < 1;
        const std::span<ObjectPose> listed = poses;
        for (TimedBody& body : timed) {
            Vec2 offset = body.offsetAt(end);
            double angle = body.angle + body.spin * end.seconds;
            if (blends && !body.wrapsBetween(start, end)) {
                const double angleBefore = body.angle + body.spin * start.seconds;
                offset = lerp(body.offsetAt(start), offset, share);
                angle = lerp(angleBefore, angle, share);
            }
            ObjectPose& pose = listed[body.place];
            pose.position = body.home + offset;
            pose.angle = angle;
            pose.present = true;
        }
    }

    void poseAny(std::size_t place, const State::Content& play, double share) {
        const sim::Body& body = *bodies[place];
        const sim::Pose pose = sim::poseBetween(play.world, play.before, play.state, body, share);
        poses[place] = {body.name, positionIn(body, pose), pose.angle, pose.present};
    }

    std::uint64_t revision = 0;
    std::optional<sim::World> world = {};
    std::vector<const sim::Body*> bodies = {};
    std::vector<ObjectPose> poses = {};  // of those
    std::vector<TimedBody> timed = {};
    std::vector<std::size_t> untimed = {};  // places in the list
};

PoseList::PoseList() : content_(std::make_unique<Content>()) {}
PoseList::PoseList(PoseList&& other) noexcept = default;
PoseList& PoseList::operator=(PoseList&& other) noexcept = default;
PoseList::~PoseList() = default;

std::span<const ObjectPose> PoseList::of(const State& state, double share) {
    const State::Content& play = *state.content_;
    Content& list = *content_;
    if (!list.isFor(play.world)) list.listBodiesOf(play.world);

    list.poseTimed(sim::clockOf(play.world, play.before), sim::clockOf(play.world, play.state), share);
    for (const std::size_t place : list.untimed) list.poseAny(place, play, share);
    if (play.state.hasRemovals) {
        for (const TimedBody& body : list.timed) {
            const sim::BodyId id = list.bodies[body.place]->id;
            if (play.state.gone.contains(id) || play.before.gone.contains(id)) list.poseAny(body.place, play, share);
        }
    }
    return list.poses;
}

std::uint64_t PoseList::revision() const { return content_->revision; }

}  // namespace ledge
