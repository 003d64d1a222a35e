#include "formats/rules/verdicts.h"

#include <algorithm>

#include "fields/json.h"
#include "formats/map/cell_runs.h"

namespace ledge {
namespace {

constexpr std::size_t mostPlaces = 4096;
constexpr double blockShare = 0.9;  // of a tile that a shape covers, or of a layer that tiles do, to fill it

bool hasBlockShape(const MapTile& tile) {
    return std::ranges::any_of(tile.shapes, [&](const MapObject& shape) {
        const double area =
            shape.points.empty() ? shape.box.width * shape.box.height : std::abs(signedArea(shape.points));
        return area >= blockShare * tile.picture.crop.width * tile.picture.crop.height;
    });
}

/// Its class, or else its name without a number at the end.
std::string kindOfObject(const MapObject& object) {
    if (!object.type.empty()) return '"' + object.type + '"';
    const std::string name = object.name.substr(0, object.name.find_last_not_of("0123456789 _-#") + 1);
    if (!name.empty()) return '"' + name + '"';
    return object.picture != 0 ? "pictures" : "shapes";
}

std::string placeOfVerdict(const Verdict& verdict) {
    const std::string layer = '"' + verdict.layer->name + '"';
    return verdict.traits.isTile ? "tiles in " + layer : verdict.kind + " in " + layer;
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

Verdicts::Verdicts(const Map& map, const Rules& rules, double enoughGround) : map_(map), rules_(rules) {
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

void Verdicts::gatherTiles(const MapLayer& layer, const TileGrid& grid) {
    LayerTraits& traits = layerTraits_[&layer];
    JudgedTiles judged{&layer, {}};
    bool hasBlock = false;
    std::ptrdiff_t shapedLead = 0;  // cells with a shape, less those without
    forEachRun(grid, [&](const CellRun& run) {
        const MapTile& tile = tileOf(map_, run.cell);
        Verdict*& verdict = judged.verdicts[run.cell & cellTileMask];
        if (!verdict) {
            verdict = &verdicts_.emplace_back(Verdict{&layer, traitsOf(tile, traits, rules_.words("type"))});
            hasBlock = hasBlock || hasBlockShape(tile);
        }
        verdict->count += run.length;
        verdict->breadth += run.length * grid.cellSize.x;
        const Vec2 corner = layer.offset + run.corner;
        if (verdict->places.size() < mostPlaces)
            verdict->places.push_back({corner.x, corner.y, run.length * grid.cellSize.x, grid.cellSize.y});
        shapedLead += tile.shapes.empty() ? -run.length : run.length;
    });
    // Whoever draws a shape even on plain blocks means the tiles without one to be passable.
    if (hasBlock || shapedLead > 0) traits.facts.emplace_back("shaped");
    tileLayers_.push_back(std::move(judged));
}

void Verdicts::gatherObjects(const MapLayer& layer, const MapObjects& objects) {
    std::unordered_map<std::string, Verdict*> alike;
    for (const MapObject& object : objects) {
        const Items likeness{object.name, object.type, static_cast<int>(object.shape),
                             static_cast<int>(object.picture & cellTileMask), object.properties};
        Verdict*& verdict = alike[toJson(likeness)];
        if (!verdict) {
            const Traits traits = traitsOf(object, map_, layerTraits_[&layer], rules_.words("type"));
            verdict = &verdicts_.emplace_back(Verdict{&layer, traits, kindOfObject(object)});
        }
        ++verdict->count;
        verdict->breadth += object.box.width;
        objects_.push_back({&object, verdict});
    }
}

/// A layer with hardly a gap is a wallpaper, and one named like a backdrop is the last choice.
void Verdicts::markFullestLayer() {
    LayerTraits* fullest = nullptr;
    std::pair<bool, std::size_t> best{false, 0};
    for (const JudgedTiles& judged : tileLayers_) {
        std::size_t filled = 0;
        std::size_t room = 0;
        for (const auto& entry : judged.verdicts) filled += entry.second->count;
        for (const TileChunk& chunk : std::get<TileGrid>(judged.layer->content).chunks) room += chunk.cells.size();
        const bool isWallpaper = static_cast<double>(filled) > blockShare * static_cast<double>(room);
        if (filled == 0 || isWallpaper || !judged.layer->visible || judged.layer->parallax != Vec2{1, 1}) continue;

        LayerTraits& traits = layerTraits_[judged.layer];
        const std::pair rank{!rules_.words("backdrop").matchesAny(traits.names), filled};
        if (rank <= best) continue;
        best = rank;
        fullest = &traits;
    }
    if (fullest) fullest->facts.emplace_back("fullest");
}

void Verdicts::judge(double enoughGround) {
    std::vector<std::vector<const Rule*>> matching;
    matching.reserve(verdicts_.size());
    for (const Verdict& verdict : verdicts_) matching.push_back(matchingRules(rules_, verdict.traits));

    for (int round = 0; round <= lastFallback; ++round) {
        const auto counts = [&](const Rule* rule) { return rule->fallback <= round && round <= rule->upTo; };
        double ground = 0;
        for (std::size_t i = 0; i < verdicts_.size(); ++i) {
            Verdict& verdict = verdicts_[i];
            const auto first = std::ranges::find_if(matching[i], counts);
            verdict.rule = first == matching[i].end() ? nullptr : *first;
            verdict.role = verdict.rule ? verdict.rule->role : Role::art;
            verdict.reason = verdict.rule ? verdict.rule->why : "nothing marks it";
            if (verdict.role == Role::solid) ground += verdict.breadth;
        }
        if (ground >= enoughGround) return;
    }
}

/// A subject is a place, and also the reason where things in one place differ. The user's changes then apply.
void Verdicts::nameSubjects() {
    std::map<std::string, std::set<std::string>> reasonsAt;
    for (const Verdict& verdict : verdicts_) reasonsAt[placeOfVerdict(verdict)].insert(verdict.reason);

    for (Verdict& verdict : verdicts_) {
        const std::string place = placeOfVerdict(verdict);
        const std::string exactly = place + " (" + verdict.reason + ')';
        verdict.subject = reasonsAt[place].size() > 1 ? exactly : place;

        std::optional<Role> change = rules_.changeTo(exactly);
        if (!change) change = rules_.changeTo(place);
        if (change && *change != verdict.role && (appliesToTiles(*change) || !verdict.traits.isTile)) {
            verdict.role = *change;
            verdict.reason = "your choice";
        }
        if (!verdict.traits.isTile && verdict.role == Role::art)
            verdict.role = Role::marker;  // which keeps its picture
    }
}

}  // namespace ledge
