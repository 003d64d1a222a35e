#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

#include "geometry/function_ref.h"
#include "sim/body.h"

namespace ledge::sim {

/// A terrain's cells as ordinary solids, hazards and ladders, so that they play exactly as those do.
///
/// Each chunk's parts are made when they are first asked for, and kept. So an edit costs nothing for the chunks that
/// nothing comes near. Any thread may ask.
class TerrainParts {
public:
    using Visitor = FunctionRef<void(const Body&)>;

    /// `isTurned` says that an ancestor may turn it.
    TerrainParts(const Body& terrain, bool isTurned);
    ~TerrainParts();

    /// Visits those whose box touches the area, with the terrain at home.
    void forEachAtHome(const Rect& area, Visitor visit) const;
    /// Visits those whose `reach` touches the area.
    void forEachReaching(const Rect& area, Visitor visit) const;
    /// Adds copies of them all, without keeping them. It stops, and returns false, once `bodies` has more than `most`.
    bool appendAll(std::vector<Body>& bodies, std::size_t most) const;

    /// A part's id is the terrain's, plus 1, plus the number of its first cell. Null if no part has that id.
    const Body* find(BodyId id) const;

    /// px. No part is wider than this, however it is turned.
    double largestDiagonal() const;

private:
    struct Chunk;
    using Slot = std::atomic<const Chunk*>;

    const Chunk& chunkAt(int index, int band) const;
    std::vector<Body> compile(int index, int band) const;

    Body pattern_;  // what all the parts have in common
    const Tilemap& tilemap_;
    Rect reach_;    // the terrain's
    Rect offsets_;  // from home, that its motions and its ancestors' may give it
    bool isTurned_;
    CellRect chunks_;  // the numbers of those in the extent

    mutable std::mutex making_;
    mutable std::vector<std::atomic<Slot*>> bands_;
    mutable std::vector<std::vector<Slot>> madeBands_;
    mutable std::vector<std::unique_ptr<const Chunk>> madeChunks_;
};

}  // namespace ledge::sim
