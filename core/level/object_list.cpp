#include "level/object_list.h"

#include <algorithm>

#include "fields/json.h"
#include "level/level_file.h"
#include "level/links.h"
#include "level/prefabs/expander.h"
#include "level/tables.h"

namespace ledge {

ObjectList::ObjectList(Reading& reading, std::size_t expected) : reading_(reading) {
    objects_.reserve(std::min(expected, limits::objects));
}

void ObjectList::read(const Value& value) {
    const Input top(value, reading_);
    const Input list(value, top, "objects");
    if (objects_.size() == limits::objects) list.refuse("has more than the limit of " + toText(limits::objects));

    // An object is known by its id if it has one, and otherwise by its place in the list.
    const Value* id = value.find("id");
    if (id && id->isText()) reading_.object = id->text();
    const Input input = reading_.object.empty() ? Input(value, list, objects_.size()) : top;

    const std::size_t errorsBefore = reading_.errors.size();
    Object& object = objects_.emplace_back();
    input.attempt([&] { objectTable().read(object, input); });
    unreadable_.push_back(reading_.errors.size() > errorsBefore);
    if (object.id.empty()) object.id = reading_.object;
    reading_.object = {};
}

void ObjectList::expandInstances(const PrefabLibrary& prefabs, const std::filesystem::path& folder) {
    isExpanded_ = true;
    const auto isToExpand = [this](std::size_t index) { return objects_[index].instance() && !unreadable_[index]; };
    std::vector<const Object*> instances;
    for (std::size_t index = 0; index < objects_.size(); ++index)
        if (isToExpand(index)) instances.push_back(&objects_[index]);
    if (instances.empty()) return;
    std::vector<Expansion> expansions = Expander(prefabs, folder).expand(instances, {objects_.size()});

    std::size_t count = objects_.size();
    for (const Expansion& expansion : expansions) count += expansion.members.size();
    std::vector<Object> all;
    all.reserve(count);
    std::vector<bool> unreadable(count);
    auto next = expansions.begin();
    for (std::size_t index = 0; index < objects_.size(); ++index) {
        Expansion expansion;
        if (isToExpand(index)) {
            expansion = std::move(*next++);
            expansion.noteIn(objects_[index]);
        }
        if (expansion.error) {
            const Place& place = expansion.error->place();
            reading_.errors.emplace_back(Place{reading_.file, 0, place.object, place.field}, expansion.error->cause());
        }
        unreadable[all.size()] = unreadable_[index] || expansion.error;
        all.push_back(std::move(objects_[index]));
        std::ranges::move(expansion.members, std::back_inserter(all));
    }
    objects_ = std::move(all);
    unreadable_ = std::move(unreadable);
}

std::vector<Object> ObjectList::finish(const LevelSettings& settings) && {
    invalid_ = unreadable_;
    checkIds();
    for (std::size_t index = 0; index < objects_.size(); ++index) {
        checkLinks(index);
        if (!settings.clocks.empty()) checkCounters(index, settings);
    }
    checkPulleys();
    if (!reading_.errors.empty()) dropInvalid();
    return std::move(objects_);
}

void ObjectList::checkIds() {
    byId_.reserve(objects_.size());
    for (std::size_t index = 0; index < objects_.size(); ++index)
        if (const std::string& id = objects_[index].id; !id.empty() && !byId_.emplace(id, index).second)
            report(index, "id", "is already that of an earlier object");
}

void ObjectList::checkLinks(std::size_t index) {
    forEachLink(objects_[index], [&](std::string_view field, const std::string& id) {
        const auto found = byId_.find(id);
        if (found == byId_.end()) {
            if (!mayBeElsewhere(id)) report(index, field, "there is no object " + inQuotes(id));
            return;
        }
        if (unreadable_[found->second]) return;
        const Object& target = objects_[found->second];
        if (const int needed = versionNeededByLink(field, target); needed > reading_.version)
            report(index, field, inQuotes(id) + " is not a platform, and any other parent " + needsVersion(needed));
        else if (const auto fault = linkFault(field, target))
            report(index, field, *fault);
    });
    const auto find = [this](const std::string& id) {
        const auto found = byId_.find(id);
        return found != byId_.end() ? &objects_[found->second] : nullptr;
    };
    if (const auto fault = ancestryFault(objects_[index], find)) report(index, "parent", *fault);
}

bool ObjectList::mayBeElsewhere(const std::string& id) const {
    const auto hasUnknownMembers = [this](const std::string& name) {
        const auto found = byId_.find(name);
        return found != byId_.end() && objects_[found->second].instance() &&
               (!isExpanded_ || unreadable_[found->second]);
    };
    return allowsOutsideLinks_ || !instanceNamedIn(id, hasUnknownMembers).empty();
}

void ObjectList::checkPulleys() {
    std::unordered_map<std::string_view, std::string_view> firstToName;  // by partner
    for (std::size_t index = 0; index < objects_.size(); ++index) {
        const Object& object = objects_[index];
        const std::string_view partner = partnerNamedBy(object);
        if (partner.empty() || invalid_[index] || !byId_.contains(partner)) continue;
        std::string_view& rival = firstToName[partner];
        if (const auto fault = pulleyFault(object, objects_[byId_.at(partner)], rival))
            report(index, "motion.partner", *fault);
        else
            rival = object.id;
    }
}

void ObjectList::checkCounters(std::size_t index, const LevelSettings& settings) {
    forEachCounterWritten(objects_[index].role, [&](std::string_view field, const std::string& name) {
        if (const auto fault = counterWriteFault(settings, name)) report(index, field, *fault);
    });
}

void ObjectList::report(std::size_t index, std::string_view field, const std::string& cause) {
    reading_.errors.emplace_back(Place{reading_.file, 0, objects_[index].id, std::string(field)}, cause);
    invalid_[index] = true;
}

void ObjectList::dropInvalid() {
    const auto isLost = [this](const std::string& id) {
        const auto found = byId_.find(id);
        return found == byId_.end() || invalid_[found->second];
    };
    for (Object& object : objects_)
        rewriteLinks(object, [&](std::string_view, std::string& id) {
            if (isLost(id)) id.clear();
        });
    std::erase_if(objects_, [this](const Object& object) { return invalid_[&object - objects_.data()]; });
}

}  // namespace ledge
