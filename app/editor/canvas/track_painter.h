#pragma once

#include <QPainter>
#include <span>

#include "editor/document/document.h"

// What the editor shows of an object's motion. The painter is in level coordinates.
namespace ledge {

/// The track with its direction, its waits and dots at equal times, the home outline, call zones, and the range of
/// what the clock does not drive. It paints nothing for a body with no motion.
void paintGuides(QPainter& painter, const Document& document, const sim::Body& body, double zoom);

/// Its own colour, unless that is the ground's, which is too dim for a thin line.
QColor trackColorOf(const sim::Body& body);

/// Only the lines, in batches, for when there are too many to read.
void paintPlainTracks(QPainter& painter, const sim::World& world, std::span<const sim::Body* const> bodies);

}  // namespace ledge
