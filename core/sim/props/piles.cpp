#include "sim/props/piles.h"

#include "sim/props/carriers.h"

namespace ledge::sim {
namespace {

constexpr std::size_t fewestInAPile = 64;
constexpr int layersOfADeepStack = 8;
// A lower stack does come to rest by itself, but may sway for a long time first.
constexpr int layersOfASwayingStack = 3;
constexpr double longestSway = 1;  // s

constexpr double mostShiftInAStay = 1;  // px
constexpr double mostTurnInAStay = 2;   // degrees

// How long a prop must stay put to be buried. One that stands balanced on what cannot move is unlikely to go anywhere.
constexpr double secondsToBuryBalanced = 0.05;
constexpr double secondsToBury = 0.2;

/// What presses on a prop.
struct Footing {
    bool isPressed = false;
    bool liesOnLoose = false;  // on a prop that may yet move
    double left = 0;           // px from its centre to the outermost points at which something firm holds it
    double right = 0;

    double secondsNeeded() const {
        const bool isBalanced = !liesOnLoose && left < 0 && right > 0;
        return isBalanced ? secondsToBuryBalanced : secondsToBury;
    }
};

/// `firm` tells which props cannot move.
std::vector<Footing> footingsOf(std::span<const Pressure> pressures, const std::vector<bool>& firm) {
    std::vector<Footing> footings(firm.size());
    for (const Pressure& pressure : pressures) {
        if (pressure.force == 0) continue;
        Footing& footing = footings[pressure.prop];
        footing.isPressed = true;
        if (pressure.otherProp && !firm[*pressure.otherProp]) {
            footing.liesOnLoose = footing.liesOnLoose || pressure.holdsUp();
        } else if (!pressure.bearsDown()) {
            footing.left = std::min(footing.left, pressure.left);
            footing.right = std::max(footing.right, pressure.right);
        }
    }
    return footings;
}

}  // namespace

void updateStay(const Tick& tick, PropState& prop, const PropState& was) {
    Stay& stay = prop.stay;
    stay.seconds += tick.dt;
    stay.shift += prop.offset - was.offset - prop.carried * tick.dt;
    stay.turn += prop.angle - was.angle;
    if (length(stay.shift) > mostShiftInAStay || std::abs(stay.turn) > mostTurnInAStay) stay = {};
}

bool isPile(std::span<const Awake> props) {
    int layers = 0;
    double longestStay = 0;
    for (const Awake& prop : props) {
        if (prop.fixed) return true;
        layers = std::max<int>(layers, prop.state.layer);
        longestStay = std::max(longestStay, prop.state.stay.seconds);
    }
    return props.size() >= fewestInAPile ||
           layers >= (longestStay < longestSway ? layersOfADeepStack : layersOfASwayingStack);
}

std::vector<std::size_t> propsToBury(const Tick& tick, std::span<const Awake> props,
                                     std::span<const Pressure> pressures) {
    std::vector<bool> firm;
    for (const Awake& prop : props) firm.push_back(prop.fixed);
    std::vector<std::size_t> buried;
    // Each round buries a layer, which is then firm for the next.
    for (std::size_t known = SIZE_MAX; known != buried.size();) {
        known = buried.size();
        const std::vector<Footing> footings = footingsOf(pressures, firm);
        for (std::size_t i = 0; i < props.size(); ++i) {
            const Awake& prop = props[i];
            if (firm[i] || !footings[i].isPressed || prop.state.stay.seconds < footings[i].secondsNeeded()) continue;
            if (prop.driven || isScraped(tick, prop.state)) continue;
            firm[i] = true;
            buried.push_back(i);
        }
    }
    return buried;
}

}  // namespace ledge::sim
