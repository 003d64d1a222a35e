#pragma once

#include <deque>
#include <unordered_map>

#include "formats/rules/rules.h"

namespace ledge {

/// What is to become of all the tiles of one kind in a layer, or of objects that are alike.
struct Ruling {
    const MapLayer* layer = nullptr;
    Traits traits = {};
    std::string kind = {};  // what its objects are called; empty for tiles
    std::size_t count = 0;
    double breadth = 0;  // px, of them all side by side
    Role role = Role::art;
    const Rule* rule = nullptr;  // null if none matches
    std::string subject = {};    // as the report names it
    std::string reason = {};
    std::vector<Rect> places = {};  // of its tiles, up to a point
};

struct JudgedObject {
    const MapObject* object;
    const Ruling* ruling;
};

struct JudgedTiles {
    const MapLayer* layer;
    std::unordered_map<Cell, Ruling*> rulings;  // by the cell without its flips
};

/// The rules applied to a map. Ground is looked for in rounds, each of which lets in more doubtful rules, until
/// there are `enoughGround` px of it.
class Rulings {
public:
    Rulings(const Map& map, const Rules& rules, double enoughGround);
    Rulings(const Rulings&) = delete;
    Rulings& operator=(const Rulings&) = delete;

    const std::deque<Ruling>& all() const { return rulings_; }
    const std::vector<JudgedTiles>& tileLayers() const { return tileLayers_; }
    /// Back to front.
    const std::vector<JudgedObject>& objects() const { return objects_; }

private:
    void gatherTiles(const MapLayer& layer, const TileGrid& grid);
    void gatherObjects(const MapLayer& layer, const MapObjects& objects);
    void markFullestLayer();
    void judge(double enoughGround);
    void nameSubjects();

    const Map& map_;
    const Rules& rules_;
    std::map<const MapLayer*, LayerTraits> layerTraits_;
    std::deque<Ruling> rulings_;
    std::vector<JudgedTiles> tileLayers_;
    std::vector<JudgedObject> objects_;
};

}  // namespace ledge
