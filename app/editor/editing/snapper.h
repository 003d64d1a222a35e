#pragma once

#include <QPainter>
#include <functional>
#include <optional>
#include <vector>

#include "sim/world.h"

namespace ledge {

using BodyTest = std::function<bool(const sim::Body&)>;

/// What is to be snapped, where it would lie without snapping.
struct SnapSubject {
    std::vector<Vec2> gridPoints;  // the one nearest a line of the grid goes onto it
    std::vector<Vec2> edgePoints;  // the one nearest another object's edge or track end goes onto that instead
    BodyTest ignores = {};
};

/// A point and, if it is the position of a platform of size `deck`, the ends of that platform.
SnapSubject subjectAt(Vec2 point, Vec2 deck = {}, BodyTest ignores = {});

/// Pulls points onto the grid and onto nearby objects, each axis by itself, and shows what they were pulled to.
class Snapper {
public:
    /// How far to move the subject.
    Vec2 offsetFor(const sim::World& world, const SnapSubject& subject, double gridSize, double zoom);
    void forget() { guides_.clear(); }
    void paintGuides(QPainter& painter) const;

private:
    std::vector<QLineF> guides_;
};

/// Without the last digits that arithmetic on mouse positions leaves, so that a level file has 96 and not 95.99999999.
Vec2 tidied(Vec2 point);

}  // namespace ledge
