#include "editor/tools/tool_specs.h"

#include <algorithm>

#include "editor/commands/reshape.h"

namespace ledge::tool_specs {
namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(ToolSpecs)
};

const Vec2 defaultDeck = Platform().size;

/// The dragged box, which is never flat.
Rect boxOf(const Stroke& stroke) {
    Vec2 size = *stroke.to - stroke.from;
    const auto atLeastOneCell = [&](double extent) { return extent == 0 ? stroke.gridSize : extent; };
    size = {atLeastOneCell(size.x), atLeastOneCell(size.y)};
    if (const double side = std::max(std::abs(size.x), std::abs(size.y)); stroke.shift)
        size = {std::copysign(side, size.x), std::copysign(side, size.y)};
    return rectBetween(stroke.from, stroke.from + size);
}

/// For a click, a box of that size that stands on the point.
Rect standingBox(const Stroke& stroke, Vec2 size) {
    return stroke.to ? boxOf(stroke) : Rect{stroke.from.x - size.x / 2, stroke.from.y - size.y, size.x, size.y};
}

PlaceToolSpec deckOf(const char* stem, const QString& text, const Motion& motion) {
    const auto make = [motion](const Stroke& stroke) {
        const double width = stroke.to ? stroke.to->x - stroke.from.x : 0;
        if (width == 0) return Platform{.position = stroke.from, .motion = motion};
        return Platform{
            .position = stroke.from + Vec2{width / 2, 0}, .size = {std::abs(width), defaultDeck.y}, .motion = motion};
    };
    return {.stem = stem,
            .text = text,
            .hint = Text::tr("Click to place it, or drag to set its width"),
            .make = make,
            .deck = defaultDeck};
}

template <typename Data>
PlaceToolSpec zoneOf(const char* stem, const QString& text, Vec2 size) {
    const bool attaches = requires(Data data) { data.parent; };
    const QString hint = attaches ? Text::tr("Click or drag its box · On a platform, it rides along")
                                  : Text::tr("Click or drag its box");
    return {stem, text, hint, [size](const Stroke& stroke) { return Data{standingBox(stroke, size)}; }, true};
}

}  // namespace

LineToolSpec path() {
    const auto make = [](const Line& line) {
        const Vec2 home = line.nodes.front().at;
        Path path{.nodes = line.nodes, .repeat = line.closed ? Repeat::cycle : Repeat::pingPong};
        if (path.nodes.size() == 1) path.nodes.push_back({home});
        for (PathNode& node : path.nodes) node.at = tidied(node.at - home);
        if (!line.closed) path.nodes.back().out = {};
        return Platform{.position = home, .motion = std::move(path)};
    };
    return {.stem = "path",
            .text = Text::tr("Draw Path"),
            .startHint = Text::tr("Click where the platform starts"),
            .nextHint = Text::tr("Click the next node, or drag for a curve"),
            .make = make,
            .closes = true,
            .curves = true,
            .deck = defaultDeck};
}

LineToolSpec elevator() {
    const auto make = [](const Line& line) {
        const Vec2 home = line.nodes.front().at;
        Elevator elevator;
        for (const PathNode& node : line.nodes) elevator.floors.push_back({tidied(node.at - home)});
        if (elevator.floors.size() == 1) elevator.floors.emplace_back();
        return Platform{.position = home, .motion = std::move(elevator)};
    };
    return {.stem = "elevator",
            .text = Text::tr("Draw Elevator"),
            .startHint = Text::tr("Click the floor where the elevator starts"),
            .nextHint = Text::tr("Click the next floor"),
            .make = make,
            .deck = defaultDeck,
            .dragsCallZones = true};
}

LineToolSpec polygon() {
    const auto make = [](const Line& line) {
        Polygon corners;
        for (const PathNode& node : line.nodes) corners.push_back(node.at);
        return Solid{std::move(corners)};
    };
    return {.stem = "slope",
            .text = Text::tr("Draw Polygon"),
            .startHint = Text::tr("Click the first corner"),
            .nextHint = Text::tr("Click the next corner"),
            .make = make,
            .fewestPoints = 3,
            .closes = true};
}

PlaceToolSpec ellipse() {
    const auto make = [](const Stroke& stroke) {
        const Rect box = stroke.to ? boxOf(stroke) : rectAround(stroke.from, {192, 192});
        return Platform{.position = box.centre(), .motion = Ellipse{box.size() / 2}};
    };
    return {.stem = "ellipse",
            .text = Text::tr("Draw Ellipse"),
            .hint = Text::tr("Drag the box of the ellipse · Shift makes a circle"),
            .make = make,
            .readout = [](const Object& made) { return sizeText(motionAs<Ellipse>(made)->radii * 2); }};
}

PlaceToolSpec looping() {
    const auto make = [](const Stroke& stroke) {
        const Vec2 way = stroke.to.value_or(stroke.from) - stroke.from;
        Looping looping{way.y < 0 ? Direction::up : Direction::down};
        if (std::abs(way.x) > std::abs(way.y)) looping.direction = way.x < 0 ? Direction::left : Direction::right;
        return Platform{.position = stroke.from, .motion = looping};
    };
    return {.stem = "looping",
            .text = Text::tr("Add Looping Platform"),
            .hint = Text::tr("Click to place it, or drag the way that it goes"),
            .make = make,
            .deck = defaultDeck};
}

PlaceToolSpec vanishing() { return deckOf("vanishing", Text::tr("Add Vanishing Platform"), Vanishing{}); }
PlaceToolSpec falling() { return deckOf("falling", Text::tr("Add Falling Platform"), Falling{}); }
PlaceToolSpec platform() { return deckOf("platform", Text::tr("Add Platform"), Still{}); }

PlaceToolSpec solid() {
    const auto make = [](const Stroke& stroke) {
        return Solid{stroke.to ? boxOf(stroke)
                               : Rect{stroke.from.x, stroke.from.y, 2 * stroke.gridSize, 2 * stroke.gridSize}};
    };
    return {"solid", Text::tr("Add Solid"), Text::tr("Drag its box · Shift makes a square"), make};
}

PlaceToolSpec prop() {
    const auto make = [](const Stroke& stroke) {
        const Rect box = standingBox(stroke, Prop().size);
        return Prop{box.centre(), box.size()};
    };
    return {"box", Text::tr("Add Box"), Text::tr("Click to place a box, or drag its size"), make, true};
}

PlaceToolSpec marker() {
    const auto make = [](const Stroke& stroke) { return stroke.to ? Marker{boxOf(stroke)} : Marker{stroke.from}; };
    return {"marker", Text::tr("Add Marker"),
            Text::tr("Click for a point, or drag for a zone · On a platform, it rides along"), make};
}

PlaceToolSpec hazard() { return zoneOf<Hazard>("hazard", Text::tr("Add Hazard"), {32, 16}); }
PlaceToolSpec checkpoint() { return zoneOf<Checkpoint>("checkpoint", Text::tr("Add Checkpoint"), {32, 64}); }
PlaceToolSpec goal() { return zoneOf<Goal>("goal", Text::tr("Add Goal"), {32, 64}); }

PlaceToolSpec switchZone() {
    PlaceToolSpec spec = zoneOf<Switch>("switch", Text::tr("Add Switch"), {32, 16});
    spec.hint = Text::tr("Drag the switch's zone, or click a switch to edit its links");
    return spec;
}

}  // namespace ledge::tool_specs
