#pragma once

#include <QString>
#include <QStringList>

#include "tiles/tilemap.h"

namespace ledge::test {

/// The usual code of its shape, or `a` for art. Spikes with an outline point as `v`, `<` and `>` do, and `F` and `7`
/// are the slopes of a ceiling. Any other outline is `?`.
inline QChar letterOf(const CellKind& kind) {
    if (kind.polygon.empty()) return QString("#-/\\^Ha").at(static_cast<int>(kind.shape));
    const Rect box = boundsOf(kind.polygon);
    if (kind.shape == CellShape::hazard && box == Rect{0, 0, 1, 0.5}) return 'v';
    if (kind.shape == CellShape::hazard && box == Rect{0, 0, 0.5, 1}) return '>';
    if (kind.shape == CellShape::hazard && box == Rect{0.5, 0, 0.5, 1}) return '<';
    if (kind.shape == CellShape::full && kind.polygon == Polygon{{0, 0}, {1, 0}, {0, 1}}) return 'F';
    return kind.shape == CellShape::full && kind.polygon == Polygon{{0, 0}, {1, 0}, {1, 1}} ? '7' : '?';
}

/// The cells that are not empty and those between them, with a space between the rows.
inline QString pictureOf(const Tilemap& tilemap) {
    const CellRect area = tilemap.cells.usedArea();
    QStringList rows;
    for (int row = area.row; row < area.endRow(); ++row) {
        QString& line = rows.emplace_back();
        for (int column = area.column; column < area.endColumn(); ++column)
            line += tilemap.cells.at({column, row}) == emptyCell ? '.' : letterOf(tilemap.kindAt({column, row}));
    }
    return rows.join(' ');
}

/// For `terrain`: the rows of such a picture that has only the usual codes.
inline std::vector<std::string> rowsIn(const QString& picture) {
    std::vector<std::string> rows;
    for (const QString& row : picture.split(' ')) rows.push_back(row.toStdString());
    return rows;
}

}  // namespace ledge::test
