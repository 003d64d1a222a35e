#include "editor/tools/role_specs.h"

#include <algorithm>

#include "editor/commands/patrol.h"
#include "editor/commands/wiring.h"
#include "editor/editing/floors.h"
#include "editor/tools/placing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge::tool_specs {
namespace {

class RoleText {
    Q_DECLARE_TR_FUNCTIONS(RoleTools)
};

constexpr double tallestLadder = 16;  // heights of the hero, when it is placed by a click
constexpr double windSpeed = 0.6;     // of the hero's top speed

Rect standingOn(Vec2 foot, Vec2 size) { return {foot.x - size.x / 2, foot.y - size.y, size.x, size.y}; }

void setTop(Object& object, double top) {
    const Rect box = boundsOf(object);
    object.shape = Rect{box.left, top, box.width, tidied({0, box.bottom() - top}).y};
}

bool isBlock(const RoleInfo& info) { return info.can.isGround && !info.can.isLadder; }

/// `size` is that of the shape that a click makes for the default hero.
Shape shapeOf(const Stroke& stroke, const RoleInfo& info, Vec2 size) {
    if (info.shapes == Shapes::topBox) return stroke.deck(size);
    if (info.shapes == Shapes::rectOrPoint && !stroke.to) return stroke.from;
    // A pickup hangs in the air, where the cells are of no account.
    const bool isCollected = info.can.canBeGone && info.can.senses;
    const Vec2 scaled = (isCollected ? LevelScale{stroke.scale.hero} : stroke.scale).size(size);
    const Rect block{stroke.from.x, stroke.from.y, scaled.x, scaled.y};
    const Rect box = stroke.to ? stroke.box() : isBlock(info) ? block : standingOn(stroke.from, scaled);
    return info.shapes == Shapes::centredBox ? Shape(CentredBox{box.centre(), box.size()}) : Shape(box);
}

Stands standingOf(const RoleInfo& info) {
    if (info.shapes == Shapes::topBox || info.shapes == Shapes::rectOrPoint || isBlock(info)) return Stands::anywhere;
    const bool belongsOnGround = info.can.kills || info.can.finishes || info.can.savesPlay;
    return belongsOnGround ? Stands::onGroundBeneath : Stands::onGroundAtHand;
}

QString hintFor(const RoleInfo& info) {
    if (info.shapes == Shapes::topBox) return RoleText::tr("Click to place it, or drag to set its width");
    if (isBlock(info) || info.can.changesHero) return RoleText::tr("Drag its box · Shift makes a square");
    if (info.can.isLoose) return RoleText::tr("Click to place it, or drag its size");
    if (standingOf(info) == Stands::onGroundBeneath)
        return RoleText::tr("Click to stand it on the ground, or drag its box · Ctrl: in the air");
    return RoleText::tr("%1 · On a platform, it rides along")
        .arg(info.shapes == Shapes::rectOrPoint ? RoleText::tr("Click for a point, or drag for a zone")
                                                : RoleText::tr("Click or drag its box"));
}

PlaceToolSpec plainSpec(const Role& role, const QString& label, std::optional<Vec2> ownSize = {}) {
    const RoleInfo& info = infoOf(role);
    const Vec2 size = ownSize.value_or(figureOf(role).size);
    const bool isDeck = info.shapes == Shapes::topBox;
    return {.stem = label.toLower().replace(' ', '-').toStdString(),
            .text = RoleText::tr("Add %1").arg(label),
            .hint = hintFor(info),
            .make =
                [role, size](const Stroke& stroke) {
                    return Object{{}, shapeOf(stroke, infoOf(role), size), role};
                },
            .stands = standingOf(info),
            .deck = isDeck ? size : Vec2{}};
}

template <typename Settings>
void adapt(PlaceToolSpec& /*spec*/, const Settings& /*role*/) {}

void adapt(PlaceToolSpec& spec, const Switch& /*role*/) {
    spec.stands = Stands::onGroundBeneath;
    spec.hint = RoleText::tr("Click to stand it on the ground, or drag its zone · Then drag a wire from it");
}

void adapt(PlaceToolSpec& spec, const Enemy& /*role*/) {
    spec.hint =
        RoleText::tr("Click above the ledge that it patrols · Drag its box for one that stays · Ctrl: in the air");
    spec.fit = [](Object& enemy, const Stroke& stroke, const Document& document) {
        std::get<Enemy>(enemy.role).bounce = stroke.scale.length(Enemy().bounce);
        if (!stroke.to) setPatrol(enemy, document.world());
    };
}

/// To the ledge above or beside it, moving a little aside if that clears the ledge's corner. With no ledge it goes up
/// to `fallback`, or to the ceiling.
void raiseLadder(Object& ladder, double fallback, const sim::World& world) {
    const Rect box = boundsOf(ladder);
    const double hero = world.hero().size.y;
    const Rect above = rectBetween({box.left, box.bottom() - tallestLadder * hero}, {box.right(), box.bottom() - hero});
    for (const double widths : {0.0, -0.5, 0.5, -1.0, 1.0}) {
        const double left = box.left + std::round(widths * box.width);
        const std::optional<double> top =
            landingIn(world, {left - box.width / 2, above.top, 2 * box.width, above.height});
        if (!top || hasWallIn(world, rectBetween({left, *top}, {left + box.width, above.bottom()}))) continue;
        translate(ladder, {left - box.left, 0});
        return setTop(ladder, *top);
    }
    setTop(ladder, std::max(ceilingIn(world, above).value_or(above.top), std::min(box.top, fallback)));
}

void adapt(PlaceToolSpec& spec, const Ladder& /*role*/) {
    spec.stands = Stands::onGroundBeneath;
    spec.hint = RoleText::tr("Click for a ladder from the ground to the ledge above, or drag its box");
    spec.fit = [](Object& ladder, const Stroke& stroke, const Document& document) {
        if (!stroke.to && !rides(ladder, document.world())) raiseLadder(ladder, stroke.from.y, document.world());
    };
    // A drag straight up gives only the height.
    spec.make = [make = spec.make](const Stroke& stroke) {
        if (!stroke.to || stroke.to->x != stroke.from.x) return make(stroke);
        Stroke click = stroke;
        click.to.reset();
        click.from.y = stroke.box().bottom();
        Object ladder = make(click);
        setTop(ladder, stroke.box().top);
        return ladder;
    };
}

void adapt(PlaceToolSpec& spec, const Portal& /*role*/) {
    spec.stands = Stands::onGroundBeneath;
    spec.hint = RoleText::tr("Drag from one portal to where the other stands, or click for just one");
    spec.group = [](const Stroke& stroke, Object first, Object last, const Document& /*document*/) {
        std::get<Portal>(first.role).to = last.id;
        std::get<Portal>(last.role).to = first.id;
        if (!stroke.to) return Objects();
        if (first.shape != last.shape) return Objects{first, last};
        std::get<Portal>(first.role).to = first.id;
        return Objects{first};
    };
}

void adapt(PlaceToolSpec& spec, const Pickup& /*role*/) {
    spec.hint = RoleText::tr("Click for one, or drag for a row · Shift bends the row into an arc");
    spec.group = [](const Stroke& stroke, const Object& first, const Object& /*last*/, const Document& /*document*/) {
        if (!stroke.to) return Objects();
        constexpr int pieces = 32;
        const double rise = stroke.shift ? distance(stroke.from, *stroke.to) / 3 : 0;
        std::vector<Vec2> line;
        for (int piece = 0; piece <= pieces; ++piece) {
            const double share = static_cast<double>(piece) / pieces;
            const double above = boundsOf(first).height / 2 + 4 * share * (1 - share) * rise;
            line.push_back(lerp(stroke.from, *stroke.to, share) - Vec2{0, above});
        }
        return pickupsAlong(line, stroke.scale.hero);
    };
}

}  // namespace

