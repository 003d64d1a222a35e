#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <optional>

#include "frame/figures.h"
#include "view/paint/figures/role_figure.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

using palette::ink;

// The hero is drawn facing right in a box of this size, with the origin between its feet.
constexpr Vec2 drawnSize{20, 32};

constexpr QColor scarf{0xff, 0x6b, 0x4a};

enum class Eyes : std::uint8_t { open, wide, narrow, crossed, away };

/// How the hero holds itself.
struct Stance {
    Vec2 backFoot = {-4.5, 0};
    Vec2 frontFoot = {4.5, 0};
    Vec2 scarfTip = {-4, 8};  // from its knot
    Vec2 stretch = {1, 1};
    double lean = 0;  // forwards, as a share of its height
    Vec2 gaze = {};
    Eyes eyes = Eyes::open;
    std::optional<std::array<Vec2, 2>> hands = {};
};

Stance runningStance(double turn) {
    const auto foot = [](double angle) { return Vec2{6 * std::cos(angle), std::min(0.0, 3 * std::sin(angle))}; };
    return {.backFoot = foot(turn + std::numbers::pi),
            .frontFoot = foot(turn),
            .scarfTip = {-11, 1.5 * std::sin(turn)},
            .lean = 0.1,
            .gaze = {1, 0}};
}

/// Seen from behind.
Stance climbingStance(double turn) {
    const double reach = 2.5 * std::sin(turn);
    return {.backFoot = {-5, std::min(0.0, reach)},
            .frontFoot = {5, std::min(0.0, -reach)},
            .scarfTip = {-1, 9},
            .stretch = {0.9, 1},
            .eyes = Eyes::away,
            .hands = {{Vec2{-9.5, -26 - reach}, Vec2{9.5, -26 + reach}}}};
}

Stance swimmingStance(double turn) {
    const double kick = std::sin(turn);
    return {.backFoot = {-8, -2.5 + 2 * kick},
            .frontFoot = {-2, -2 - 2 * kick},
            .scarfTip = {-11, -3 + 2 * kick},
            .stretch = {1, 0.95},
            .lean = 0.22,
            .gaze = {1, -1},
            .hands = {{Vec2{1 - 2 * kick, -9}, Vec2{10 + 1.5 * kick, -13}}}};
}

Stance stanceOf(HeroState state, int phase) {
    const double turn = radiansOfPhase(phase);
    switch (state) {
        case HeroState::idle:
            break;
        case HeroState::runningLeft:
        case HeroState::runningRight:
            return runningStance(turn);
        case HeroState::jumping:
            return {.backFoot = {-3, 0},
                    .frontFoot = {5, -3},
                    .scarfTip = {-6, 10},
                    .stretch = {0.9, 1},
                    .gaze = {0.5, -2}};
        case HeroState::climbing:
            return climbingStance(turn);
        case HeroState::swimming:
            return swimmingStance(turn);
        case HeroState::falling:
            return {.backFoot = {-7, -1},
                    .frontFoot = {7, -1},
                    .scarfTip = {-7, -10},
                    .gaze = {0, 1.5},
                    .eyes = Eyes::wide};
        case HeroState::wallSliding:
            return {.backFoot = {4, 0},
                    .frontFoot = {7, -5},
                    .scarfTip = {-3, -12},
                    .lean = -0.06,
                    .gaze = {-4, 1},
                    .eyes = Eyes::narrow};
        case HeroState::dashing:
            return {.backFoot = {-9, -2},
                    .frontFoot = {-2, -1},
                    .scarfTip = {-20, 0},
                    .stretch = {1.15, 0.82},
                    .lean = 0.2,
                    .gaze = {1.5, 0},
                    .eyes = Eyes::narrow};
        case HeroState::dead:
            return {.backFoot = {-8, 0},
                    .frontFoot = {8, 0},
                    .stretch = {1.15, 0.7},
                    .gaze = {-1.5, 0},
                    .eyes = Eyes::crossed};
    }
    return {.eyes = phase > 0 ? Eyes::narrow : Eyes::open};
}

void paintEye(QPainter& painter, Eyes eyes, QPointF at) {
    painter.setPen(eyes == Eyes::crossed ? QPen(ink, 1.2) : QPen(Qt::NoPen));
    painter.setBrush(ink);
    if (eyes == Eyes::crossed) {
        painter.drawLine(at + QPointF(-1.7, -2.4), at + QPointF(1.7, 2.4));
        painter.drawLine(at + QPointF(-1.7, 2.4), at + QPointF(1.7, -2.4));
    } else {
        const double height = eyes == Eyes::wide ? 3.2 : eyes == Eyes::narrow ? 0.9 : 2.4;
        painter.drawEllipse(at, eyes == Eyes::open ? 1.4 : 1.8, height);
    }
}

void paintStance(QPainter& painter, const Stance& stance, const QColor& color) {
    const QPen outline(ink, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter.setPen(outline);
    painter.setBrush(scarf.darker(120));
    for (const Vec2 foot : {stance.backFoot, stance.frontFoot})
        painter.drawRoundedRect(QRectF(foot.x - 3.5, foot.y - 5.6, 7, 5), 2.2, 2.2);

    painter.shear(-stance.lean, 0);
    painter.scale(stance.stretch.x, stance.stretch.y);
    const Vec2 knot{-8, -13};
    const Vec2 across = Vec2{-stance.scarfTip.y, stance.scarfTip.x} * (2.5 / length(stance.scarfTip));
    painter.setBrush(scarf);
    painter.drawPolygon(toQt(Polygon{knot - across * 0.5, knot + across * 0.5, knot + stance.scarfTip + across,
                                     knot + stance.scarfTip - across}));
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF(-9.4, -31.4, 18.8, 27.4), 7, 7);
    painter.setBrush(scarf);
    painter.drawRoundedRect(QRectF(-9.6, -15.5, 19.2, 4.6), 2, 2);
    painter.setBrush(color);
    if (stance.hands)
        for (const Vec2 hand : *stance.hands) painter.drawEllipse(toQt(hand), 2.8, 2.8);
    if (stance.eyes == Eyes::away) return;
    for (const double x : {-1.0, 4.6}) paintEye(painter, stance.eyes, toQt(Vec2{x, -22.5} + stance.gaze));
}

}  // namespace

void paintHeroFigure(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.item.box;
    painter.save();
    painter.translate(box.centre().x, box.bottom());
    painter.scale(figure.item.facing * box.width / drawnSize.x, box.height / drawnSize.y);
    paintStance(painter, stanceOf(*figure.item.hero, figure.item.phase), figure.color);
    painter.restore();
}

}  // namespace ledge
