#pragma once

#include "app/editor/canvas_driver.h"
#include "support/cell_pictures.h"
#include "support/terrains.h"

namespace ledge::test {

/// The middle of a cell of 16 px.
inline Vec2 cellAt(int column, int row) { return {16.0 * column + 8, 16.0 * row + 8}; }

/// A terrain whose places are the level's own cell numbers.
inline Object terrainAt(std::string id, CellPlace first, const QString& picture) {
    return terrain(std::move(id), {16.0 * first.column, 16.0 * first.row}, rowsIn(picture), {16, 16}, first);
}

/// The real window in paint mode.
class PaintDriver : public CanvasDriver {
public:
    explicit PaintDriver(std::vector<Object> objects = {}) : CanvasDriver(std::move(objects)) { key(Qt::Key_D); }

    const Tilemap& cells(const std::string& id) { return std::get<Tilemap>(object(id).shape); }
    QString picture(const std::string& id) { return pictureOf(cells(id)); }

    void selectCells(Vec2 from, Vec2 to) {
        key(Qt::Key_R);
        drag(from, to);
    }

    /// Where a point of the object is now seen.
    Vec2 seen(const std::string& id, Vec2 home) {
        return canvas().shownLevel().poseOf(*document().world().find(id)).apply(home);
    }
};

}  // namespace ledge::test