PlaceToolSpec forRole(const Role& role) {
    PlaceToolSpec spec = plainSpec(role, figureOf(role).label);
    std::visit([&](const auto& settings) { adapt(spec, settings); }, role);
    return spec;
}

PlaceToolSpec key() {
    PlaceToolSpec spec = plainSpec(Pickup{}, RoleText::tr("Key"), Vec2{28, 28});
    spec.hint =
        RoleText::tr("Click to place the key · It opens the door that has none yet, or else the door comes next");
    spec.fit = [](Object& key, const Stroke&, const Document& document) {
        *raisedCounterOf(key) = keyCounterFor(document, key);
    };
    spec.nextTool = [](const Object& key, const Document& document) {
        return document.counters().unread().contains(*raisedCounterOf(key)) ? "door" : "";
    };
    return spec;
}

PlaceToolSpec door() {
    PlaceToolSpec spec = plainSpec(Solid{}, RoleText::tr("Door"));
    spec.stands = Stands::onGroundBeneath;
    spec.hint =
        RoleText::tr("Click to stand the door on the ground, or drag its box · The key that has no door yet opens it");
    spec.make = [](const Stroke& stroke) {
        return Object{{}, stroke.to ? stroke.box() : standingOn(stroke.from, stroke.scale.size({32, 64})), Solid{}};
    };
    // It fills a passage up to its ceiling, and is otherwise too tall for a plain jump.
    spec.fit = [](Object& door, const Stroke& stroke, const Document& document) {
        *lockOf(door) = keyCounterFor(document, door);
        if (stroke.to) return;
        const Rect box = boundsOf(door);
        const HeroSettings& hero = document.settings().hero;
        const double cells = std::floor((hero.jumpHeight + hero.cornerNudge) / stroke.gridSize) + 1;
        const double height = std::max(box.height, cells * stroke.gridSize);
        const Rect above =
            rectBetween({box.left, box.bottom() - 2 * height}, {box.right(), box.bottom() - hero.size.y});
        const std::optional<double> ceiling =
            rides(door, document.world()) ? std::nullopt : ceilingIn(document.world(), above);
        setTop(door, ceiling.value_or(box.bottom() - height));
    };
    return spec;
}

