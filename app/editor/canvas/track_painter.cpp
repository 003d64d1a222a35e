#include "editor/canvas/track_painter.h"

#include <QLocale>
#include <algorithm>
#include <map>

#include "editor/canvas/extent_index.h"
#include "editor/canvas/gizmos.h"
#include "editor/document/points.h"
#include "editor/document/wires.h"
#include "motion/motion_edits.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double dotInterval = 0.25;    // s, doubled until the dots are far enough apart
constexpr double dotSpacing = 12;       // screen px, at the least
constexpr double arrowSpacing = 260;    // screen px
constexpr double shortestArrowed = 36;  // screen px of a leg
constexpr double mostMarks = 400;       // of each kind on one track
constexpr double labelZoom = 0.3;       // below this, waits are not spelled out

/// An object's trip as if it started by itself at time 0.
class Timetable {
public:
    Timetable(const Object& object, const Rect& bounds, const sim::Pose& frame)
        : anchor_(anchorOf(object.shape)), frame_(frame) {
        const Mount mount = mountOf(object, bounds);
        Motion motion = object.placement.motion;
        if (std::holds_alternative<Elevator>(motion)) motion = converted(motion, "path", mount);
        if (auto* path = std::get_if<Path>(&motion)) {
            if (path->turnsBack())
                for (PathNode& node : path->nodes) node.wait = 0;
            path->start = Start::always;
        }
        setPhase(motion, 0);
        mover_ = makeMover(motion, mount);
        if (!mover_->isTriggered()) stretches_ = mover_->schedule();
    }

    const std::vector<Stretch>& stretches() const { return stretches_; }
    Vec2 at(double seconds) const { return frame_.apply(anchor_ + mover_->offsetAt({seconds, seconds}, {})); }

    /// The legs that cover the track once.
    std::vector<Stretch> outwardLegs() const {
        std::vector<Stretch> legs = stretches_;
        std::erase_if(legs, [](const Stretch& stretch) { return stretch.kind != Stretch::Kind::leg; });
        if (mover_->retraces()) legs.resize((legs.size() + 1) / 2);
        return legs;
    }

    double lengthOf(const Stretch& leg) const {
        constexpr int samples = 8;
        const auto sample = [&](int i) {
            return at(leg.start + leg.duration * std::clamp<double>(i, 0.01, samples - 0.01) / samples);
        };
        double total = 0;
        for (int i = 0; i < samples; ++i) total += distance(sample(i), sample(i + 1));
        return total;
    }

private:
    Vec2 anchor_;
    sim::Pose frame_;
    std::unique_ptr<Mover> mover_;
    std::vector<Stretch> stretches_;
};

void paintTimeDots(QPainter& painter, const Timetable& table, double zoom, const QColor& color) {
    const std::vector<Stretch> legs = table.outwardLegs();
    double seconds = 0;
    double pixels = 0;
    for (const Stretch& leg : legs) {
        seconds += leg.duration;
        pixels += table.lengthOf(leg) * zoom;
    }
    const double room = std::min(pixels / dotSpacing, mostMarks);
    if (room < 2 || !std::isfinite(seconds)) return;
    const double interval = dotInterval * std::exp2(std::max(0.0, std::ceil(std::log2(seconds / room / dotInterval))));
    for (const Stretch& leg : legs)
        for (int dot = 0; dot * interval < leg.duration; ++dot)
            gizmo::dot(painter, table.at(leg.start + dot * interval), 2, color);
}

void paintDirection(QPainter& painter, const Timetable& table, const Stretch& leg, double zoom, const QColor& color) {
    const double pixels = table.lengthOf(leg) * zoom;
    if (pixels < shortestArrowed) return;
    const int arrows = static_cast<int>(std::min(std::ceil(pixels / arrowSpacing), mostMarks));
    for (int i = 0; i < arrows; ++i) {
        // Past the middle, so that the arrows of a leg that is run both ways do not meet.
        const double time = leg.start + leg.duration * (i + 0.62) / arrows;
        gizmo::arrowHead(painter, table.at(time), table.at(time + leg.duration * 1e-4) - table.at(time), color);
    }
}

void paintWait(QPainter& painter, Vec2 at, double seconds, double zoom, const QColor& color) {
    gizmo::dot(painter, at, 6, Qt::transparent, gizmo::pen(color, 1.5));
    if (zoom >= labelZoom) gizmo::label(painter, at, {8, -22}, QLocale().toString(seconds, 'g', 3) + " s", color);
}

void paintTiming(QPainter& painter, const Timetable& table, double zoom, const QColor& color) {
    paintTimeDots(painter, table, zoom, color);
    for (const Stretch& stretch : table.stretches()) {
        if (stretch.kind == Stretch::Kind::leg)
            paintDirection(painter, table, stretch, zoom, color);
        else if (stretch.duration > 0)
            paintWait(painter, table.at(stretch.start + stretch.duration / 2), stretch.duration, zoom, color);
    }
}

