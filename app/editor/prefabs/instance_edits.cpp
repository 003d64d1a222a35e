#include "editor/prefabs/instance_edits.h"

#include <algorithm>

#include "editor/canvas/membership.h"
#include "editor/commands/copies.h"
#include "fields/files.h"
#include "level/level_file.h"
#include "level/prefabs/expander.h"
#include "view/qt_conversions.h"

namespace ledge {

Ids instancesAmong(const Document& document, const Ids& ids) {
    Ids instances;
    for (const std::string& id : ids)
        if (const Object* object = document.find(id); object && (object->instance() || object->isMember()))
            instances.push_back(ownerOf(*object));
    return document.inDrawOrder(instances);
}

Overrides overridesOf(const Document& document, const Object& part) {
    const Object& owner = *document.find(ownerOf(part));
    return owner.instance() ? overridesOf(owner, part.id) : Overrides();
}

QString faultOf(const Document& document, const Object& instance) {
    if (!isBrokenInstance(instance)) return {};
    for (const InputError& fault : document.prefabFaults())
        if (fault.place().object == instance.id && fault.what() == instance.instance()->fault)
            return toQString(fault.cause());
    return toQString(instance.instance()->fault);  // it is in a member, which this names
}

Edit editToRevert(const Document& document, const Ids& ids) {
    std::map<std::string, Object> reverted;
    for (const std::string& id : ids) {
        const Object& part = *document.find(id);
        const Overrides overrides = overridesOf(document, part);
        if (overrides.empty()) continue;
        Object& instance = reverted.try_emplace(ownerOf(part), *document.find(ownerOf(part))).first->second;
        instance = withoutOverrides(std::move(instance), overrides);
    }
    Edit edit{QObject::tr("Revert to Prefab")};
    for (auto& [id, instance] : reverted) edit.put.push_back(std::move(instance));
    return edit;
}

Edit editToUnpack(const Document& document, const Ids& instances) {
    Edit edit{QObject::tr("Unpack")};
    for (Object& object : objectsOf(document, withHeld(document, instances))) {
        if (isBrokenInstance(object))
            throw Error(QObject::tr("“%1” cannot be unpacked: %2")
                            .arg(toQString(object.id), faultOf(document, object))
                            .toStdString());
        if (!object.instance())
            edit.put.push_back(std::move(object));
        else if (carriesMembers(object) || !document.referrersOf(object.id).empty())
            edit.put.push_back(markerFor(std::move(object)));
        else
            edit.remove.push_back(object.id);
    }
    return edit;
}

Edit editToChangeSource(const Document& document, const Ids& instances, const std::string& source) {
    const std::shared_ptr<const LoadedPrefab> loaded =
        document.prefabs()->find(prefabFileOf(document.folder(), source));
    Edit edit{
        QObject::tr("Change Prefab"), objectsOf(document, instances), {}, withClocks(document, loaded->prefab.clocks)};
    Expander expander(*document.prefabs(), document.folder());
    for (Object& instance : edit.put) {
        // The paths in a patch lead from its prefab, or from the level if that is built in.
        if (isBuiltInPrefab(instance.instance()->source) && !isBuiltInPrefab(source))
            rewritePaths(instance, [&](FileKind, std::string& path) {
                path = relativePath(loaded->file.parent_path(), resolvePath(document.folder(), path));
            });
        instance.instance()->source = source;
        if (const std::optional<InputError> error = expander.expand(instance).error) throw InputError(*error);
    }
    return edit;
}

}  // namespace ledge