PlaceToolSpec plate() {
    PlaceToolSpec spec = plainSpec(Switch{.mode = SwitchMode::hold}, RoleText::tr("Plate"), Vec2{64, 16});
    spec.stands = Stands::onGroundBeneath;
    spec.hint = RoleText::tr("Click to lay it on the ground · Then drag a wire from it · The hero or a box holds it");
    spec.fit = [](Object& plate, const Stroke&, const Document& document) {
        const Object* self = document.find(plate.id);  // it is in the level already while it is being dragged out
        *raisedCounterOf(plate) = self ? *raisedCounterOf(*self) : document.freshCounterName("plate");
    };
    return spec;
}

PlaceToolSpec doorway() {
    const Portal role{.press = true};
    PlaceToolSpec spec = plainSpec(role, RoleText::tr("Doorway"));
    adapt(spec, role);
    spec.hint = RoleText::tr("Drag from one doorway to where the other stands · The hero enters with Up");
    return spec;
}

PlaceToolSpec powerUp() {
    PlaceToolSpec spec = plainSpec(Pickup{}, RoleText::tr("Power-up"), Vec2{24, 24});
    spec.hint = RoleText::tr("Click to place it · It gives an air jump, or what you set under “The hero in here”");
    spec.group = [](const Stroke& /*stroke*/, const Object& first, Object pickup, const Document& document) {
        const LevelSettings& settings = document.settings();
        const std::string counter = document.freshCounterName("power");
        pickup.id = first.id;
        *raisedCounterOf(pickup) = counter;
        Region region;
        region.hero.set(&HeroSettings::airJumps, settings.hero.airJumps + 1);
        // The hero may jump out of the top of the level.
        Object effect{"power-up-effect", grown(settings.bounds, settings.view.y), region};
        effect.when.requirements[counter] = true;
        return Objects{std::move(pickup), std::move(effect)};
    };
    return spec;
}

PlaceToolSpec breakable() {
    PlaceToolSpec spec = plainSpec(Solid{.breaks = Breaks::head}, RoleText::tr("Brick"));
    spec.hint = RoleText::tr("Click or drag its box · A rising head breaks it; the Inspector can make that a dash");
    return spec;
}

PlaceToolSpec ice() {
    PlaceToolSpec spec = plainSpec(Solid{.grip = 0.1}, RoleText::tr("Ice"));
    spec.hint = RoleText::tr("Drag its box, by itself or flush with the top of a floor");
    return spec;
}

PlaceToolSpec water() {
    PlaceToolSpec spec = plainSpec(Region{.swim = true}, RoleText::tr("Water"));
    spec.fit = [](Object& water, const Stroke&, const Document& document) {
        const HeroSettings& hero = document.settings().hero;
        std::get<Region>(water.role)
            .hero.set(&HeroSettings::runSpeed, std::ceil(hero.runSpeed * 0.6))
            .set(&HeroSettings::gravity, std::ceil(hero.gravity / 4))
            .set(&HeroSettings::maxFallSpeed, std::ceil(hero.maxFallSpeed / 8))
            .set(&HeroSettings::jumpHeight, std::ceil(hero.jumpHeight * 0.6));
    };
    return spec;
}

PlaceToolSpec wind() {
    PlaceToolSpec spec = plainSpec(Region{}, RoleText::tr("Wind"));
    spec.hint = RoleText::tr("Drag its box the way that it blows · Upwards, it lifts a hero who jumps into it");
    spec.fit = [](Object& region, const Stroke& stroke, const Document& document) {
        const Vec2 way = stroke.to.value_or(stroke.from) - stroke.from;
        const double speed = std::ceil(document.settings().hero.runSpeed * windSpeed);
        Region& blowing = std::get<Region>(region.role);
        blowing.wind = std::abs(way.y) > std::abs(way.x) ? Vec2{0, std::copysign(2 * speed, way.y)}
                                                         : Vec2{std::copysign(speed, way.x), 0};
        // An updraught lifts the hero only if it is faster than the hero can fall.
        if (blowing.wind.y < 0) blowing.hero.set(&HeroSettings::maxFallSpeed, std::ceil(speed / 2));
    };
    return spec;
}

LineToolSpec polygon() {
    const auto make = [](const Line& line) {
        Polygon corners;
        for (const PathNode& node : line.nodes) corners.push_back(node.at);
        return Object{{}, std::move(corners), Solid{}};
    };
    return {.stem = "slope",
            .text = RoleText::tr("Draw Polygon"),
            .startHint = RoleText::tr("Click the first corner"),
            .nextHint = RoleText::tr("Click the next corner"),
            .make = make,
            .fewestPoints = 3,
            .closes = true};
}

}  // namespace ledge::tool_specs
