#include "editor/project/link_mender.h"

#include "fields/files.h"

namespace ledge {
namespace {

/// The source of the prefab's own instance that the patch is for; empty if it has none.
std::string sourceAfter(const Member& patch, const LoadedPrefab& prefab) {
    if (const Value* source = patch.value.find("source"); source && source->isText()) return source->text();
    const auto place = prefab.placeOfId.find(patch.key);
    const Instance* inner = place != prefab.placeOfId.end() ? prefab.prefab.objects[place->second].instance() : nullptr;
    return inner ? inner->source : std::string();
}

}  // namespace

LinkMender::LinkMender(const std::filesystem::path& from, std::filesystem::path to, const PrefabLibrary& prefabs)
    : from_(realPath(from)), to_(std::move(to)), prefabs_(prefabs) {}

void LinkMender::mend(Object& object, const std::filesystem::path& folder) const {
    if (auto* goal = std::get_if<Goal>(&object.role)) mendPath(goal->to, folder);
    if (Instance* instance = object.instance()) mendSet(instance->set, instance->source, folder);
}

void LinkMender::mendPath(std::string& path, const std::filesystem::path& folder) const {
    if (!path.empty() && realPath(resolvePath(folder, path)) == from_) path = relativePath(folder, to_);
}

// The paths in a patch are relative to the prefab that it patches, unless that is built in and so has no folder.
void LinkMender::mendSet(Members& set, const std::string& source, const std::filesystem::path& folder) const {
    if (set.empty() || source.empty()) return;
    const std::filesystem::path file = prefabFileOf(folder, source);
    const std::filesystem::path home = isBuiltInPrefab(source) ? folder : file.parent_path();
    for (Member& patch : set) {
        if (Value* to = patch.value.find("to"); to && to->isText()) {
            std::string path = to->text();
            mendPath(path, home);
            *to = path;
        }
        if (Value* inner = patch.value.find("set"); inner && inner->isObject())
            mendSet(inner->members(), sourceAfter(patch, *prefabs_.find(file)), home);
    }
}

}  // namespace ledge
