#include "editor/timeline/jump_tool.h"

#include <algorithm>

#include "analysis/timing/footing.h"
#include "editor/canvas/gizmos.h"
#include "editor/commands/copies.h"
#include "editor/document/level_scale.h"
#include "editor/timeline/mark_painter.h"
#include "editor/timeline/overlays/screen_line.h"
#include "editor/tools/placing.h"
#include "sim/trace.h"
#include "view/paint/body_painter.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double footingRange = 64;  // screen px
constexpr double arcReach = 6;       // screen px

std::optional<EventType> outcomeOf(const JumpArc& arc) {
    if (arc.end.hero.isDead()) return EventType::died;
    if (arc.end.finished) return EventType::finished;
    return !arc.end.hero.isInAir() ? std::optional(EventType::landed) : std::nullopt;
}

/// Where a moving surface will be when the hero lands on it.
void paintLandingPlace(QPainter& painter, const sim::World& world, const JumpArc& arc) {
    const sim::Body* surface = world.find(arc.end.hero.on);
    if (!surface || !surface->canMove()) return;
    gizmo::casedOutline(painter, toQt(sim::outlineOf(*surface, sim::poseOf(world, arc.end, *surface))),
                        gizmo::pen(palette::faded(palette::ofKind(surface->kind), 0.6), 1, Qt::DashLine));
}

void paintArcLine(QPainter& painter, const CanvasView& view, const JumpArc& arc) {
    const QColor color = arc.end.hero.isDead() ? palette::danger : arc.jump.running ? palette::warning : palette::hero;
    const bool full = arc.jump.press == Jump::Press::full;
    ScreenLine line(painter, view, palette::faded(color, arc.jump.running ? 0.95 : 0.6), full ? 2 : 1.2);
    line.moveTo(arc.feet.front());
    for (std::size_t index = 0; index < arc.feet.size(); ++index) {
        if (std::binary_search(arc.arrivals.begin(), arc.arrivals.end(), index)) line.moveTo(arc.feet[index]);
        line.lineTo(arc.feet[index]);
    }
}

}  // namespace

const std::vector<JumpArc>& JumpTool::arcs() {
    const Frame& frame = context().shown().frame();
    const std::optional<Vec2> point = pointToJumpFrom();
    const auto question = point ? std::optional(Question{sim::hashOf(frame.world, frame.after), *point}) : std::nullopt;
    if (question == answered_) return arcs_;
    answered_ = question;
    const std::optional<sim::State> standing = point ? standingBy(*point) : std::nullopt;
    arcs_ = standing ? jumpArcs(frame.world, *standing) : std::vector<JumpArc>();
    return arcs_;
}

void JumpTool::click(const Pointer& pointer) {
    if (const Objects coins = copiesOf(context().document(), coinsAlongArcAt(pointer.at)); !coins.empty()) {
        if (context().apply({QObject::tr("Lay Coins"), coins})) context().selectDrawn(idsOf(coins));
        return;
    }
    pin_.reset();
    const std::optional<sim::State> standing = standingBy(pointer.at);
    if (!standing) return;
    const sim::World& world = context().shown().frame().world;
    const sim::Hero& hero = standing->hero;
    pin_ = Pin{hero.on, sim::poseOf(world, *standing, *world.find(hero.on)).undo(hero.feet)};
}

QString JumpTool::hint() const {
    return pin_ ? QObject::tr(
                      "Pinned: scrub or change the hero to see the arcs follow. Click an arc to lay coins along it. "
                      "Esc lets go.")
                : QObject::tr(
                      "Point at a surface: running jumps are gold, standing ones pale, deadly ones red. "
                      "Click to pin.");
}

void JumpTool::paint(QPainter& painter, const CanvasView& view) {
    if (arcs().empty()) return;
    const sim::World& world = context().shown().frame().world;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const JumpArc& arc : arcs_) {
        paintLandingPlace(painter, world, arc);
        paintArcLine(painter, view, arc);
    }
    for (const JumpArc& arc : arcs_) {
        if (const std::optional<EventType> outcome = outcomeOf(arc))
            paintMark(painter, *outcome, toQt(arc.feet.back()), 4 / view.zoom);
    }
    if (view.cursor)
        for (const Object& coin : coinsAlongArcAt(*view.cursor)) paintUnplaced(painter, context(), coin);
    painter.setOpacity(0.5);
    paintHero(painter, world.settings(), arcs_.front().feet.front(), context().canvas().images());
    painter.restore();
}

Objects JumpTool::coinsAlongArcAt(Vec2 point) {
    if (!pin_) return {};
    const LevelSettings& settings = context().document().settings();
    const JumpArc* nearest = nullptr;
    double least = context().pixels(arcReach);
    for (const JumpArc& arc : arcs()) {
        // A click where the arcs meet the ground is for pinning them there.
        if (std::min(distance(point, arc.feet.front()), distance(point, arc.feet.back())) < settings.hero.size.y / 2)
            continue;
        for (std::size_t i = 1; i < arc.feet.size(); ++i) {
            const double gap = distanceToSegment(point, arc.feet[i - 1], arc.feet[i]);
            if (gap >= least) continue;
            least = gap;
            nearest = &arc;
        }
    }
    if (!nearest) return {};
    std::vector<Vec2> centres;
    for (const Vec2 feet : nearest->feet)
        if (feet.y <= settings.bounds.bottom()) centres.push_back(sim::heroBox(settings.hero, feet).centre());
    return centres.empty() ? Objects() : pickupsAlong(centres, scaleOf(settings.hero));
}

std::optional<Vec2> JumpTool::pointToJumpFrom() const {
    const Frame& frame = context().shown().frame();
    if (const sim::Body* surface = pin_ ? frame.world.find(pin_->surface) : nullptr)
        return sim::poseOf(frame.world, frame.after, *surface).apply(pin_->home);
    return context().pointer() ? std::optional(context().pointer()->at) : std::nullopt;
}

std::optional<sim::State> JumpTool::standingBy(Vec2 point) const {
    return standingNear(context().shown().frame().world, context().shown().frame().after, point,
                        context().pixels(footingRange));
}

}  // namespace ledge
