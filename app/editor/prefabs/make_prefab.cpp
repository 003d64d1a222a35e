#include "editor/prefabs/make_prefab.h"

#include <algorithm>
#include <cmath>

#include "editor/canvas/membership.h"
#include "editor/commands/copies.h"
#include "editor/document/editor_data.h"
#include "editor/editing/instance_shapes.h"
#include "editor/editing/terrains.h"
#include "fields/files.h"
#include "level/level_file.h"
#include "level/links.h"
#include "level/versions.h"

namespace ledge {
namespace {

using NewNames = std::map<std::string, std::string>;  // by the old ones

std::string nameAmong(const NewNames& names, const std::string& name) {
    const auto found = names.find(name);
    return found != names.end() ? found->second : name;
}

void renameWithin(Object& object, const NewNames& ids, const NewNames& counters) {
    rewriteLinks(object, [&](std::string_view, std::string& id) { id = nameAmong(ids, id); });
    rewriteCounters(object, [&](std::string& name) { name = nameAmong(counters, name); });
}

class PrefabMaker {
public:
    PrefabMaker(const Document& document, const PrefabRequest& request)
        : document_(document),
          request_(request),
          objects_(objectsOf(document, document.inDrawOrder(withAttached(document, request.ids)))),
          id_(document.freshId(stemOf(request.file))) {
        std::erase_if(objects_, [](const Object& object) { return object.isMember(); });  // of instances that stay
        whole_ = objectsOf(document, withHeld(document, idsOf(objects_)));
        for (const Object& object : whole_) inside_.insert(object.id);
        nameObjects();
        nameCounters();
    }

    MadePrefab make() const {
        const Vec2 position = origin();
        const std::string parent = sharedParent();
        const std::filesystem::path folder = request_.file.parent_path();
        Prefab prefab{request_.name, clocksReadBy(whole_, document_.settings()), objects_};
        for (Object& object : prefab.objects) {
            raiseVersion(object);
            if (object.placement.parent == parent) object.placement.parent.clear();
            object.id = nameAmong(idsInPrefab_, object.id);
            renameWithin(object, idsInPrefab_, countersInPrefab_);
            translate(object, -position);
            rewritePaths(object, [&](FileKind, std::string& path) {
                path = relativePath(folder, resolvePath(document_.folder(), path));
            });
        }

        const Object instance{
            id_, position, Instance{relativePath(document_.folder(), request_.file)}, {.parent = parent}};
        Edit edit{QObject::tr("Make Prefab"), {instance}, idsOf(objects_)};
        for (const std::string& user : usersOutside())
            renameWithin(edit.put.emplace_back(*document_.find(user)), idsInLevel_, countersInLevel_);
        return {std::move(prefab), std::move(edit)};
    }

private:
    static std::string stemOf(const std::filesystem::path& file) {
        const std::string name = file.filename().string();
        return name.substr(0, name.rfind(prefabSuffix));
    }

    /// An object that was unpacked drops the id of its old instance, unless a prefab may name it by that.
    void nameObjects() {
        std::set<std::string> given;
        const auto isMember = [this](const std::string& id) { return document_.find(id)->isMember(); };
        for (const Object& object : objects_) {
            const std::string name = lastPartOf(object.id);
            if (!object.instance() && !document_.find(name) &&
                std::ranges::none_of(document_.referrersOf(object.id), isMember) && given.insert(name).second)
                idsInPrefab_[object.id] = name;
        }
        for (const Object& object : whole_) idsInLevel_[object.id] = id_ + '/' + nameAmong(idsInPrefab_, object.id);
    }

    void nameCounters() {
        CounterIndex used;
        for (const Object& object : whole_) used.add(object);
        std::set<std::string> given;
        for (const auto& [name, users] : used.all())
            if (name.starts_with('.')) given.insert(name);
        for (const auto& [name, users] : used.all()) {
            const std::size_t dot = name.find("/.");
            const bool isOfInner = dot != std::string::npos && inside_.contains(name.substr(0, dot)) &&
                                   document_.find(name.substr(0, dot))->instance();
            if (isOfInner || name.starts_with('.')) {
                countersInLevel_[name] = id_ + '/' + name;
            } else if (isUsedOnlyInside(name)) {
                std::string own = lastPartOf(name);
                if (!own.starts_with('.')) own.insert(0, 1, '.');
                while (!given.insert(own).second) own += "-2";
                countersInPrefab_[name] = own;
            }
        }
    }

    /// One that nothing here reads, as with coins, is for the level or the game to count.
    bool isUsedOnlyInside(const std::string& counter) const {
        const auto areInside = [this](const std::unordered_set<const Object*>& users) {
            return !users.empty() && std::ranges::all_of(users, [this](const Object* user) {
                return inside_.contains(user->id) && !user->isMember();
            });
        };
        const CounterUsers& users = document_.counters().usersOf(counter);
        return counter != Pickup().counter && std::ranges::count(request_.keptCounters, counter) == 0 &&
               areInside(users.sources) && areInside(users.readers);
    }

    /// Those that name an object or a counter which is to have another name.
    std::set<std::string> usersOutside() const {
        std::set<std::string> ids;
        for (const Object& object : whole_)
            for (std::string& referrer : document_.referrersOf(object.id)) ids.insert(std::move(referrer));
        for (const auto& entry : countersInLevel_) {
            const CounterUsers& users = document_.counters().usersOf(entry.first);
            for (const Object* source : users.sources) ids.insert(source->id);
            for (const Object* reader : users.readers) ids.insert(reader->id);
        }
        std::erase_if(ids, [this](const std::string& id) { return inside_.contains(id); });
        return ids;
    }

    /// What they all ride on, which the instance then does in their place; empty if there is nothing.
    std::string sharedParent() const {
        std::set<std::string> parents;
        for (const Object& object : objects_)
            if (!inside_.contains(object.placement.parent)) parents.insert(object.placement.parent);
        return parents.size() == 1 && document_.find(*parents.begin()) ? *parents.begin() : std::string();
    }

    /// In whole px, so that moving there and back changes no coordinate.
    Vec2 origin() const {
        const Rect box = wholeBoundsOf(document_, objects_);
        const Vec2 foot{box.centre().x, box.bottom()};
        const Vec2 step = cellWithin(document_, objects_).value_or(Vec2{gridSizeOf(document_), 1});
        return inWholeSteps(inWholeSteps(foot, step), {1, 1});
    }

    const Document& document_;
    const PrefabRequest& request_;
    Objects objects_;  // the level's own
    std::string id_;   // of the instance
    Objects whole_;    // with the members of instances
    std::set<std::string> inside_;
    NewNames idsInPrefab_;
    NewNames idsInLevel_;
    NewNames countersInPrefab_;
    NewNames countersInLevel_;
};

}  // namespace

MadePrefab makePrefab(const Document& document, const PrefabRequest& request) {
    return PrefabMaker(document, request).make();
}

}  // namespace ledge
