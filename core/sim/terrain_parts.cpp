#include "sim/terrain_parts.h"

#include <algorithm>
#include <iterator>

#include "sim/by_id.h"
#include "sim/compile_body.h"
#include "tiles/cell_blocks.h"

namespace ledge::sim {
namespace {

constexpr int chunkSide = CellGrid::chunkSide;

CellRect chunksOf(const CellRect& cells) {
    if (cells.isEmpty()) return {};
    return cellsBetween({chunkIndexOf(cells.column), chunkIndexOf(cells.row)},
                        {chunkIndexOf(cells.endColumn() - 1), chunkIndexOf(cells.endRow() - 1)});
}

/// The parts of a terrain that just lies there need no parent, and are then as quick to pose as any ground.
Body patternFor(const Body& terrain) {
    Body part{.details = terrain.details, .name = terrain.name, .order = terrain.order};
    part.owner = terrain.id;
    if (terrain.mover || terrain.when || terrain.parent != BodyId::none) part.parent = terrain.id;
    for (const auto flag : {&Body::moves, &Body::turns, &Body::spins, &Body::followsWhile, &Body::followsTrigger})
        part.*flag = terrain.*flag;
    part.isConditional = terrain.isConditional || (terrain.mover && terrain.mover->canVanish());
    return part;
}

Role roleOf(const CellKind& kind) {
    if (kind.shape == CellShape::hazard) return Hazard{};
    if (kind.shape == CellShape::ladder) return Ladder{};
    return Solid{kind.shape == CellShape::oneWay, kind.bounce, kind.grip};
}

Shape shapeOf(const Tilemap& tilemap, const CellRect& area, const CellKind& kind) {
    const auto placed = [&](CellPlace place, Vec2 share) {
        return tilemap.cornerOf(place) + Vec2{share.x * tilemap.cell.x, share.y * tilemap.cell.y};
    };
    if (const std::optional<Rect> box = boxOf(kind))
        return rectBetween(placed(area.first(), box->topLeft()),
                           placed({area.endColumn() - 1, area.endRow() - 1}, {box->right(), box->bottom()}));
    Polygon outline = outlineOf(kind);
    for (Vec2& point : outline) point = placed(area.first(), point);
    return outline;
}

}  // namespace

struct TerrainParts::Chunk {
    std::vector<Body> parts;  // in order of id
    std::vector<Rect> boxes;  // theirs, close together in memory
};

TerrainParts::TerrainParts(const Body& terrain, bool isTurned)
    : pattern_(patternFor(terrain)),
      tilemap_(*pattern_.details->tilemap),
      reach_(terrain.reach),
      offsets_{reach_.left - terrain.box.left, reach_.top - terrain.box.top, reach_.width - terrain.box.width,
               reach_.height - terrain.box.height},
      isTurned_(isTurned),
      chunks_(chunksOf(tilemap_.cells.extent())),
      bands_(chunks_.rows) {}

TerrainParts::~TerrainParts() = default;

std::vector<Body> TerrainParts::compile(int index, int band) const {
    const CellRect& extent = tilemap_.cells.extent();
    const std::vector<CellBlock> blocks =
        blocksIn(tilemap_, intersection(extent, {index * chunkSide, band * chunkSide, chunkSide, chunkSide}));
    std::vector<Body> parts;
    parts.reserve(blocks.size());
    for (const auto& [area, value] : blocks) {
        const CellKind& kind = tilemap_.legend.kindOf(value);
        const CellPlace within = area.first() - extent.first();
        Body& part = parts.emplace_back(pattern_);
        part.id = BodyId{static_cast<std::uint64_t>(pattern_.owner) + 1 +
                         static_cast<std::uint64_t>(within.row * extent.columns + within.column)};
        compileRole(part, roleOf(kind));
        compileShape(part, shapeOf(tilemap_, area, kind));
        part.bounce = kind.bounce;  // a ladder's top has these too
        part.grip = kind.grip;
        part.reach = isTurned_ ? reach_ : swept(part.box, offsets_);
    }
    return parts;
}

const TerrainParts::Chunk& TerrainParts::chunkAt(int index, int band) const {
    std::atomic<Slot*>& slots = bands_[band - chunks_.row];
    const int column = index - chunks_.column;
    if (const Slot* made = slots.load(std::memory_order_acquire))
        if (const Chunk* chunk = made[column].load(std::memory_order_acquire)) return *chunk;

    auto chunk = std::make_unique<Chunk>(Chunk{compile(index, band), {}});
    for (const Body& part : chunk->parts) chunk->boxes.push_back(part.box);
    const std::scoped_lock lock(making_);
    if (slots.load() == nullptr) slots.store(madeBands_.emplace_back(chunks_.columns).data());
    Slot& slot = slots.load()[column];
    if (slot.load() == nullptr) slot.store(madeChunks_.emplace_back(std::move(chunk)).get());
    return *slot.load();
}

void TerrainParts::forEachAtHome(const Rect& area, Visitor visit) const {
    const CellRect chunks = chunksOf(tilemap_.cellsTouching(area));
    for (int band = chunks.row; band < chunks.endRow(); ++band) {
        for (int index = chunks.column; index < chunks.endColumn(); ++index) {
            const Chunk& chunk = chunkAt(index, band);
            for (std::size_t i = 0; i < chunk.boxes.size(); ++i)
                if (touches(chunk.boxes[i], area)) visit(chunk.parts[i]);
        }
    }
}

void TerrainParts::forEachReaching(const Rect& area, Visitor visit) const {
    const Rect back{-offsets_.right(), -offsets_.bottom(), offsets_.width, offsets_.height};
    forEachAtHome(isTurned_ ? tilemap_.bounds() : swept(area, back), [&](const Body& part) {
        if (touches(part.reach, area)) visit(part);
    });
}

bool TerrainParts::appendAll(std::vector<Body>& bodies, std::size_t most) const {
    for (int band = chunks_.row; band < chunks_.endRow(); ++band) {
        for (int index = chunks_.column; index < chunks_.endColumn(); ++index) {
            std::ranges::move(compile(index, band), std::back_inserter(bodies));
            if (bodies.size() > most) return false;
        }
    }
    return true;
}

const Body* TerrainParts::find(BodyId id) const {
    const CellRect& extent = tilemap_.cells.extent();
    const std::uint64_t number = static_cast<std::uint64_t>(id) - static_cast<std::uint64_t>(pattern_.owner) - 1;
    if (number >= static_cast<std::uint64_t>(extent.count())) return nullptr;
    const int cell = static_cast<int>(number);
    const CellPlace place = extent.first() + CellPlace{cell % extent.columns, cell / extent.columns};
    return findById(chunkAt(chunkIndexOf(place.column), chunkIndexOf(place.row)).parts, id);
}

double TerrainParts::largestDiagonal() const { return length(tilemap_.cell) * chunkSide; }

}  // namespace ledge::sim
