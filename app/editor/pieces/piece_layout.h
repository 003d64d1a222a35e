#pragma once

#include <filesystem>
#include <optional>

#include "editor/commands/arrange.h"
#include "editor/pieces/piece_scale.h"
#include "editor/pieces/placing_guide.h"
#include "sim/pose.h"

namespace ledge {

/// A place that the designer has chosen.
struct Spot {
    Vec2 at = {};             // with its parent at home
    std::string parent = {};  // the platform that it is on, if any
    sim::Pose frame = {};     // where that is shown

    Vec2 shown() const { return frame.apply(at); }
};

/// What a gesture has said of where a piece goes.
struct PieceSpots {
    Spot first = {};
    std::optional<Spot> second = {};  // for a piece that stretches, the other corner of its box
};

/// The name in its file, or else that of the file.
QString titleOf(const LoadedPrefab& loaded);

/// A prefab fitted to a level, ready to be laid out as its guide says. It holds until the level or a prefab changes.
class PieceLayout {
public:
    /// `file` is as `prefabFileOf` gives it. Throws an `InputError` if it cannot be placed in that level, whose own
    /// file is `levelFile`.
    PieceLayout(const Document& document, const std::filesystem::path& file, const std::filesystem::path& levelFile,
                double gridSize);

    const PlacingGuide& guide() const { return guide_; }
    const std::string& id() const { return instance_.id; }
    /// At the level's scale, round the origin.
    const Objects& members() const { return members_; }
    /// From the first spot to the second, as it is drawn.
    Vec2 usualReach() const { return guide_.second.at * factor(); }
    /// From the first or the second spot to a point that belongs on a line of the grid.
    Vec2 gridPoint(bool ofSecond) const;

    /// The members, with the first spot as their origin.
    Objects arranged(const PieceSpots& spots) const;
    /// Adds the instance, and the clocks that it needs. Throws an `InputError` if no `set` can say where its parts go.
    Edit editToPlace(const PieceSpots& spots) const;

private:
    double factor() const { return guide_.scales ? scale_.factor() : 1; }
    Object fitted(const Object& member) const { return guide_.scales ? scale_.appliedTo(member) : member; }
    /// Whether it is that object of the prefab, or a member of that.
    bool isNamed(const Object& member, const std::string& name) const;
    bool isAmong(const Object& member, const std::vector<std::string>& names) const;
    void noteClocksOf(const Object& instance);
    Object stretched(const Object& drawn, Vec2 corner) const;
    void followSecond(Object& member, Vec2 reach) const;
    void raiseBar(Object& bar, Vec2 origin, const Spot& foot) const;

    const Document& document_;
    double gridSize_;
    PieceScale scale_;
    PlacingGuide guide_;
    QString title_;
    Object instance_;  // at the origin, with no `set`
    Objects drawn_;    // its members as the prefab has them
    Objects members_;
    std::map<std::string, CounterClock> clocks_;
};

}  // namespace ledge
