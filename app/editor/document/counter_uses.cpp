#include "editor/document/counter_uses.h"

#include "editor/document/points.h"

namespace ledge {
namespace {

using UserSet = std::unordered_set<const Object*> CounterUsers::*;

void forEachUse(const Object& object, FunctionRef<void(const std::string& name, UserSet)> visit) {
    if (const std::string* name = raisedCounterOf(object); name && !name->empty()) visit(*name, &CounterUsers::sources);
    forEachCounterRead(object, [&](const std::string& name, Effect) { visit(name, &CounterUsers::readers); });
}

void setMember(std::set<std::string>& names, const std::string& name, bool isMember) {
    if (isMember)
        names.insert(name);
    else
        names.erase(name);
}

}  // namespace

std::string* raisedCounterOf(Object& object) {
    return std::visit(
        [](auto& settings) -> std::string* {
            if constexpr (requires { settings.counter; }) return &settings.counter;
            return nullptr;
        },
        object.role);
}

const std::string* raisedCounterOf(const Object& object) { return raisedCounterOf(const_cast<Object&>(object)); }

std::string* lockOf(Object& object) {
    return std::visit(
        [](auto& settings) -> std::string* {
            if constexpr (requires { settings.lock; }) return &settings.lock;
            return nullptr;
        },
        object.role);
}

const std::string* lockOf(const Object& object) { return lockOf(const_cast<Object&>(object)); }

void forEachCondition(Object& object, FunctionRef<void(Condition&)> visit) {
    visit(object.when);
    if (Path* path = motionAs<Path>(object)) visit(path->condition);
}

void forEachCounterRead(const Object& object, FunctionRef<void(const std::string&, Effect)> visit) {
    for (const auto& [name, requirement] : object.when.requirements)
        visit(name, requirement == Requirement(false) ? Effect::disappears : Effect::appears);
    if (const Path* path = motionAs<Path>(object); path && path->start == Start::whileTrue)
        for (const auto& requirement : path->condition.requirements) visit(requirement.first, Effect::moves);
    if (const std::string* lock = lockOf(object); lock && !lock->empty()) visit(*lock, Effect::unlocks);
}

bool renameCounter(Object& object, const std::string& from, const std::string& to) {
    for (std::string* name : {raisedCounterOf(object), lockOf(object)})
        if (name && *name == from) *name = to;
    bool isClear = true;
    forEachCondition(object, [&](Condition& condition) {
        auto requirement = condition.requirements.extract(from);
        if (!requirement) return;
        requirement.key() = to;
        isClear = condition.requirements.insert(std::move(requirement)).inserted && isClear;
    });
    return isClear;
}

void CounterIndex::add(const Object& object) {
    forEachUse(object, [&](const std::string& name, UserSet set) {
        update(name, [&](CounterUsers& users) { (users.*set).insert(&object); });
    });
}

void CounterIndex::remove(const Object& object) {
    forEachUse(object, [&](const std::string& name, UserSet set) {
        update(name, [&](CounterUsers& users) { (users.*set).erase(&object); });
    });
}

void CounterIndex::update(const std::string& name, FunctionRef<void(CounterUsers&)> change) {
    const auto [entry, isNew] = users_.try_emplace(name);
    change(entry->second);
    const bool isRaised = !entry->second.sources.empty();
    const bool isRead = !entry->second.readers.empty();
    const bool isUnused = !isRaised && !isRead;
    setMember(unread_, name, isRaised && !isRead);
    setMember(unraised_, name, isRead && !isRaised);
    if (isNew != isUnused) hashOfNames_ ^= std::hash<std::string>()(name);
    if (isUnused) users_.erase(entry);
}

const CounterUsers& CounterIndex::usersOf(const std::string& name) const {
    static const CounterUsers none;
    const auto found = users_.find(name);
    return found == users_.end() ? none : found->second;
}

}  // namespace ledge
