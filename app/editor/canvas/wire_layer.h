#pragma once

#include <QCoreApplication>
#include <map>

#include "editor/canvas/overlay.h"
#include "editor/canvas/shown_level.h"
#include "editor/document/wires.h"

namespace ledge {

/// The line of a wire, which bows upwards so that it is not taken for a track or lost against the ground.
struct WireCurve {
    Vec2 from;
    Vec2 to;

    /// `share` runs from 0 to 1.
    Vec2 at(double share) const;
};

/// Screen px between the labels of wires that have the same ends.
inline constexpr double wireLabelSpacing = 17;

/// Between the tops of its objects at home. It has no length if the wire has only one end.
WireCurve curveOf(const sim::World& world, const Wire& wire);

/// With a dark casing, which shows it over pale art.
void paintWire(QPainter& painter, const WireCurve& curve, const QColor& color, double width);

/// Paints the wires of the selection, and those of everything in view while they are few enough to read.
class WireLayer : public QObject, public Overlay {
    Q_DECLARE_TR_FUNCTIONS(WireLayer)

public:
    explicit WireLayer(const ShownLevel& level);

    /// The selection's are shown regardless.
    void setShown(bool shown);
    /// A wire that has been drawn, and waits for the user to say what it does.
    void setPending(const std::optional<WireCurve>& curve) { pending_ = curve; }
    /// Each with whether it is one of the selection's.
    const std::map<Wire, bool>& wiresIn(const CanvasView& view);
    void paint(QPainter& painter, const CanvasView& view) override;

private:
    void findWiresIn(const Rect& area);
    static QString labelOf(const Wire& wire, const WireCurve& curve);

    const ShownLevel& level_;
    std::map<Wire, bool> wires_;
    std::optional<Rect> searched_;  // the view that `wires_` are for; empty once they are out of date
    std::optional<WireCurve> pending_;
    bool shown_ = true;
};

}  // namespace ledge
