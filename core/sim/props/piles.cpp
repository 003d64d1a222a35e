#include "sim/props/piles.h"

#include "sim/collision/obstacle.h"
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
constexpr double secondsToBury = 0.1;

/// Where a prop is held, in px from its centre.
struct Span {
    double left = 0;
    double right = 0;

    void add(const Pressure& pressure) {
        left = std::min(left, pressure.left);
        right = std::max(right, pressure.right);
    }
    bool isOnBothSides() const { return left < 0 && right > 0; }
};

/// What presses on a prop.
struct Footing {
    Span all;
    Span firm;                 // by what cannot move, and not from above
    bool liesOnLoose = false;  // on a prop that may yet move
    bool isLoaded = false;     // something bears down on it

    /// For it to be buried. One that is held on one side only, with no load, is tipping over, however slowly.
    double secondsNeeded() const {
        if (firm.isOnBothSides() && !liesOnLoose) return secondsToBuryBalanced;
        return all.isOnBothSides() || isLoaded ? secondsToBury : never;
    }
};

/// `isFirm` tells which props cannot move.
std::vector<Footing> footingsOf(std::span<const Pressure> pressures, const std::vector<bool>& isFirm) {
    std::vector<Footing> footings(isFirm.size());
    for (const Pressure& pressure : pressures) {
        if (pressure.force == 0) continue;
        Footing& footing = footings[pressure.prop];
        footing.all.add(pressure);
        footing.isLoaded = footing.isLoaded || pressure.bearsDown();
        if (pressure.otherProp && !isFirm[*pressure.otherProp]) {
            footing.liesOnLoose = footing.liesOnLoose || pressure.holdsUp();
        } else if (!pressure.bearsDown()) {
            footing.firm.add(pressure);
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
            if (firm[i] || prop.state.stay.seconds < footings[i].secondsNeeded()) continue;
            if (prop.driven || isScraped(tick, prop.state)) continue;
            firm[i] = true;
            buried.push_back(i);
        }
    }
    return buried;
}

}  // namespace ledge::sim
