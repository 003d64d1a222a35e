#include "editor/document/renaming.h"

#include <algorithm>

#include "level/links.h"

namespace ledge {
namespace {

/// The objects that name a member of the instance, or a counter of its own.
Ids usersWithin(const ObjectStore& store, const std::string& instance) {
    Ids users = store.referrersInto(instance);
    for (const auto& [name, counter] : store.counters().all()) {
        if (!name.starts_with(instance + '/')) continue;
        for (const Object* source : counter.sources) users.push_back(source->id);
        for (const Object* reader : counter.readers) users.push_back(reader->id);
    }
    return users;
}

}  // namespace

Patch patchToRename(const ObjectStore& store, const Renaming& renaming) {
    const auto& [from, to] = renaming;
    const bool isInstance = store.findObject(from)->instance() != nullptr;
    const auto renameWithin = [&](std::string& name) {
        const Object* named = store.findObject(name);
        if (isInstance && name.starts_with(renaming.from + '/') && (!named || named->memberOf == renaming.from))
            name.replace(0, renaming.from.size(), renaming.to);
    };

    const Ids referrers = store.referrersOf(from);
    Ids users = referrers;
    users.push_back(from);
    if (isInstance) std::ranges::move(usersWithin(store, from), std::back_inserter(users));

    Patch patch{.renaming = renaming};
    for (const std::string& user : users) {
        Record record = *store.find(user);
        if (record.object.memberOf == from) {
            // Expanding renames the members, but not a link from one to the instance itself.
            if (!std::ranges::binary_search(referrers, user)) continue;
            renameWithin(record.object.id);
            record.object.memberOf = to;
        }
        if (user == from) record.object.id = to;
        rewriteLinks(record.object, [&](std::string_view, std::string& link) {
            if (link == renaming.from)
                link = renaming.to;
            else
                renameWithin(link);
        });
        rewriteCounters(record.object, renameWithin);
        const std::string id = record.object.id;
        patch.records[id] = std::move(record);
    }
    patch.records[from] = std::nullopt;
    return patch;
}

}  // namespace ledge
