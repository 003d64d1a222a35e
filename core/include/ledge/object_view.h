#pragma once

#include <ledge/geometry.h>
#include <ledge/look.h>
#include <ledge/play.h>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

namespace sim {
struct Body;
struct Pose;
struct Move;
}  // namespace sim

/// An object as it was at the tick on which it was asked for. It is valid while a copy of its `World`, or a `State`
/// of that, exists; so are the texts that it returns.
class ObjectView {
public:
    std::string_view id() const;
    ObjectType type() const;
    /// Its `type` as a level file gives it, such as "enemy".
    std::string_view role() const;
    /// The settings of that role as a JSON object, with their defaults: a pickup's `counter`, a door's `lock`.
    std::string roleJson() const;
    /// Whether the hero can stand on it.
    bool isSurface() const;
    /// Whether the hero dies of touching it, other than by a stomp.
    bool isDeadly() const;
    const Look& look() const;
    /// The same as a JSON object, with the keys of a level file and their defaults.
    std::string lookJson() const;
    /// A marker's.
    std::string_view text() const;

    /// The middle of a platform's top edge as it would lie unturned, or the centre of any other object.
    Vec2 position() const;
    /// Its shape unturned. To draw it, turn this by `angle` about its own centre.
    Rect box() const;
    /// Degrees.
    double angle() const { return angle_; }
    /// How fast its `position` moved over the last step, px/s. A leap, such as a wrap or a respawn, counts as no
    /// motion.
    Vec2 velocity() const { return velocity_; }
    /// How fast it turned clockwise over the last step, degrees/s.
    double spin() const { return spin_; }
    /// The corners of its shape, moved and turned. A marker with no size has one.
    std::vector<Vec2> outline() const;
    /// False while it or an ancestor has vanished, is gone, or waits for its `when` to hold.
    bool isPresent() const { return present_; }
    /// The object as it is to be drawn `share` of the way from the tick before, 0, to this one, 1. A leap is not
    /// blended.
    ObjectView blended(double share) const;

    // Each of these gives one of its `properties`, if that is there and of that type.
    std::optional<bool> flagProperty(std::string_view key) const;
    std::optional<double> numberProperty(std::string_view key) const;
    std::optional<std::string_view> textProperty(std::string_view key) const;
    /// All of its `properties` as a JSON object, for those that are nested.
    std::string propertiesJson() const;

private:
    friend class State;
    friend class TerrainArt;
    ObjectView(const sim::Move& move, int tickRate);
    sim::Pose pose() const;

    const sim::Body* body_;
    Vec2 pivot_;
    Vec2 offset_;
    double angle_;
    bool present_;
    Vec2 velocity_;
    double spin_;
    Vec2 offsetBefore_;
    double angleBefore_;
};

}  // namespace ledge
