#pragma once

#include <QPainter>

#include "view/game/cards.h"

// Each is on a dark plate, so that it can be read on any art, and is sized to suit `screen`.
namespace ledge {

/// Dims the screen, and centres the card on it. Returns where its button is.
QRectF paintCard(QPainter& painter, const QRectF& screen, const Card& card);

/// The name of a level, near the top.
void paintLevelTitle(QPainter& painter, const QRectF& screen, const QString& title, double opacity);

/// A few lines along the bottom, with a stripe of that colour.
void paintNotice(QPainter& painter, const QRectF& screen, const QString& text, const QColor& color);

}  // namespace ledge
