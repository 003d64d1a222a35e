#include "view/paint/rigging.h"

#include <map>

#include "sim/pose.h"
#include "view/paint/figures/drawing.h"

namespace ledge {
namespace {

constexpr double ropeWidth = 2;       // px
constexpr double wheelRadius = 10;    // px
constexpr double highestWheel = 512;  // px above the home of the higher side of a pulley
constexpr double pulleyReach = 2048;  // px from both of its sides, beyond which a pulley's rope is not drawn
constexpr QColor ropeColor{0xd8, 0xc4, 0x9a};

/// In device px, with a dark casing that shows it against a pale sky.
void strokeRope(const PixelGrid& grid, const QPolygonF& line, const QColor& color) {
    QPainter& painter = grid.painter();
    for (const auto& [shade, width] : {std::pair(shaded(color, 0.75), 1.7), std::pair(color, 0.8)}) {
        painter.setPen(QPen(shade, width * ropeWidth * grid.scale(), Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(line);
    }
}

/// `turn` is in radians.
void paintWheel(const PixelGrid& grid, Vec2 centre, double turn) {
    QPainter& painter = grid.painter();
    const QPointF hub = toQt(grid.exact(centre));
    const double radius = wheelRadius * grid.scale();
    painter.setPen(QPen(palette::ink, radius / 6));
    painter.setBrush(palette::stillPlatform);
    painter.drawEllipse(hub, radius, radius);
    const QPointF spoke = QPointF(std::cos(turn), std::sin(turn)) * radius;
    for (const QPointF each : {spoke, QPointF(-spoke.y(), spoke.x())}) painter.drawLine(hub - each, hub + each);
}

struct PulleySide {
    Vec2 anchor;       // where it is now
    double sunk = 0;   // px below its home
    double depth = 0;  // px that it may sink, within the level
};

PulleySide pulleySideOf(const Frame& frame, const sim::Body& body) {
    const sim::Pose pose = sim::poseBetween(frame.world, frame.before, frame.after, body, frame.share);
    const auto sunkIn = [&](const sim::State& state) {
        return body.mover->offsetAt({}, sim::progressOf(state, body.id)).y;
    };
    return {pose.apply(body.position), std::lerp(sunkIn(frame.before), sunkIn(frame.after), frame.share),
            body.mover->track().back().y};
}

/// The wheels are clear of a hero on either side at its highest, as far as the level has room for that.
void paintPulley(const PixelGrid& grid, const Frame& frame, PulleySide left, PulleySide right) {
    if (left.anchor.x > right.anchor.x) std::swap(left, right);
    const LevelSettings& settings = frame.world.settings();
    const double leftHome = left.anchor.y - left.sunk;
    const double rightHome = right.anchor.y - right.sunk;
    const double wanted =
        std::min(leftHome - right.depth, rightHome - left.depth) - settings.hero.size.y - 2 * wheelRadius;
    const double allowed =
        std::max(std::min(leftHome, rightHome) - highestWheel, settings.bounds.top + 2 * wheelRadius);
    const double y = std::min(std::max(wanted, allowed), std::min(left.anchor.y, right.anchor.y) - 2 * wheelRadius);

    const Vec2 leftWheel{left.anchor.x + wheelRadius, y};
    const Vec2 rightWheel{right.anchor.x - wheelRadius, y};
    const Vec2 over{0, -wheelRadius};
    for (const auto& [from, to] :
         {std::pair(left.anchor, Vec2{left.anchor.x, y}), std::pair(leftWheel + over, rightWheel + over),
          std::pair(right.anchor, Vec2{right.anchor.x, y})})
        strokeRope(grid, QList{toQt(grid.exact(from)), toQt(grid.exact(to))}, ropeColor);
    for (const Vec2 wheel : {leftWheel, rightWheel}) paintWheel(grid, wheel, right.sunk / wheelRadius);
}

}  // namespace

void paintRope(const PixelGrid& grid, Vec2 pivot, Vec2 anchor, const QColor& color) {
    const QPointF top = toQt(grid.exact(pivot));
    const double radius = 1.5 * ropeWidth * grid.scale();
    strokeRope(grid, QList{top, toQt(grid.exact(anchor))}, color);
    grid.painter().setPen(QPen(shaded(color, 0.75), radius / 3));
    grid.painter().setBrush(color);
    grid.painter().drawEllipse(top, radius, radius);
}

void paintFulcrum(const PixelGrid& grid, Vec2 centre, Vec2 size, const QColor& color) {
    const double height = size.y / 2 + std::clamp(size.x / 7, 4.0, std::max(32.0, 2 * size.y));
    const auto at = [&](double x, double y) { return toQt(grid.exact(centre + Vec2{x, y} * height)); };
    grid.painter().setPen(roundPen(shaded(color, 0.75), height / 20 * grid.scale()));
    grid.painter().setBrush(shaded(color, 0.3));
    grid.painter().drawPolygon(QList{at(0, 0), at(0.55, 1), at(-0.55, 1)});
}

void paintPulleys(const PixelGrid& grid, const Frame& frame, const Rect& visible,
                  FunctionRef<bool(const sim::Body&)> isShown) {
    const sim::World& world = frame.world;
    if (!world.weighsLoads() || wheelRadius * grid.scale() < 2) return;
    std::map<sim::BodyId, const sim::Body*> pulleys;  // by the lower of the two ids, so that each comes once
    sim::forEachSceneryBodyIn(world, frame.after, grown(visible, pulleyReach), [&](const sim::Body& body) {
        if (const sim::Body* partner = body.isTriggered() ? world.partnerOf(body) : nullptr)
            pulleys.emplace(std::min(body.id, partner->id), &body);
    });
    grid.painter().setRenderHint(QPainter::Antialiasing);
    for (const auto& [id, one] : pulleys) {
        const sim::Body& other = *world.partnerOf(*one);
        if (!isShown(*one) || !isShown(other)) continue;
        const PulleySide first = pulleySideOf(frame, *one);
        const PulleySide second = pulleySideOf(frame, other);
        const Rect ropes = swept(rectBetween(first.anchor, second.anchor),
                                 {0, -highestWheel - std::abs(first.sunk), 0, highestWheel + std::abs(first.sunk)});
        if (touches(grown(ropes, 3 * wheelRadius), visible)) paintPulley(grid, frame, first, second);
    }
}

}  // namespace ledge
