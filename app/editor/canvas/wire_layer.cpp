#include "editor/canvas/wire_layer.h"

#include <algorithm>

#include "editor/canvas/counter_names.h"
#include "editor/canvas/gizmos.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double wireZoom = 0.2;  // further out, wires would bury the level
constexpr double wireLabelZoom = 0.4;
constexpr std::size_t mostWiresInView = 200;
constexpr std::size_t mostWiresLabelled = 12;
constexpr std::size_t mostSelectedWithWires = 8;
constexpr double highestBow = 72;  // px
constexpr double labelGap = 8;     // screen px, which clears the handle that removes a wire

/// A quick test that spares looking up the objects of plain scenery.
bool mayHaveWires(const sim::Body& body) {
    return body.when || body.can.senses || body.lock || body.runsWhile || body.isTriggered();
}

QColor colorOf(const sim::World& world, const Wire& wire) {
    return wire.counter.empty() ? palette::of(*world.find(wire.from)) : palette::ofCounter(wire.counter);
}

/// A link's arrow says enough, unless it leads nowhere.
bool needsLabel(const Wire& wire) { return !wire.counter.empty() || wire.from == wire.to; }

/// Square to the middle of the wire, on the side that it bows to.
Vec2 outsideOf(const WireCurve& curve) {
    const Vec2 way = curve.to.x < curve.from.x ? curve.from - curve.to : curve.to - curve.from;
    return way == Vec2{} ? Vec2{0, -1} : Vec2{way.y, -way.x} / length(way);
}

}  // namespace

Vec2 WireCurve::at(double share) const {
    // One that runs back bows less, so that the wires of a pair of portals lie apart.
    const double height = std::min(distance(from, to) / 6, highestBow) * (to.x < from.x ? 0.45 : 1);
    return lerp(from, to, share) - Vec2{0, 4 * share * (1 - share) * height};
}

WireCurve curveOf(const sim::World& world, const Wire& wire) {
    const auto topOf = [&world](const std::string& id) {
        const sim::Body& body = *world.find(id);
        return homePoseOf(world, body).apply({body.box.centre().x, body.box.top});
    };
    const Vec2 from = topOf(wire.from.empty() ? wire.to : wire.from);
    // The top of a region round its own source, such as a power-up's, may be anywhere.
    const sim::Body& target = *world.find(wire.to);
    return {from, target.can.changesHero && contains(target.box, from) ? from : topOf(wire.to)};
}

void paintWire(QPainter& painter, const WireCurve& curve, const QColor& color, double width) {
    constexpr int pieces = 20;
    if (curve.from != curve.to) {
        QPolygonF line;
        for (int piece = 0; piece <= pieces; ++piece) line.append(toQt(curve.at(static_cast<double>(piece) / pieces)));
        gizmo::casedLine(painter, line, gizmo::pen(color, width));
        gizmo::arrowHead(painter, curve.at(0.8), curve.at(0.81) - curve.at(0.8), color);
        gizmo::dot(painter, curve.from, 2.5, color);
    }
    gizmo::dot(painter, curve.to, 4, color);
}

WireLayer::WireLayer(const ShownLevel& level) : level_(level) {
    const auto forget = [this] { searched_.reset(); };
    connect(&level.document(), &Document::changed, this, forget);
    connect(&level.document(), &Document::wasReset, this, forget);
    connect(&level.selection(), &Selection::changed, this, forget);
}

void WireLayer::setShown(bool shown) {
    shown_ = shown;
    searched_.reset();
}

const std::map<Wire, bool>& WireLayer::wiresIn(const CanvasView& view) {
    if (std::exchange(searched_, view.visible) == view.visible) return wires_;
    const Document& document = level_.document();
    wires_.clear();
    if (shown_ && view.zoom >= wireZoom && document.mayHaveWires()) findWiresIn(view.visible);
    if (const Ids& selected = level_.selection().ids(); selected.size() <= mostSelectedWithWires)
        for (const std::string& id : document.inDrawOrder(selected))
            for (const Wire& wire : wiresOf(document, *document.find(id), WireDetail::selected)) wires_[wire] = true;
    std::erase_if(wires_, [&](const auto& entry) {
        return document.isHidden(entry.first.from) || document.isHidden(entry.first.to);
    });
    return wires_;
}

void WireLayer::paint(QPainter& painter, const CanvasView& view) {
    const sim::World& world = level_.document().world();
    if (wiresIn(view).empty() && !pending_) return;
    const bool isPlaying = level_.playback().isPlaying();
    painter.setRenderHint(QPainter::Antialiasing);
    if (pending_) paintWire(painter, *pending_, palette::text, 2);
    for (const auto& [wire, isSelected] : wires_) {
        painter.setOpacity(isPlaying && !isSelected ? 0.55 : 1);
        paintWire(painter, curveOf(world, wire), colorOf(world, wire), isSelected ? 2.2 : 1.4);
    }
    painter.setOpacity(1);
    if (isPlaying || view.zoom < wireLabelZoom) return;

    std::map<std::pair<double, double>, int> labelsAt;  // so that those of one object lie one above another
    for (const auto& [wire, isSelected] : wires_) {
        const bool leadsHere = wire.effect == Effect::leadsTo && !level_.selection().contains(wire.from);
        if (isSelected ? leadsHere : wires_.size() > mostWiresLabelled || !needsLabel(wire)) continue;
        const WireCurve curve = curveOf(world, wire);
        const Vec2 middle = curve.at(0.5);
        const double rise = wireLabelSpacing * labelsAt[{middle.x, middle.y}]++ / view.zoom;
        gizmo::labelBeside(painter, middle - Vec2{0, rise}, outsideOf(curve), labelGap, labelOf(wire, curve),
                           palette::mixed(colorOf(world, wire), palette::text, 0.35));
    }
}

void WireLayer::findWiresIn(const Rect& area) {
    const Document& document = level_.document();
    document.world().forEachReaching(area, [&](const sim::Body& body) {
        if (wires_.size() > mostWiresInView || !mayHaveWires(body)) return;
        for (const Wire& wire : wiresOf(document, *document.find(body.name), WireDetail::overview))
            if (wire.effect != Effect::balances) wires_.emplace(wire, false);  // a pulley's rope shows that
    });
    if (wires_.size() > mostWiresInView) wires_.clear();
}

QString WireLayer::labelOf(const Wire& wire, const WireCurve& curve) {
    const QString counter = toQString(shortNameOf(wire.counter));
    const bool isPowerUp = !wire.from.empty() && wire.from != wire.to && curve.from == curve.to;
    switch (wire.effect) {
        case Effect::appears:
            return isPowerUp ? tr("power-up") : tr("%1: appears").arg(counter);
        case Effect::disappears:
            return tr("%1: disappears").arg(counter);
        case Effect::moves:
            return tr("%1: moves").arg(counter);
        case Effect::unlocks:
            return tr("%1: unlocks").arg(counter);
        case Effect::starts:
            return tr("starts");
        case Effect::leadsTo:
            return wire.from == wire.to ? tr("leads nowhere") : tr("leads to %1").arg(toQString(wire.to));
        case Effect::balances:
            return tr("pulley");
    }
    return {};
}

}  // namespace ledge
