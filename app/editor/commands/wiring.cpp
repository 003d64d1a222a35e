#include "editor/commands/wiring.h"

#include <QCoreApplication>
#include <algorithm>

#include "editor/document/points.h"
#include "fields/limits.h"

namespace ledge {
namespace {

class WiringText {
    Q_DECLARE_TR_FUNCTIONS(Wiring)
};

constexpr const char* keyStem = "key";
constexpr double secondsToOpen = 0.6;

enum ChoiceGroup : std::uint8_t { atOnce, whileHeld, whenAllCollected, shared, byLink };

/// A gate lifts by its own height, and a hatch slides by its own width.
Path openingOf(const Object& object) {
    const Vec2 size = boundsOf(object).size();
    const double way = std::max(size.x, size.y) > 0 ? std::max(size.x, size.y) : newTrackLength;
    return {.nodes = {{Vec2{}}, {size.y >= size.x ? Vec2{0, -way} : Vec2{way, 0}}},
            .speed = allowedSpeed(std::ceil(way / secondsToOpen)),
            .start = Start::whileTrue};
}

bool canHave(const Object& object, Effect effect) {
    if (object.can().isLoose) return false;
    if (effect == Effect::moves) return !object.hasMotion() || motionAs<Path>(object);
    return effect != Effect::unlocks || lockOf(object);
}

void makeRead(Object& reader, Effect effect, const std::string& counter, Requirement requirement) {
    if (effect == Effect::unlocks) {
        *lockOf(reader) = counter;
    } else if (effect == Effect::moves) {
        if (!reader.hasMotion()) reader.placement.motion = openingOf(reader);
        Path& path = *motionAs<Path>(reader);
        if (std::exchange(path.start, Start::whileTrue) != Start::whileTrue) path.condition = {};
        path.condition.requirements[counter] = requirement;
    } else {
        reader.when.requirements[counter] = effect == Effect::appears ? requirement : false;
    }
}

/// Whether wiring it by the counter that it has would wire nothing, or every other coin too.
bool needsOwnCounter(const Document& document, const Object& source) {
    const std::string& counter = *raisedCounterOf(source);
    if (counter != Pickup().counter) return counter.empty();
    const CounterUsers& users = document.counters().usersOf(counter);
    return users.sources.size() > 1 || users.readers.empty();
}

std::string ownCounterFor(const Document& document, const Object& source, const Object& target, Effect effect) {
    if (effect != Effect::unlocks) return document.freshCounterName(source.id == Pickup().counter ? "item" : source.id);
    const std::string& lock = *lockOf(target);
    return lock.empty() || lock == Pickup().counter ? document.freshCounterName(keyStem) : lock;
}

Edit counterWiring(const Document& document, Object source, Object target, Effect effect) {
    if (needsOwnCounter(document, source)) *raisedCounterOf(source) = ownCounterFor(document, source, target, effect);
    if (auto* lever = std::get_if<Switch>(&source.role); lever && effect == Effect::moves)
        std::erase(lever->targets, target.id);
    makeRead(target, effect, *raisedCounterOf(source), true);
    return {WiringText::tr("Wire"), {std::move(source), std::move(target)}};
}

QString verbFor(Effect effect) {
    if (effect == Effect::unlocks) return WiringText::tr("Unlocks");
    if (effect == Effect::moves) return WiringText::tr("Moves");
    return effect == Effect::appears ? WiringText::tr("Appears") : WiringText::tr("Disappears");
}

/// A second counter in a condition must hold as well as the first. Sharing the first lets either switch do the job, as
/// plates on both sides of a gate should.
void addSharingChoice(std::vector<WireChoice>& choices, const Document& document, const Object& from,
                      const Object& to) {
    if (!document.counters().usersOf(*raisedCounterOf(from)).readers.empty()) return;
    for (const Wire& wire : wiresOf(document, to, WireDetail::selected)) {
        const Object* other = wire.to == to.id && !wire.counter.empty() ? document.find(wire.from) : nullptr;
        const auto* model = other ? std::get_if<Switch>(&other->role) : nullptr;
        if (!model) continue;
        Object lever = from;
        lever.role = Switch{std::get<Switch>(from.role).targets, model->counter, model->mode, model->seconds};
        return choices.push_back({WiringText::tr("Shares the wire that it has: either switch will do"),
                                  {WiringText::tr("Wire"), {std::move(lever)}},
                                  shared});
    }
}

void addSwitchChoices(std::vector<WireChoice>& choices, const Document& document, const Object& from,
                      const Object& to) {
    Object plate = from;
    const bool wasPlate = std::exchange(std::get<Switch>(plate.role).mode, SwitchMode::hold) == SwitchMode::hold;
    const QString text = wasPlate ? WiringText::tr("%1 while held") : WiringText::tr("%1 while held, as a plate");
    for (const Effect effect : {Effect::appears, Effect::disappears, Effect::moves})
        if (canHave(to, effect))
            choices.push_back({text.arg(verbFor(effect)), counterWiring(document, plate, to, effect), whileHeld});

    addSharingChoice(choices, document, from, to);
    if (motionAs<Path>(to)) choices.push_back({WiringText::tr("Makes one trip"), tripWiring(from, to), byLink});
}

/// A condition cannot ask for fewer than a number, so nothing can disappear this way.
void addCollectionChoices(std::vector<WireChoice>& choices, const Document& document, const std::string& counter,
                          const Object& to) {
    int count = 0;
    double total = 0;
    for (const Object* source : document.counters().usersOf(counter).sources) {
        const auto* pickup = std::get_if<Pickup>(&source->role);
        if (!pickup || source == &to) continue;
        ++count;
        total += pickup->amount;
    }
    for (const Effect effect : {Effect::appears, Effect::moves}) {
        if (count < 2 || total > limits::count || !canHave(to, effect)) continue;
        Object target = to;
        makeRead(target, effect, counter, static_cast<int>(total));
        choices.push_back({WiringText::tr("%1 when all %2 are collected").arg(verbFor(effect)).arg(count),
                           {WiringText::tr("Wire"), {std::move(target)}},
                           whenAllCollected});
    }
}

/// A portal that led nowhere leads back.
Edit portalWiring(Object from, Object to) {
    std::get<Portal>(from.role).to = to.id;
    if (auto* back = std::get_if<Portal>(&to.role); back && back->to == to.id) back->to = from.id;
    return {WiringText::tr("Link Portal"), {std::move(from), std::move(to)}};
}

/// Each leaves the pulley that it was in. A surface with no motion gets that of the other side.
Edit pulleyWiring(const Document& document, Object from, Object to) {
    Edit edit{WiringText::tr("Link Pulley")};
    for (const Object* side : {&from, &to})
        if (const Object* former = partnerOf(document, *side))
            motionAs<Falling>(edit.put.emplace_back(*former))->partner.clear();
    if (!to.hasMotion()) to.placement.motion = from.placement.motion;
    motionAs<Falling>(from)->partner = to.id;
    motionAs<Falling>(to)->partner = from.id;
    edit.put.push_back(std::move(from));  // last, in case the two were partners already
    edit.put.push_back(std::move(to));
    return edit;
}

void stopReading(Object& reader, const Wire& wire) {
    if (wire.effect == Effect::unlocks) return lockOf(reader)->clear();
    if (wire.effect != Effect::moves) {
        reader.when.requirements.erase(wire.counter);
        return;
    }
    Path& path = *motionAs<Path>(reader);
    path.condition.requirements.erase(wire.counter);
    if (path == openingOf(reader))
        reader.placement.motion = Still{};
    else if (path.condition.requirements.empty())
        path.start = Start::always;
}

bool isStartedByAnother(const Document& document, const Wire& wire) {
    const Ids referrers = document.referrersOf(wire.to);
    return std::any_of(referrers.begin(), referrers.end(), [&](const std::string& id) {
        const auto* other = std::get_if<Switch>(&document.find(id)->role);
        return other && id != wire.from && std::count(other->targets.begin(), other->targets.end(), wire.to) > 0;
    });
}

}  // namespace

bool canStartWire(const Object& object) {
    return raisedCounterOf(object) || object.can().teleports || motionAs<Falling>(object);
}

bool canWire(const Object& from, const Object& to) {
    if (from.id == to.id) return false;
    if (motionAs<Falling>(from))
        return motionAs<Falling>(to) || (!to.hasMotion() && to.info().shapes == Shapes::topBox);
    return from.can().teleports || (raisedCounterOf(from) && canHave(to, Effect::appears));
}

std::vector<WireChoice> wireChoices(const Document& document, const Object& from, const Object& to) {
    if (!canWire(from, to)) return {};
    if (from.can().teleports) return {{WiringText::tr("Leads here"), portalWiring(from, to), byLink}};
    if (motionAs<Falling>(from)) return {{WiringText::tr("Makes a pulley"), pulleyWiring(document, from, to), byLink}};

    std::vector<WireChoice> choices;
    const auto* lever = std::get_if<Switch>(&from.role);
    if (!lever || lever->mode != SwitchMode::hold)
        for (const Effect effect : {Effect::appears, Effect::disappears, Effect::moves, Effect::unlocks})
            if (canHave(to, effect)) choices.push_back({verbFor(effect), counterWiring(document, from, to, effect)});
    if (lever)
        addSwitchChoices(choices, document, from, to);
    else
        addCollectionChoices(choices, document, *raisedCounterOf(from), to);
    return choices;
}

Edit tripWiring(Object lever, Object target) {
    std::vector<std::string>& targets = std::get<Switch>(lever.role).targets;
    if (std::count(targets.begin(), targets.end(), target.id) == 0) targets.push_back(target.id);
    motionAs<Path>(target)->start = Start::onSwitch;
    motionAs<Path>(target)->condition = {};
    return {WiringText::tr("Link Switch"), {std::move(lever), std::move(target)}};
}

Edit wireRemoval(const Document& document, const Wire& wire) {
    Edit edit{WiringText::tr("Remove Wire"), {*document.find(wire.to)}};
    if (!wire.from.empty() && wire.from != wire.to) edit.put.push_back(*document.find(wire.from));
    Object& to = edit.put.front();
    Object& from = edit.put.back();
    const CounterUsers& users = document.counters().usersOf(wire.counter);

    if (wire.effect == Effect::leadsTo) {
        std::get<Portal>(from.role).to = from.id;
    } else if (wire.effect == Effect::balances) {
        if (std::string& partner = motionAs<Falling>(from)->partner; partner == to.id) partner.clear();
        if (std::string& partner = motionAs<Falling>(to)->partner; partner == from.id) partner.clear();
    } else if (wire.effect == Effect::starts) {
        std::erase(std::get<Switch>(from.role).targets, to.id);
        if (!isStartedByAnother(document, wire)) motionAs<Path>(to)->start = Start::always;
    } else if (!wire.from.empty() && users.sources.size() > 1 && users.readers.size() == 1 &&
               wire.counter != Pickup().counter) {
        // The other sources stay wired.
        *raisedCounterOf(from) = std::holds_alternative<Pickup>(from.role) ? Pickup().counter : std::string();
    } else {
        stopReading(to, wire);
    }
    return edit;
}

std::string keyCounterFor(const Document& document, const Object& keyOrLock) {
    const bool isLock = lockOf(keyOrLock) != nullptr;
    // It is in the level already while it is being dragged out.
    if (const Object* self = document.find(keyOrLock.id)) return isLock ? *lockOf(*self) : *raisedCounterOf(*self);
    const std::set<std::string>& halves = isLock ? document.counters().unread() : document.counters().unraised();
    for (auto name = halves.lower_bound(keyStem); name != halves.end() && name->starts_with(keyStem); ++name)
        if (!document.settings().clocks.contains(*name)) return *name;
    return document.freshCounterName(keyStem);
}

}  // namespace ledge
