#include "editor/project/new_level.h"

#include <algorithm>
#include <cmath>

#include "editor/document/level_scale.h"
#include "fields/files.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double viewsInNewLevel = 4.0 / 3;  // each way
constexpr int floorShare = 9;                // the floor is one part in so many of the height

int cellsToCover(double length, double cell) {
    return static_cast<int>(std::clamp(std::ceil(length / cell), double{floorShare}, 2048.0));
}

/// The kind that most of the terrain's plain solid cells have.
CellKind usualGroundOf(const Tilemap& terrain) {
    std::vector<std::size_t> counts(terrain.legend.size());
    terrain.cells.forEachIn(terrain.cells.extent(), [&](CellPlace, CellValue value) { ++counts[value]; });
    CellKind usual;
    std::size_t most = 0;
    for (std::size_t value = 0; value < counts.size(); ++value) {
        if (counts[value] <= most) continue;
        const CellKind& kind = terrain.legend.kindOf(static_cast<CellValue>(value));
        if (kind != CellKind{.material = kind.material, .tile = kind.tile}) continue;
        usual = kind;
        most = counts[value];
    }
    return usual;
}

Tilemap floorLike(const Object* model, Vec2 cell, int columns, int rows) {
    Tilemap ground{.cell = cell};
    CellKind kind;
    if (model) {
        ground.material = model->tilemap()->material;
        ground.legend = model->tilemap()->legend;  // which brings its materials and tiles to the palette
        kind = usualGroundOf(*model->tilemap());
    }
    const CellValue value = ground.valueFor(kind);
    std::vector<CellChange> cells;
    for (int row = rows - rows / floorShare; row < rows; ++row)
        for (int column = 0; column < columns; ++column) cells.push_back({{column, row}, value});
    ground.paint(cells);
    return ground;
}

std::shared_ptr<const Art> skyOf(const Art& model) {
    Art art{.background = model.background, .parallaxOrigin = model.parallaxOrigin};
    std::ranges::copy_if(model.layers, std::back_inserter(art.layers), [](const ArtLayer& layer) {
        return std::holds_alternative<Backdrop>(layer.content) && layer.parallax != Vec2{1, 1};
    });
    return std::make_shared<const Art>(std::move(art));
}

}  // namespace

Level emptyLevelLike(const Document& model) {
    const LevelSettings& like = model.settings();
    const Vec2 cell = levelCell(model);
    const Vec2 hero = like.hero.size;
    const int columns = cellsToCover(std::max(like.view.x * viewsInNewLevel, hero.x * 16), cell.x);
    const int rows = cellsToCover(std::max(like.view.y * viewsInNewLevel, hero.y * 4), cell.y);
    Tilemap ground = floorLike(model.firstTerrain(), cell, columns, rows);
    const Rect floor = ground.bounds();
    const Vec2 goal = scaleOf(model).size({32, 64});

    Level level{{.bounds = {0, 0, floor.right(), floor.bottom()},
                 .spawn = {cell.x * std::ceil(hero.x * 4 / cell.x), floor.top},
                 .tickRate = like.tickRate,
                 .view = like.view,
                 .hero = like.hero,
                 .heroFile = like.heroFile,
                 .art = skyOf(*like.art)}};
    level.objects.push_back({"ground", std::move(ground), Terrain{}});
    level.objects.push_back({"goal", Rect{floor.right() - 3 * goal.x, floor.top - goal.y, goal.x, goal.y}, Goal{}});
    return level;
}

std::set<std::filesystem::path> filesSpokenFor(const Workspace& workspace, const LevelList* listed) {
    std::set<std::filesystem::path> files;
    for (Workbench* tab : workspace.tabs()) {
        if (!tab->levelFile().empty()) files.insert(realPath(tab->levelFile()));
        if (const std::string& hero = tab->document().settings().heroFile; !hero.empty())
            files.insert(realPath(resolvePath(tab->document().folder(), hero)));
    }
    for (std::size_t level = 0; listed && level < listed->size(); ++level)
        files.insert(realPath(listed->fileOf(level)));
    return files;
}

std::filesystem::path freeJsonFile(const std::filesystem::path& folder, const std::set<std::filesystem::path>& taken,
                                   const QString& stem, std::size_t first) {
    for (std::size_t number = std::max<std::size_t>(first, 1);; ++number) {
        const QString name = number == 1 && first == 0 ? stem : stem + '-' + QString::number(number);
        const std::filesystem::path file = folder / toPath(name + ".json");
        if (std::error_code unknown; !exists(symlink_status(file, unknown)) && !taken.contains(realPath(file)))
            return file;
    }
}

}  // namespace ledge
