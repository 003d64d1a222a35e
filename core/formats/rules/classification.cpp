#include "formats/rules/classification.h"

#include <algorithm>

#include "fields/json.h"
#include "formats/map/cell_runs.h"

namespace ledge {
namespace {

constexpr std::size_t mostPlaces = 4096;
constexpr double blockShare = 0.97;     // of a tile that a shape covers to fill it
constexpr double wallpaperShare = 0.9;  // of its cells that a layer fills

bool hasBlockShape(const MapTile& tile) {
    return std::ranges::any_of(tile.shapes, [&](const MapObject& shape) {
        const double area =
            shape.points.empty() ? shape.box.width * shape.box.height : std::abs(signedArea(shape.points));
        return area >= blockShare * tile.picture.crop.width * tile.picture.crop.height;
    });
}

/// Whether the tiles with no collision shape are meant to be passable: so they are if most others have one, or if
/// even plain blocks were given one.
bool isShapedLayer(const ClassifiedTiles& classified) {
    std::size_t all = 0;
    std::size_t shaped = 0;
    std::size_t blocks = 0;
    for (const auto& [cell, group] : classified.groups) {
        all += group->count;
        if (!group->traits.tile->shapes.empty()) shaped += group->count;
        if (hasBlockShape(*group->traits.tile)) blocks += group->count;
    }
    return 2 * shaped > all || 8 * blocks > all;
}

/// Its class, or else its name without a number at the end.
std::string kindOfObject(const MapObject& object) {
    if (!object.type.empty()) return '"' + object.type + '"';
    const std::string name = object.name.substr(0, object.name.find_last_not_of("0123456789 _-#") + 1);
    if (!name.empty()) return '"' + name + '"';
    return object.picture != 0 ? "pictures" : "shapes";
}

std::string placeOfGroup(const ClassifiedGroup& group) {
    const std::string layer = '"' + group.layer->name + '"';
    return group.traits.isTile ? "tiles in " + layer : group.kind + " in " + layer;
}

/// Every rule that matches, up to the first that counts in every round.
std::vector<const Rule*> matchingRules(const Rules& rules, const Traits& traits, int levelVersion) {
    std::vector<const Rule*> found;
    for (const Rule& rule : rules.list()) {
        if (rule.since > levelVersion || !rule.matches(traits)) continue;
        found.push_back(&rule);
        if (rule.fallback == 0 && rule.upTo >= lastFallback) break;
    }
    return found;
}

}  // namespace

Classification::Classification(const Map& map, const Rules& rules, double enoughGround, int levelVersion)
    : map_(map), rules_(rules), levelVersion_(levelVersion) {
    for (const MapLayer& layer : map.layers) {
        layerTraits_[&layer] = traitsOf(layer);
        const auto* grid = std::get_if<TileGrid>(&layer.content);
        if (grid && !layer.pictureOnly) gatherTiles(layer, *grid);
        if (const auto* objects = std::get_if<MapObjects>(&layer.content)) gatherObjects(layer, *objects);
    }
    markFullestLayer();
    applyRules(enoughGround);
    nameSubjects();
}

const ClassifiedTiles* Classification::tilesOf(const MapLayer& layer) const {
    const auto found = std::ranges::find(tileLayers_, &layer, &ClassifiedTiles::layer);
    return found == tileLayers_.end() ? nullptr : &*found;
}

void Classification::gatherTiles(const MapLayer& layer, const TileGrid& grid) {
    LayerTraits& traits = layerTraits_[&layer];
    ClassifiedTiles classified{&layer, {}};
    forEachRun(grid, [&](const CellRun& run) {
        const MapTile& tile = tileOf(map_, run.cell);
        ClassifiedGroup*& group = classified.groups[run.cell & cellTileMask];
        if (!group)
            group = &groups_.emplace_back(ClassifiedGroup{&layer, traitsOf(tile, traits, rules_.words("type"))});
        group->count += run.length;
        group->breadth += run.length * grid.cellSize.x;
        const Vec2 corner = layer.offset + run.corner;
        if (group->places.size() < mostPlaces)
            group->places.push_back({corner.x, corner.y, run.length * grid.cellSize.x, grid.cellSize.y});
    });
    if (isShapedLayer(classified)) traits.facts.emplace_back("shaped");
    tileLayers_.push_back(std::move(classified));
}

void Classification::gatherObjects(const MapLayer& layer, const MapObjects& objects) {
    std::unordered_map<std::string, ClassifiedGroup*> alike;
    for (const MapObject& object : objects) {
        const Items likeness{object.name, object.type, static_cast<int>(object.shape),
                             static_cast<int>(object.picture & cellTileMask), object.properties};
        ClassifiedGroup*& group = alike[toJson(likeness)];
        if (!group) {
            const Traits traits = traitsOf(object, map_, layerTraits_[&layer], rules_.words("type"));
            group = &groups_.emplace_back(ClassifiedGroup{&layer, traits, kindOfObject(object)});
        }
        ++group->count;
        group->breadth += object.box.width;
        objects_.push_back({&object, group});
    }
}

/// A layer with hardly a gap is a wallpaper, and one named like a backdrop is the last choice.
void Classification::markFullestLayer() {
    LayerTraits* fullest = nullptr;
    std::pair<bool, std::size_t> best{false, 0};
    for (const ClassifiedTiles& classified : tileLayers_) {
        std::size_t filled = 0;
        std::size_t room = 0;
        for (const auto& entry : classified.groups) filled += entry.second->count;
        for (const TileChunk& chunk : std::get<TileGrid>(classified.layer->content).chunks) room += chunk.cells.size();
        const bool isWallpaper = static_cast<double>(filled) > wallpaperShare * static_cast<double>(room);
        if (filled == 0 || isWallpaper || !classified.layer->visible || classified.layer->parallax != Vec2{1, 1})
            continue;

        LayerTraits& traits = layerTraits_[classified.layer];
        const std::pair rank{!rules_.words("backdrop").matchesAny(traits.names), filled};
        if (rank <= best) continue;
        best = rank;
        fullest = &traits;
    }
    if (fullest) fullest->facts.emplace_back("fullest");
}

void Classification::applyRules(double enoughGround) {
    std::vector<std::vector<const Rule*>> matching;
    matching.reserve(groups_.size());
    for (const ClassifiedGroup& group : groups_) matching.push_back(matchingRules(rules_, group.traits, levelVersion_));

    for (int round = 0; round <= lastFallback; ++round) {
        const auto counts = [&](const Rule* rule) { return rule->fallback <= round && round <= rule->upTo; };
        double ground = 0;
        for (std::size_t i = 0; i < groups_.size(); ++i) {
            ClassifiedGroup& group = groups_[i];
            const auto first = std::ranges::find_if(matching[i], counts);
            group.rule = first == matching[i].end() ? nullptr : *first;
            group.role = group.rule ? group.rule->role : MapRole::art;
            group.reason = group.rule ? group.rule->why : "nothing marks it";
            if (group.role == MapRole::solid) ground += group.breadth;
        }
        if (ground >= enoughGround) return;
    }
}

/// A subject is a place, and also the reason where things in one place differ. The user's changes then apply.
void Classification::nameSubjects() {
    std::map<std::string, std::set<std::string>> reasonsAt;
    for (const ClassifiedGroup& group : groups_) reasonsAt[placeOfGroup(group)].insert(group.reason);

    for (ClassifiedGroup& group : groups_) {
        const std::string place = placeOfGroup(group);
        const std::string exactly = place + " (" + group.reason + ')';
        group.subject = reasonsAt[place].size() > 1 ? exactly : place;

        std::optional<MapRole> change = rules_.changeTo(exactly);
        if (!change) change = rules_.changeTo(place);
        if (change && *change != group.role && (appliesToTiles(*change) || !group.traits.isTile)) {
            group.role = *change;
            group.reason = "your choice";
        }
        if (!group.traits.isTile && group.role == MapRole::art)
            group.role = MapRole::marker;  // which keeps its picture
        if (group.role == MapRole::ladder && levelVersion_ < 2) group.role = MapRole::marker;
    }
}

}  // namespace ledge
