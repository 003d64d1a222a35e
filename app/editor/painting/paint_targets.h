#pragma once

#include "editor/editing/edit_context.h"
#include "editor/painting/paint_state.h"
#include "view/paint/image_cache.h"

namespace ledge {

/// The terrain that a stroke would change.
struct PaintTarget {
    Object terrain;
    sim::Pose pose = {};  // as it is seen now
    bool isNew = false;   // it is not in the level yet, and has no cells

    const Tilemap& tilemap() const { return *terrain.tilemap(); }
    CellPlace placeAt(Vec2 seen) const { return tilemap().placeAt(pose.undo(seen)); }
};

/// Decides which terrain that is. Hidden and locked ones are left alone.
class PaintTargets {
public:
    PaintTargets(const EditContext& context, const PaintState& state, ImageCache& images)
        : context_(context), state_(state), images_(images) {}

    /// For what the palette says, at that point of the level.
    PaintTarget at(Vec2 point) const;
    /// On the ground layer: the chosen terrain, else one with a cell at or beside the point, else the level's main one.
    /// A terrain whose cells would distort the brush's art is passed over.
    PaintTarget groundAt(Vec2 point) const;
    /// The terrain on that layer that is attached to the ground, or a new one that would be.
    PaintTarget layerOver(const PaintTarget& ground, TerrainLayer layer) const;
    /// The same, but always a new one.
    PaintTarget newLayerOver(const PaintTarget& ground, TerrainLayer layer) const;

    /// The terrain that has a cell at the point: the chosen one, else one on that layer, else the foremost.
    std::optional<PaintTarget> seenAt(Vec2 point, std::optional<TerrainLayer> likeliest) const;
    /// A terrain of the palette's layer that has cells in that area of the level; `likeliest` if it has.
    std::optional<PaintTarget> seenIn(const Rect& area, const PaintTarget& likeliest) const;

    /// The terrain, and then those whose cells go with its own: those attached to it that lie on its grid and, if it is
    /// still ground, the still ones on its grid that are not behind it.
    std::vector<const Object*> familyOf(const Object& terrain) const;

    PaintTarget of(const Object& terrain) const;

private:
    /// The chosen one if there is one, and otherwise all, the likeliest first.
    std::vector<const Object*> candidates() const;
    bool isOpen(const Object& terrain) const;
    bool suitsBrush(const Tilemap& tilemap) const;
    /// px of the brush's art; none for a built-in material, which suits any cell.
    std::optional<Vec2> brushTileSize() const;
    PaintTarget newTerrain(TerrainLayer layer) const;

    const EditContext& context_;
    const PaintState& state_;
    ImageCache& images_;
};

/// Lengthens the rows of a new terrain to the level's left edge, so that later strokes seldom change every row.
void startAtLeftEdge(Tilemap& tilemap, const Rect& levelBounds);

}  // namespace ledge
