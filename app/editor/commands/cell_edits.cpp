#include "editor/commands/cell_edits.h"

#include <algorithm>

#include "editor/document/points.h"
#include "editor/editing/snapper.h"
#include "tiles/cell_patch.h"

namespace ledge {
namespace {

/// Keeps in place what a motion measures from the anchor or by it, when that alone has moved.
void replaceCells(Object& terrain, Tilemap cells) {
    const Vec2 before = anchorOf(terrain.shape);
    terrain.shape = std::move(cells);
    const Vec2 by = anchorOf(terrain.shape) - before;
    translate(terrain.placement.motion, by);
    if (auto* elevator = motionAs<Elevator>(terrain))
        for (Floor& floor : elevator->floors)
            if (floor.call.zone) floor.call.zone = translated(*floor.call.zone, -by);
}

Tilemap paintedOnRest(const SelectedCells& part) {
    Tilemap whole = part.rest;
    patchOf(part.cells, whole.placeAt(part.cells.cornerOf({}) + whole.cell / 2), whole).applyTo(whole);
    return whole;
}

}  // namespace

Object withCells(Object terrain, Tilemap cells) {
    const CellRect before = terrain.tilemap()->cells.extent();
    if (CellRect extent = cells.cells.extent(); terrain.hasMotion() && !before.isEmpty() && extent != before) {
        const int twiceMiddle = before.column + before.endColumn();
        extent.column = std::min(extent.column, twiceMiddle - extent.endColumn());
        extent.columns = twiceMiddle - 2 * extent.column;
        cells.setCells(cells.cells.resized(extent));
    }
    replaceCells(terrain, std::move(cells));
    return terrain;
}

Object trimmed(Object terrain) {
    Tilemap cells = *terrain.tilemap();
    const CellRect used = cells.cells.usedArea();
    if (used.isEmpty() || used == cells.cells.extent()) return terrain;
    cells.setCells(cells.cells.resized(used));
    replaceCells(terrain, std::move(cells));
    return terrain;
}

void growBounds(Edit& edit, const Document& document, const Rect& bounds, const Rect& area) {
    const bool fits = contains(bounds, area.topLeft()) && contains(bounds, area.topLeft() + area.size());
    const Rect wanted = fits ? bounds : united(bounds, area);
    if (wanted == document.settings().bounds) return;
    edit.settings = document.settings();
    edit.settings->bounds = wanted;
}

void dropEmptyTerrains(Edit& edit, const Document& document) {
    const auto isRemoved = [&](const std::string& id) {
        return std::find(edit.remove.begin(), edit.remove.end(), id) != edit.remove.end();
    };
    const auto isSpare = [&](const Object& object) {
        if (!object.tilemap() || !object.tilemap()->cells.usedArea().isEmpty()) return false;
        const Ids referrers = document.referrersOf(object.id);
        return std::all_of(referrers.begin(), referrers.end(), isRemoved);
    };
    for (auto spare = edit.put.end();
         (spare = std::find_if(edit.put.begin(), edit.put.end(), isSpare)) != edit.put.end();) {
        edit.remove.push_back(spare->id);
        edit.put.erase(spare);
    }
}

Rect boundsOfCells(const CellSelection& selection) {
    Rect whole = selection.front().cells.bounds();
    for (const SelectedCells& part : selection) whole = united(whole, part.cells.bounds());
    return whole;
}

CellSelection moved(CellSelection selection, CellPlace by) {
    for (SelectedCells& part : selection)
        part.cells.position = tidied(part.cells.cornerOf(part.cells.cells.extent().first() + by));
    return selection;
}

CellSelection flipped(CellSelection selection, CellFlip flip) {
    const Rect whole = boundsOfCells(selection);
    for (SelectedCells& part : selection) {
        const Rect box = part.cells.bounds();
        const Vec2 cell = part.cells.cell;
        Vec2 inset = box.topLeft() - whole.topLeft();
        if (flip == CellFlip::x) inset.x = whole.right() - box.right();
        if (flip == CellFlip::y) inset.y = whole.bottom() - box.bottom();
        if (flip == CellFlip::diagonal) inset = {inset.y / cell.y * cell.x, inset.x / cell.x * cell.y};
        part.cells = flipped(part.cells, flip);
        part.cells.position = tidied(whole.topLeft() + inset);
    }
    return selection;
}

CellSelection stamped(CellSelection selection) {
    for (SelectedCells& part : selection) part.rest = paintedOnRest(part);
    return selection;
}

Objects terrainsWith(const Document& document, const CellSelection& selection) {
    Objects terrains;
    for (const SelectedCells& part : selection)
        terrains.push_back(withCells(*document.find(part.terrain), paintedOnRest(part)));
    return terrains;
}

Edit editToErase(const Document& document, const CellSelection& selection, const QString& text) {
    Edit edit{text};
    for (const SelectedCells& part : selection) edit.put.push_back(withCells(*document.find(part.terrain), part.rest));
    dropEmptyTerrains(edit, document);
    return edit;
}

std::string liftedId(const Document& document) { return document.freshId("platform"); }

Edit editToLift(const Document& document, const CellSelection& selection, const QString& text) {
    Objects lifted = terrainsOf(document, selection);
    const std::string id = liftedId(document);
    Ids stems;
    for (const Object& object : lifted) stems.push_back(id + '-' + object.id);
    const Ids ids = document.freshIds(stems);
    for (std::size_t i = 0; i < lifted.size(); ++i) {
        lifted[i].when = document.find(lifted[i].id)->when;
        lifted[i].id = i == 0 ? id : ids[i];
        lifted[i].placement.parent = i == 0 ? document.find(selection.front().terrain)->placement.parent : id;
    }
    Edit edit = editToErase(document, selection, text);
    edit.put.insert(edit.put.begin(), lifted.begin(), lifted.end());
    return edit;
}

Objects terrainsOf(const Document& document, const CellSelection& selection) {
    Objects objects;
    for (const SelectedCells& part : selection) {
        const Object& source = *document.find(part.terrain);
        objects.push_back({.id = source.id, .shape = part.cells, .role = source.role, .look = source.look});
        if (objects.size() > 1) objects.back().placement.parent = objects.front().id;
    }
    return objects;
}

}  // namespace ledge
