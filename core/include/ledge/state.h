#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <ledge/object_view.h>
#include <ledge/play.h>
#include <ledge/world.h>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

/// The hero at one tick.
struct HeroView {
    Vec2 position;  ///< The middle of its feet.
    Vec2 velocity;  ///< px/s in level coordinates, so a still rider has that of its platform.
    Rect box;
    HeroState state = HeroState::idle;
    bool facesRight = true;
    std::string_view on;  ///< The id of what it stands on or climbs; empty in the air.
};

/// Something that happened during a step.
struct Event {
    EventType type = EventType::jumped;
    std::string_view object;  ///< The id of what was entered, landed on, stomped or broken, or of the killer.
    DeathCause cause = DeathCause::none;
};

/// Where a ray first meets an object.
struct RayHit {
    ObjectView object;
    Vec2 point;
    Vec2 normal;  ///< Of length 1, out of the face that was met; 0 if the ray starts inside.
};

/// Everything that play changes. It is a value: keep a copy to go back, or step a copy to look ahead. The same level
/// and the same calls always give the same states. A state that was moved from may only be assigned to.
class State {
public:
    /// Tick 0. The state keeps its world alive.
    explicit State(const World& world);
    State(const State& other);
    State(State&& other) noexcept;
    State& operator=(const State& other);
    State& operator=(State&& other) noexcept;
    ~State();

    /// Plays one tick. Once the level is finished the hero rests and the platforms go on.
    void step(Buttons buttons);

    std::int64_t tick() const;
    int deaths() const;
    bool isFinished() const;
    /// The value of a counter or a clock; 0 for a name that the level does not use.
    std::int64_t counter(std::string_view name) const;
    HeroView hero() const;
    /// The hero as it is to be drawn `share` of the way from the tick before, 0, to this one, 1. A leap is not blended.
    HeroView blendedHero(double share) const;
    /// Those of the last step, and of a `kill` since.
    std::vector<Event> events() const;

    /// The objects that are present and whose bounds touch the area, from back to front.
    std::vector<ObjectView> objectsIn(const Rect& area) const;
    /// The same, with each terrain as the solids, hazards and ladders that its cells make. They have its id, and are
    /// what a ray hits.
    std::vector<ObjectView> shapesIn(const Rect& area) const;
    /// Present or not; none if the level has no such id.
    std::optional<ObjectView> find(std::string_view id) const;

    /// The first surface on the line between two points. One that is one-way counts only from above. Throws
    /// `std::invalid_argument` for a point that `teleport` would refuse.
    std::optional<RayHit> castRay(Vec2 from, Vec2 to) const;
    /// The same among whichever objects are `wanted`, such as enemies for a shot.
    std::optional<RayHit> castRay(Vec2 from, Vec2 to, const std::function<bool(const ObjectView&)>& wanted) const;
    /// Whether the object moves to the right, or last did. True for an id that names nothing.
    bool facesRight(std::string_view id) const;
    /// Whether `up` would now climb a ladder or go through a portal. Elsewhere a game may let its key jump.
    bool upHasUse() const;

    /// Covers the whole state, as `ledge run` prints it. Hashes compare within one release.
    std::string hash() const;

    /// The whole state as bytes, for a saved game or another machine.
    std::vector<std::byte> save() const;
    /// The state that those bytes hold, which plays on exactly as the original would. Throws an `Error` if they are
    /// damaged, or were saved for another level or by another release. It cannot tell bytes forged on purpose.
    static State restore(const World& world, std::span<const std::byte> bytes);

    // For a game's own springs, doors and enemies, between steps. The first two throw `std::invalid_argument` for a
    // number that is not finite, or is past the limits of a level: 100,000 px/s and 10,000,000 px.

    /// Throws the hero into the air at that velocity, px/s.
    void launch(Vec2 velocity);
    /// Puts the hero's feet there, at rest. It is lifted out of a solid.
    void teleport(Vec2 position);
    /// The hero dies as by a hazard, and respawns as usual.
    void kill();

    // These throw `std::invalid_argument` for what they cannot do, and then change nothing.

    /// The object is gone with its children, like a collected pickup: a checkpoint saves that, and a respawn from
    /// before brings it back.
    void remove(std::string_view id);
    /// Any name but a clock's, from 0 to 1,000,000,000. Conditions follow on the next step.
    void setCounter(std::string_view name, std::int64_t value);
    /// Sets off an object whose motion waits for the hero or a switch, as if it had been boarded or switched.
    void trigger(std::string_view id);

    /// Plays on in an edited version of the level. The clock, the counters and what is gone stay. A rider stays on its
    /// platform, and the hero is lifted out of anything new. Views and events from before may no longer be used.
    void swapLevel(const World& edited);

private:
    friend class FollowCamera;
    friend class FrameList;
    friend class Game;
    friend class PoseList;
    friend class SpriteArt;
    struct Content;
    ObjectView viewOf(const sim::Body& body) const;
    std::vector<ObjectView> viewsIn(const Rect& area, bool takesTerrainsApart) const;

    std::unique_ptr<Content> content_;
};

}  // namespace ledge
