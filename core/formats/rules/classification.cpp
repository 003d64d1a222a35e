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
bool isShapedLayer(const JudgedTiles& judged) {
    std::size_t all = 0;
    std::size_t shaped = 0;
    std::size_t blocks = 0;
    for (const auto& [cell, ruling] : judged.rulings) {
        all += ruling->count;
        if (!ruling->traits.tile->shapes.empty()) shaped += ruling->count;
        if (hasBlockShape(*ruling->traits.tile)) blocks += ruling->count;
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

std::string placeOfRuling(const Ruling& ruling) {
    const std::string layer = '"' + ruling.layer->name + '"';
    return ruling.traits.isTile ? "tiles in " + layer : ruling.kind + " in " + layer;
}

/// Every rule that matches, up to the first that counts in every round.
std::vector<const Rule*> matchingRules(const Rules& rules, const Traits& traits) {
    std::vector<const Rule*> found;
    for (const Rule& rule : rules.list()) {
        if (!rule.matches(traits)) continue;
        found.push_back(&rule);
        if (rule.fallback == 0 && rule.upTo >= lastFallback) break;
    }
    return found;
}

}  // namespace

Rulings::Rulings(const Map& map, const Rules& rules, double enoughGround) : map_(map), rules_(rules) {
    for (const MapLayer& layer : map.layers) {
        layerTraits_[&layer] = traitsOf(layer);
        const auto* grid = std::get_if<TileGrid>(&layer.content);
        if (grid && !layer.pictureOnly) gatherTiles(layer, *grid);
        if (const auto* objects = std::get_if<MapObjects>(&layer.content)) gatherObjects(layer, *objects);
    }
    markFullestLayer();
    judge(enoughGround);
    nameSubjects();
}

void Rulings::gatherTiles(const MapLayer& layer, const TileGrid& grid) {
    LayerTraits& traits = layerTraits_[&layer];
    JudgedTiles judged{&layer, {}};
    forEachRun(grid, [&](const CellRun& run) {
        const MapTile& tile = tileOf(map_, run.cell);
        Ruling*& ruling = judged.rulings[run.cell & cellTileMask];
        if (!ruling) ruling = &rulings_.emplace_back(Ruling{&layer, traitsOf(tile, traits, rules_.words("type"))});
        ruling->count += run.length;
        ruling->breadth += run.length * grid.cellSize.x;
        const Vec2 corner = layer.offset + run.corner;
        if (ruling->places.size() < mostPlaces)
            ruling->places.push_back({corner.x, corner.y, run.length * grid.cellSize.x, grid.cellSize.y});
    });
    if (isShapedLayer(judged)) traits.facts.emplace_back("shaped");
    tileLayers_.push_back(std::move(judged));
}

void Rulings::gatherObjects(const MapLayer& layer, const MapObjects& objects) {
    std::unordered_map<std::string, Ruling*> alike;
    for (const MapObject& object : objects) {
        const Items likeness{object.name, object.type, static_cast<int>(object.shape),
                             static_cast<int>(object.picture & cellTileMask), object.properties};
        Ruling*& ruling = alike[toJson(likeness)];
        if (!ruling) {
            const Traits traits = traitsOf(object, map_, layerTraits_[&layer], rules_.words("type"));
            ruling = &rulings_.emplace_back(Ruling{&layer, traits, kindOfObject(object)});
        }
        ++ruling->count;
        ruling->breadth += object.box.width;
        objects_.push_back({&object, ruling});
    }
}

/// A layer with hardly a gap is a wallpaper, and one named like a backdrop is the last choice.
void Rulings::markFullestLayer() {
    LayerTraits* fullest = nullptr;
    std::pair<bool, std::size_t> best{false, 0};
    for (const JudgedTiles& judged : tileLayers_) {
        std::size_t filled = 0;
        std::size_t room = 0;
        for (const auto& entry : judged.rulings) filled += entry.second->count;
        for (const TileChunk& chunk : std::get<TileGrid>(judged.layer->content).chunks) room += chunk.cells.size();
        const bool isWallpaper = static_cast<double>(filled) > wallpaperShare * static_cast<double>(room);
        if (filled == 0 || isWallpaper || !judged.layer->visible || judged.layer->parallax != Vec2{1, 1}) continue;

        LayerTraits& traits = layerTraits_[judged.layer];
        const std::pair rank{!rules_.words("backdrop").matchesAny(traits.names), filled};
        if (rank <= best) continue;
        best = rank;
        fullest = &traits;
    }
    if (fullest) fullest->facts.emplace_back("fullest");
}

void Rulings::judge(double enoughGround) {
    std::vector<std::vector<const Rule*>> matching;
    matching.reserve(rulings_.size());
    for (const Ruling& ruling : rulings_) matching.push_back(matchingRules(rules_, ruling.traits));

    for (int round = 0; round <= lastFallback; ++round) {
        const auto counts = [&](const Rule* rule) { return rule->fallback <= round && round <= rule->upTo; };
        double ground = 0;
        for (std::size_t i = 0; i < rulings_.size(); ++i) {
            Ruling& ruling = rulings_[i];
            const auto first = std::ranges::find_if(matching[i], counts);
            ruling.rule = first == matching[i].end() ? nullptr : *first;
            ruling.role = ruling.rule ? ruling.rule->role : Role::art;
            ruling.reason = ruling.rule ? ruling.rule->why : "nothing marks it";
            if (ruling.role == Role::solid) ground += ruling.breadth;
        }
        if (ground >= enoughGround) return;
    }
}

/// A subject is a place, and also the reason where things in one place differ. The user's changes then apply.
void Rulings::nameSubjects() {
    std::map<std::string, std::set<std::string>> reasonsAt;
    for (const Ruling& ruling : rulings_) reasonsAt[placeOfRuling(ruling)].insert(ruling.reason);

    for (Ruling& ruling : rulings_) {
        const std::string place = placeOfRuling(ruling);
        const std::string exactly = place + " (" + ruling.reason + ')';
        ruling.subject = reasonsAt[place].size() > 1 ? exactly : place;

        std::optional<Role> change = rules_.changeTo(exactly);
        if (!change) change = rules_.changeTo(place);
        if (change && *change != ruling.role && (appliesToTiles(*change) || !ruling.traits.isTile)) {
            ruling.role = *change;
            ruling.reason = "your choice";
        }
        if (!ruling.traits.isTile && ruling.role == Role::art) ruling.role = Role::marker;  // which keeps its picture
    }
}

}  // namespace ledge
