#include "editor/document/wires.h"

#include <algorithm>

#include "editor/document/points.h"
#include "level/links.h"

namespace ledge {
namespace {

constexpr std::size_t mostWiresOfCounter = 12;
constexpr std::size_t mostWiresOfSelected = 32;

void addLinkWires(std::vector<Wire>& wires, const Object& object) {
    if (const auto* lever = std::get_if<Switch>(&object.role))
        for (const std::string& target : lever->targets) wires.push_back({object.id, target, Effect::starts});
    if (const auto* portal = std::get_if<Portal>(&object.role))
        wires.push_back({object.id, portal->to, Effect::leadsTo});
    if (const Falling* falling = motionAs<Falling>(object); falling && !falling->partner.empty())
        wires.push_back(
            {std::min(object.id, falling->partner), std::max(object.id, falling->partner), Effect::balances});
}

void addCounterWires(std::vector<Wire>& wires, const CounterIndex& counters, const Object& object, WireDetail detail) {
    const auto areFew = [detail](const CounterUsers& users, std::size_t own) {
        return detail == WireDetail::selected ? own <= mostWiresOfSelected
                                              : users.sources.size() * users.readers.size() <= mostWiresOfCounter;
    };
    forEachCounterRead(object, [&](const std::string& name, Effect effect) {
        const CounterUsers& users = counters.usersOf(name);
        if (users.sources.empty() || !areFew(users, users.sources.size()))
            return wires.push_back({{}, object.id, effect, name});
        for (const Object* source : users.sources) wires.push_back({source->id, object.id, effect, name});
    });

    const std::string* raised = raisedCounterOf(object);
    if (!raised) return;
    const CounterUsers& users = counters.usersOf(*raised);
    if (!areFew(users, users.readers.size())) return;
    for (const Object* reader : users.readers)
        forEachCounterRead(*reader, [&](const std::string& name, Effect effect) {
            if (name == *raised) wires.push_back({object.id, reader->id, effect, name});
        });
}

}  // namespace

std::vector<Wire> wiresOf(const Document& document, const Object& object, WireDetail detail) {
    std::vector<Wire> wires;
    if (const Ids referrers = document.referrersOf(object.id); referrers.size() <= mostWiresOfSelected)
        for (const std::string& referrer : referrers) addLinkWires(wires, *document.find(referrer));
    std::erase_if(wires, [&](const Wire& wire) { return wire.to != object.id && wire.from != object.id; });
    addLinkWires(wires, object);
    // A link may lead out of a prefab, or into one that is broken.
    std::erase_if(wires, [&](const Wire& wire) { return !document.find(wire.from) || !document.find(wire.to); });
    addCounterWires(wires, document.counters(), object, detail);
    std::sort(wires.begin(), wires.end());
    wires.erase(std::unique(wires.begin(), wires.end()), wires.end());
    return wires;
}

const Object* partnerOf(const Document& document, const Object& object) {
    if (!motionAs<Falling>(object)) return nullptr;
    for (const std::string& id : document.referrersOf(object.id))
        if (const Object* other = document.find(id); partnerNamedBy(*other) == object.id) return other;
    return document.find(partnerNamedBy(object));
}

void mendLinks(Object& object) {
    if (auto* portal = std::get_if<Portal>(&object.role); portal && portal->to.empty()) portal->to = object.id;
}

}  // namespace ledge
