#pragma once

#include <QString>

#include "frame/frame.h"
#include "view/paint/figure.h"

namespace ledge {

/// Where a body is drawn: behind the objects, among them in its order, or over them and the hero.
enum class DrawLayer : std::uint8_t { behind, objects, front };

/// How a role looks with no image, and how the editor offers it.
struct RoleFigure {
    QColor color;
    void (*paint)(QPainter&, const Figure&) = nullptr;
    QString label;                  // in a designer's words
    Qt::Key key = Qt::Key_unknown;  // of the tool that places it
    Vec2 size;                      // px, when it is placed by a click
    /// Gives `Figure::active`. Null if its look never changes.
    bool (*isActive)(const Frame&, const sim::Body&) = nullptr;
    /// The colour that its settings give it. Null, or an invalid colour, for `color`.
    QColor (*colorOf)(const Role&) = nullptr;
    /// Whether those settings make its look change with time. Null if none do.
    bool (*isAnimated)(const Role&) = nullptr;
    /// Null if it is always among the objects.
    DrawLayer (*layerOf)(const Role&) = nullptr;
    bool isClear = false;               // what is behind it shows through
    bool showsMotion = false;           // it takes the colour of its kind of motion
    bool isHiddenUnlessStyled = false;  // play shows it only if it has a colour or an image
};

// Each is in the file named for its role.
RoleFigure describeFigure(const Solid& role);
RoleFigure describeFigure(const Hazard& role);
RoleFigure describeFigure(const Goal& role);
RoleFigure describeFigure(const Checkpoint& role);
RoleFigure describeFigure(const Marker& role);
RoleFigure describeFigure(const Switch& role);
RoleFigure describeFigure(const Prop& role);
RoleFigure describeFigure(const Platform& role);
RoleFigure describeFigure(const Pickup& role);
RoleFigure describeFigure(const Enemy& role);
RoleFigure describeFigure(const Ladder& role);
RoleFigure describeFigure(const Region& role);
RoleFigure describeFigure(const Portal& role);
RoleFigure describeFigure(const Terrain& role);
RoleFigure describeFigure(const Instance& role);

const RoleFigure& figureOf(const Role& role);

/// Draws a role with its settings, as large as fits in `area`.
void paintRoleIcon(QPainter& painter, const Role& role, const QRectF& area);

}  // namespace ledge