void paintStops(QPainter& painter, const Object& object, const sim::Pose& frame, const QColor& color) {
    const auto* elevator = motionAs<Elevator>(object);
    if (!elevator) return;
    const Vec2 size = boundsOf(object).size();
    for (const Floor& floor : elevator->floors) {
        const Vec2 at = anchorOf(object.shape) + floor.at;
        const Vec2 half{size.x / 2, 0};
        gizmo::casedLine(painter, QList{toQt(frame.apply(at - half)), toQt(frame.apply(at + half))},
                         gizmo::pen(color, 1.5));
        if (const std::optional<Rect> zone = callZoneOf(floor, size)) {
            Polygon corners = cornersOf(translated(*zone, at));
            for (Vec2& corner : corners) corner = frame.apply(corner);
            gizmo::casedOutline(painter, toQt(corners), gizmo::pen(palette::faded(color, 0.5), 1, Qt::DotLine),
                                palette::faded(color, 0.07));
        }
    }
}

/// The poses between which a load or a condition moves it.
std::vector<OwnPose> limitsOf(const Document& document, const sim::Body& body) {
    if (body.isSeesaw()) return {{{}, body.angle - body.mover->mostTilt()}, {{}, body.angle + body.mover->mostTilt()}};
    if (body.runsWhile) return {{body.mover->track().front(), body.angle}, {body.mover->track().back(), body.angle}};
    std::vector<OwnPose> limits;
    const Object& object = *document.find(body.name);
    if (const Object* partner = partnerOf(document, object)) {
        if (const auto depth = motionAs<Falling>(object)->depth) limits.push_back({{0, *depth}, body.angle});
        if (const auto rise = motionAs<Falling>(*partner)->depth) limits.push_back({{0, -*rise}, body.angle});
    }
    return limits;
}

/// A place where the body may be, as a faint shape with a broken edge.
void paintPlace(QPainter& painter, const Polygon& outline, const QColor& color, Qt::PenStyle style) {
    gizmo::casedOutline(painter, toQt(outline), gizmo::pen(palette::faded(color, 0.7), 1, style),
                        palette::faded(color, 0.08));
}

void paintTrack(QPainter& painter, const Document& document, const sim::Body& body, double zoom) {
    const Rect& bounds = document.settings().bounds;
    const Object& object = *document.find(body.name);
    const sim::Pose frame = homeFrameOf(document.world(), body);
    const QColor color = trackColorOf(body);
    paintPlace(painter, sim::outlineOf(body, homePoseOf(document.world(), body)), color, Qt::DashLine);
    for (const OwnPose& limit : limitsOf(document, body))
        paintPlace(painter, sim::outlineOf(body, poseWithin(frame, body, limit)), color, Qt::DotLine);

    const std::vector<Vec2> track = drawnTrack(body, bounds, frame);
    const Qt::PenStyle style = body.isTriggered() || body.runsWhile ? Qt::DashLine : Qt::SolidLine;
    gizmo::casedLine(painter, toQt(track), gizmo::pen(palette::faded(color, 0.85), 1.5, style));
    paintStops(painter, object, frame, color);

    const Timetable table(object, bounds, frame);
    paintTiming(painter, table, zoom, color);
    if (table.stretches().empty() && track.size() > 1)
        gizmo::arrowHead(painter, track.back(), track.back() - track.front(), color);
}

}  // namespace

QColor trackColorOf(const sim::Body& body) {
    return body.can.isGround ? palette::ofKind(body.kind) : palette::of(body);
}

void paintGuides(QPainter& painter, const Document& document, const sim::Body& body, double zoom) {
    painter.setRenderHint(QPainter::Antialiasing);
    if (body.mover) paintTrack(painter, document, body, zoom);
}

void paintPlainTracks(QPainter& painter, const sim::World& world, std::span<const sim::Body* const> bodies) {
    std::map<std::string_view, std::vector<QLineF>> linesByKind;
    for (const sim::Body* body : bodies) {
        const std::vector<Vec2> track = drawnTrack(world, *body);
        std::vector<QLineF>& lines = linesByKind[body->kind];
        for (std::size_t i = 1; i < track.size(); ++i) lines.emplace_back(toQt(track[i - 1]), toQt(track[i]));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    // These are opaque and dim, so that they show against dark and pale art alike with no casing to double their cost.
    for (const auto& [kind, lines] : linesByKind) {
        painter.setPen(gizmo::pen(palette::mixed(palette::background, palette::ofKind(kind), 0.5)));
        painter.drawLines(lines.data(), static_cast<int>(lines.size()));
    }
}

}  // namespace ledge
