#pragma once

#include <QObject>
#include <QString>

#include "level/role.h"
#include "view/paint/figure.h"

namespace ledge {

/// How a role's figure is painted, and how the editor offers the role. frame/role_look.h has the rest of its look.
struct RoleFigure {
    void (*paint)(QPainter&, const Figure&) = nullptr;  // null if it is only plain shapes and lines
    QString label;                                      // in a designer's words
    Qt::Key key = Qt::Key_unknown;                      // of the tool that places it
    Vec2 size;                                          // px, when it is placed by a click
};

// Each is in the file named for its role, if it has anything to paint.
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

const RoleFigure& figureOf(ObjectType type);
inline const RoleFigure& figureOf(const Role& role) { return figureOf(infoOf(role).type); }

void paintHeroFigure(QPainter& painter, const Figure& figure);

/// Draws a role with its settings, as large as fits in `area`.
void paintRoleIcon(QPainter& painter, const Role& role, const QRectF& area);

}  // namespace ledge
