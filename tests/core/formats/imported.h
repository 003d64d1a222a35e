#pragma once

#include <QString>
#include <QStringList>
#include <algorithm>
#include <stdexcept>

#include "fields/json.h"
#include "formats/import.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "support/maps.h"

namespace ledge::test {

/// Imports the text as map.tmx, and reads the level back from its file, which shows that it loads.
inline Import importText(const MapFolder& folder, const std::string& map, const std::string& rules = {},
                         int levelVersion = 1) {
    ImportOptions options{.rulesFile = "rules.json", .levelVersion = levelVersion};
    if (!rules.empty()) options.rules = parseJson(R"({"format": "ledge-rules", )" + rules + '}', options.rulesFile);
    Import made = importMap(folder.write("map.tmx", map), folder.path(), qtIo(), options);
    made.level = parseLevel(formatLevel(made.level), folder.path() / "level.json");
    return made;
}

inline Import importText(const std::string& map, const std::string& rules = {}) {
    return importText(MapFolder(), map, rules);
}

/// The message of the `Error` that the work throws; empty if it throws none.
template <typename Work>
QString refusalOf(const Work& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

inline QString textOf(const Rect& rect) {
    return QString("%1 %2 %3 %4").arg(rect.left).arg(rect.top).arg(rect.width).arg(rect.height);
}

/// Each object as "solid 0 32 64 16", in order and joined by commas. A polygon has its number of corners too.
inline QString layoutOf(const Level& level) {
    QStringList parts;
    for (const Object& object : level.objects) {
        const auto* solid = std::get_if<Solid>(&object.role);
        QString kind = solid && solid->oneWay ? "oneWay" : QString::fromStdString(std::string(object.info().name));
        if (solid && std::holds_alternative<Polygon>(object.shape))
            kind += QString("/%1").arg(outlineOf(object).size());
        parts.append(kind + ' ' + textOf(boundsOf(object)));
    }
    parts.sort();
    return parts.join(", ");
}

/// The cells from the place 0, 0, each row as far as its last cell, as the usual code of each shape, "o" for art alone,
/// and
/// "|" between rows.
inline QString shapesOf(const Object& terrain) {
    const Tilemap& tilemap = *terrain.tilemap();
    const CellRect used = tilemap.cells.usedArea();
    QStringList rows;
    for (int row = 0; row < used.endRow(); ++row) {
        QString line;
        for (int column = 0; column < used.endColumn(); ++column)
            line += tilemap.cells.at({column, row}) == emptyCell
                        ? '.'
                        : "#-/\\^Ho"[static_cast<int>(tilemap.kindAt({column, row}).shape)];
        while (line.endsWith('.')) line.chop(1);
        rows.append(line);
    }
    return rows.join('|');
}

template <typename AnyLevel>
auto& objectCalled(AnyLevel& level, const std::string& id) {
    const auto found = std::ranges::find(level.objects, id, &Object::id);
    if (found == level.objects.end()) throw std::out_of_range("no object is called " + id);
    return *found;
}

}  // namespace ledge::test
