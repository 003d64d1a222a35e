#include "editor/document/loose_links.h"

#include "level/links.h"

namespace ledge {
namespace {

/// Of two that name one partner, the first by id has it.
std::string_view rivalOf(const Object& object, const std::string& partner, const ObjectStore& store) {
    for (const std::string& id : store.referrersOf(partner))
        if (const Object& other = store.find(id)->object; id < object.id && partnerNamedBy(other) == partner)
            return other.id;
    return {};
}

std::optional<std::string> whyLoose(const Object& object, std::string_view field, const std::string& id,
                                    const ObjectStore& store) {
    const auto find = [&store](const std::string& name) { return store.findObject(name); };
    if (auto fault = linkFault(field, id, find(id))) return fault;
    if (field == "parent") return ancestryFault(object, find);
    if (field == "partner") return pulleyFault(object, *find(id), rivalOf(object, id, store));
    return std::nullopt;
}

}  // namespace

bool LooseLinks::check(const std::string& id, const ObjectStore& store) {
    const bool hadAny = faults_.erase(id) > 0;
    const Object* object = store.hasLinks() ? store.findObject(id) : nullptr;
    if (!object) return hadAny;
    forEachLink(*object, [&](std::string_view field, const std::string& linked) {
        if (const auto fault = whyLoose(*object, field, linked, store))
            faults_[id].emplace_back(Place{.object = id, .field = std::string(field)}, *fault);
    });
    return hadAny || faults_.contains(id);
}

Ids LooseLinks::holders() const {
    Ids ids;
    for (const auto& entry : faults_) ids.push_back(entry.first);
    return ids;
}

std::vector<InputError> LooseLinks::faults() const {
    std::vector<InputError> all;
    for (const auto& [id, errors] : faults_) all.insert(all.end(), errors.begin(), errors.end());
    return all;
}

std::optional<Object> LooseLinks::withoutThem(const Object& object, const ObjectStore& store) const {
    if (!faults_.contains(object.id)) return std::nullopt;
    Object playable = object;
    rewriteLinks(playable, [&](std::string_view field, std::string& id) {
        if (whyLoose(object, field, id, store)) id.clear();
    });
    return playable;
}

}  // namespace ledge
