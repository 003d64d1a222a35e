#include "editor/tools/motion_specs.h"

#include <algorithm>

#include "editor/commands/reshape.h"

namespace ledge::tool_specs {
namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(ToolSpecs)
};

const Vec2 defaultDeck = TopBox().size;

/// For a kind whose speed is in px/s.
template <typename Kind>
Kind pacedFor(const LevelScale& scale) {
    Kind motion;
    motion.speed = scale.length(motion.speed);
    return motion;
}

MotionToolSpec deckOf(const char* stem, const QString& text, const std::function<Motion(const LevelScale&)>& motionAt,
                      const QString& targetHint, Vec2 size = defaultDeck) {
    const auto make = [motionAt, size](const Stroke& stroke) {
        return Object{{}, stroke.deck(size), Platform{}, {motionAt(stroke.scale)}};
    };
    return {{.stem = stem,
             .text = text,
             .hint = Text::tr("Click to place it, or drag to set its width"),
             .make = make,
             .deck = size},
            targetHint};
}

}  // namespace

LineToolSpec path() {
    const auto make = [](const Line& line) {
        const Vec2 home = line.nodes.front().at;
        Path path = pacedFor<Path>(line.scale);
        path.nodes = line.nodes;
        path.repeat = line.closed ? Repeat::cycle : Repeat::pingPong;
        if (path.nodes.size() == 1) path.nodes.push_back({home});
        for (PathNode& node : path.nodes) node.at = tidied(node.at - home);
        if (!line.closed) path.nodes.back().out = {};
        return platformAt(home, line.scale, std::move(path));
    };
    return {.stem = "path",
            .text = Text::tr("Draw Path"),
            .startHint = Text::tr("Click where it starts"),
            .nextHint = Text::tr("Click the next node, or drag for a curve"),
            .make = make,
            .closes = true,
            .curves = true,
            .deck = defaultDeck,
            .targetHint = Text::tr("Click where it goes")};
}

LineToolSpec elevator() {
    const auto make = [](const Line& line) {
        const Vec2 home = line.nodes.front().at;
        Elevator elevator = pacedFor<Elevator>(line.scale);
        for (const PathNode& node : line.nodes) elevator.floors.push_back({tidied(node.at - home)});
        if (elevator.floors.size() == 1) elevator.floors.emplace_back();
        return platformAt(home, line.scale, std::move(elevator));
    };
    return {.stem = "elevator",
            .text = Text::tr("Draw Elevator"),
            .startHint = Text::tr("Click the floor where it starts"),
            .nextHint = Text::tr("Click the next floor"),
            .make = make,
            .deck = defaultDeck,
            .dragsCallZones = true,
            .targetHint = Text::tr("Click its next floor")};
}

MotionToolSpec ellipse() {
    const auto make = [](const Stroke& stroke) {
        const Rect box = stroke.to ? stroke.box() : rectAround(stroke.from, stroke.scale.size({192, 192}));
        return platformAt(box.centre(), stroke.scale, Ellipse{box.size() / 2});
    };
    return {{.stem = "ellipse",
             .text = Text::tr("Draw Ellipse"),
             .hint = Text::tr("Drag the box of the ellipse · Shift makes a circle"),
             .make = make,
             .readout = [](const Object& made) { return sizeText(motionAs<Ellipse>(made)->radii * 2); }},
            Text::tr("Drag out from it, or drag the box of the ellipse"),
            true};
}

MotionToolSpec looping() {
    const auto make = [](const Stroke& stroke) {
        const Vec2 way = stroke.to.value_or(stroke.from) - stroke.from;
        Looping looping = pacedFor<Looping>(stroke.scale);
        looping.direction = way.y < 0 ? Direction::up : Direction::down;
        if (std::abs(way.x) > std::abs(way.y)) looping.direction = way.x < 0 ? Direction::left : Direction::right;
        return platformAt(stroke.from, stroke.scale, looping);
    };
    return {{.stem = "looping",
             .text = Text::tr("Add Looping Platform"),
             .hint = Text::tr("Click to place it, or drag the way that it goes"),
             .make = make,
             .deck = defaultDeck},
            Text::tr("Drag the way that it goes")};
}

MotionToolSpec vanishing() {
    return deckOf("vanishing", Text::tr("Add Vanishing Platform"), pacedFor<Vanishing>,
                  Text::tr("Click to make it vanish under a rider"));
}

MotionToolSpec falling() {
    return deckOf("falling", Text::tr("Add Falling Platform"), pacedFor<Falling>,
                  Text::tr("Click to make it sink under a rider"));
}

MotionToolSpec seesaw() {
    return deckOf("seesaw", Text::tr("Add See-saw"), [](const LevelScale&) { return Seesaw{}; },
                  Text::tr("Click to make it tip under a load"), {2 * defaultDeck.x, defaultDeck.y});
}

PlaceToolSpec pulley() {
    const auto make = [](const Stroke& stroke) {
        Falling falling = pacedFor<Falling>(stroke.scale);
        falling.depth = stroke.scale.length(96);
        return platformAt(stroke.from, stroke.scale, std::move(falling));
    };
    const auto group = [](const Stroke& /*stroke*/, Object first, Object last, const Document& /*document*/) {
        if (first.shape == last.shape) translate(last, {2 * boundsOf(first).width, 0});
        motionAs<Falling>(first)->partner = last.id;
        motionAs<Falling>(last)->partner = first.id;
        return Objects{first, last};
    };
    return {.stem = "pulley",
            .text = Text::tr("Add Pulley"),
            .hint = Text::tr("Drag from one side to the other, or click"),
            .make = make,
            .deck = defaultDeck,
            .group = group};
}

}  // namespace ledge::tool_specs
