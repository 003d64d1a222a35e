#include "editor/document/instances.h"

#include <unordered_set>

#include "fields/json.h"

namespace ledge {
namespace {

void put(ObjectStore& store, const std::string& id, std::optional<Record> record, Touched& touched) {
    store.exchange(id, record);
    touched.try_emplace(id, record.has_value());
}

/// Empties an expansion that has an id twice, or one that is another object's.
void checkIds(Expansion& expansion, const ObjectStore& store) {
    std::unordered_set<std::string_view> seen;
    for (const Object& member : expansion.members) {
        const Record* held = store.find(member.id);
        if (seen.insert(member.id).second && (!held || held->object.memberOf == member.memberOf)) continue;
        const InputError error({.object = member.memberOf},
                               "its member " + inQuotes(member.id) + " has the id of another object");
        expansion = {.error = error};
        return;
    }
}

}  // namespace

Instances::Instances(std::shared_ptr<PrefabLibrary> prefabs, const std::filesystem::path& folder)
    : prefabs_(std::move(prefabs)) {
    startOver(folder);
}

void Instances::startOver(const std::filesystem::path& folder) {
    folder_ = folder;
    expander_ = std::make_unique<Expander>(*prefabs_, folder);
}

Ids Instances::all() const {
    Ids ids;
    for (const auto& entry : expanded_) ids.push_back(entry.first);
    return ids;
}

Ids Instances::broken() const { return {broken_.begin(), broken_.end()}; }

const Ids& Instances::membersOf(const std::string& instance) const {
    static const Ids none;
    const auto found = expanded_.find(instance);
    return found != expanded_.end() ? found->second.members : none;
}

void Instances::expand(const Ids& ids, ObjectStore& store, Touched& touched) {
    Ids present;
    std::vector<const Object*> instances;
    for (const std::string& id : std::set(ids.begin(), ids.end())) {
        if (const Record* record = store.find(id); record && isOwnInstance(record->object)) {
            present.push_back(id);
            instances.push_back(&record->object);
        } else if (expanded_.contains(id)) {
            replaceMembers(id, {}, store, touched);
            expanded_.erase(id);
        }
    }
    std::vector<Expansion> expansions = expander_->expand(instances, sizeWithout(present, store));
    for (std::size_t i = 0; i < present.size(); ++i) {
        checkIds(expansions[i], store);
        Record record = *store.find(present[i]);
        const Instance before = *record.object.instance();
        expansions[i].noteIn(record.object);
        const Instance& after = *record.object.instance();
        if (after.fault != before.fault || after.unusedPatches != before.unusedPatches)
            put(store, present[i], std::move(record), touched);
        replaceMembers(present[i], std::move(expansions[i]), store, touched);
    }
}

Expansion Instances::preview(const Object& instance, const ObjectStore& store) const {
    return std::move(expander_->expand(std::array{&instance}, sizeWithout({instance.id}, store)).front());
}

ExpandedSize Instances::sizeWithout(const Ids& ids, const ObjectStore& store) const {
    ExpandedSize size{store.size(), total_.bytes};
    for (const std::string& id : ids) {
        const auto found = expanded_.find(id);
        if (found == expanded_.end()) continue;
        size.objects -= found->second.size.objects;
        size.bytes -= found->second.size.bytes;
    }
    return size;
}

void Instances::replaceMembers(const std::string& id, Expansion expansion, ObjectStore& store, Touched& touched) {
    Expanded now{.size = expansion.size, .error = expansion.error};
    const Record* instance = store.find(id);
    for (Object& member : expansion.members) {
        now.members.push_back(member.id);
        Record record{std::move(member), instance->order + std::ssize(now.members), instance->hidden, instance->locked};
        // What expanding notes in an inner instance is not compared.
        if (const Record* held = store.find(now.members.back()); !held || *held != record || record.object.instance())
            put(store, now.members.back(), std::move(record), touched);
    }

    Expanded& held = expanded_[id];
    if (held.members != now.members) {
        const std::unordered_set<std::string_view> kept(now.members.begin(), now.members.end());
        for (const std::string& old : held.members)
            if (const Record* record = store.find(old); !kept.contains(old) && record && record->object.memberOf == id)
                put(store, old, std::nullopt, touched);
    }
    total_.bytes += now.size.bytes - held.size.bytes;
    if (now.error)
        broken_.insert(id);
    else
        broken_.erase(id);
    held = std::move(now);
}

void Instances::turnIntoOverrides(Patch& patch, const ObjectStore& store) const {
    std::vector<std::pair<std::string, decltype(patch.records)::node_type>> members;  // each with its instance
    for (auto entry = patch.records.begin(); entry != patch.records.end();) {
        const Record* record = entry->second ? &*entry->second : store.find(entry->first);
        const auto current = entry++;
        if (!record || !record->object.isMember()) continue;
        std::string instance = record->object.memberOf;
        members.emplace_back(std::move(instance), patch.records.extract(current));
    }

    std::set<std::string> overridden;
    for (const auto& [id, member] : members) {
        if (!patch.records.contains(id)) patch.records[id] = *store.find(id);
        std::optional<Record>& instance = patch.records[id];
        if (!instance || !instance->object.instance()) continue;
        expander_->overrideMember(instance->object, member.key(), member.mapped() ? &member.mapped()->object : nullptr);
        overridden.insert(id);
    }
    for (const std::string& id : overridden)
        if (const Expansion result = preview(patch.records.at(id)->object, store); result.error)
            throw InputError(*result.error);
}

std::vector<InputError> Instances::faults() const {
    std::vector<InputError> errors;
    errors.reserve(broken_.size());
    for (const std::string& id : broken_) errors.push_back(*expanded_.at(id).error);
    return errors;
}

}  // namespace ledge
