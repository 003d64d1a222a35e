#pragma once

#include <deque>
#include <unordered_map>

#include "formats/rules/rules.h"

namespace ledge {

/// All the tiles of one kind in a layer, or objects that are alike, with the role that the rules give them.
struct ClassifiedGroup {
    const MapLayer* layer = nullptr;
    Traits traits = {};
    std::string kind = {};  // what its objects are called; empty for tiles
    std::size_t count = 0;
    double breadth = 0;  // px, of them all side by side
    MapRole role = MapRole::art;
    const Rule* rule = nullptr;  // null if none matches
    std::string subject = {};    // as the report names it
    std::string reason = {};
    std::vector<Rect> places = {};  // of its tiles, up to a point
};

struct ClassifiedObject {
    const MapObject* object;
    const ClassifiedGroup* group;
};

struct ClassifiedTiles {
    const MapLayer* layer;
    std::unordered_map<Cell, ClassifiedGroup*> groups;  // by the cell without its flips
};

/// The rules applied to a map. Ground is looked for in rounds, each of which lets in more doubtful rules, until
/// there are `enoughGround` px of it.
class Classification {
public:
    Classification(const Map& map, const Rules& rules, double enoughGround, int levelVersion);
    Classification(const Classification&) = delete;
    Classification& operator=(const Classification&) = delete;

    const std::deque<ClassifiedGroup>& groups() const { return groups_; }
    const std::vector<ClassifiedTiles>& tileLayers() const { return tileLayers_; }
    /// Null for a layer that holds no tiles, or only pictures.
    const ClassifiedTiles* tilesOf(const MapLayer& layer) const;
    /// Back to front.
    const std::vector<ClassifiedObject>& objects() const { return objects_; }

private:
    void gatherTiles(const MapLayer& layer, const TileGrid& grid);
    void gatherObjects(const MapLayer& layer, const MapObjects& objects);
    void markFullestLayer();
    void applyRules(double enoughGround);
    void nameSubjects();

    const Map& map_;
    const Rules& rules_;
    int levelVersion_;
    std::map<const MapLayer*, LayerTraits> layerTraits_;
    std::deque<ClassifiedGroup> groups_;
    std::vector<ClassifiedTiles> tileLayers_;
    std::vector<ClassifiedObject> objects_;
};

}  // namespace ledge
