#include "editor/document/object_store.h"

#include <unordered_set>

#include "level/links.h"

namespace ledge {

std::string withoutNumber(const std::string& id) {
    const std::size_t dash = id.find_last_not_of("0123456789");
    const bool numbered = dash != std::string::npos && dash > 0 && dash + 1 < id.size() && id[dash] == '-';
    return numbered ? id.substr(0, dash) : id;
}

ObjectStore::ObjectStore(std::vector<Object> objects) {
    records_.reserve(objects.size());
    std::int64_t order = 0;
    for (Object& object : objects) insert({std::move(object), order += orderStep});
}

const Record* ObjectStore::find(std::string_view id) const {
    const auto found = records_.find(id);
    return found == records_.end() ? nullptr : &found->second;
}

const Object* ObjectStore::findObject(std::string_view id) const {
    const Record* record = find(id);
    return record ? &record->object : nullptr;
}

void ObjectStore::forEach(FunctionRef<void(const Record&)> visit) const {
    for (const auto& [order, record] : byOrder_) visit(*record);
}

Ids ObjectStore::referrersOf(const std::string& id) const {
    Ids referrers;
    for (auto link = links_.lower_bound({id, {}}); link != links_.end() && link->first == id; ++link)
        referrers.push_back(link->second);
    return referrers;
}

Ids ObjectStore::referrersInto(const std::string& instance) const {
    const std::string start = instance + '/';
    std::set<std::string> referrers;
    for (auto link = links_.lower_bound({start, {}}); link != links_.end() && link->first.starts_with(start); ++link)
        referrers.insert(link->second);
    return {referrers.begin(), referrers.end()};
}

bool ObjectStore::hasOwnWithin(const std::string& instance) const {
    const auto next = ownWithSlash_.lower_bound(instance + '/');
    return next != ownWithSlash_.end() && next->starts_with(instance + '/');
}

void ObjectStore::exchange(const std::string& id, std::optional<Record>& record) {
    std::optional<Record> held = take(id);
    if (record) insert(std::move(*record));
    record = std::move(held);
}

Ids ObjectStore::freshIds(const Ids& stems) const {
    Ids ids;
    std::unordered_set<std::string> given;
    for (const std::string& wanted : stems) {
        std::string id = wanted.empty() ? "object" : wanted;
        const std::string stem = withoutNumber(id);
        int& number = firstUntried_.try_emplace(stem, 2).first->second;
        for (int next = number; find(id) || given.contains(id) || hasOwnWithin(id); number = next++)
            id = stem + '-' + std::to_string(next);
        given.insert(id);
        ids.push_back(std::move(id));
    }
    return ids;
}

void ObjectStore::insert(Record record) {
    std::string id = record.object.id;
    forEachLink(record.object, [&](std::string_view, const std::string& linked) { links_.emplace(linked, id); });
    const Record& held = records_.emplace(std::move(id), std::move(record)).first->second;
    byOrder_.emplace_hint(byOrder_.end(), held.order, &held);
    if (held.object.tilemap()) terrains_.emplace(held.order, &held);
    if (!held.object.isMember() && held.object.id.find('/') != std::string::npos) ownWithSlash_.insert(held.object.id);
    counters_.add(held.object);
    if (held.hidden) ++hiddenCount_;
}

std::optional<Record> ObjectStore::take(const std::string& id) {
    const auto found = records_.find(id);
    if (found == records_.end()) return std::nullopt;
    forEachLink(found->second.object, [&](std::string_view, const std::string& linked) { links_.erase({linked, id}); });
    byOrder_.erase({found->second.order, &found->second});
    terrains_.erase({found->second.order, &found->second});
    ownWithSlash_.erase(id);
    counters_.remove(found->second.object);
    if (found->second.hidden) --hiddenCount_;
    return std::move(records_.extract(found).mapped());
}

}  // namespace ledge
