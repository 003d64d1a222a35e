#include "editor/document/prepared_level.h"

#include "editor/document/editor_data.h"
#include "sim/compile_body.h"

namespace ledge {
namespace {

std::unique_ptr<ObjectStore> storeOf(std::vector<Object> objects, const LevelSettings& settings, Instances& instances) {
    std::erase_if(objects, [](const Object& object) { return object.isMember(); });
    Ids toExpand;
    for (const Object& object : objects)
        if (object.instance()) toExpand.push_back(object.id);
    auto store = std::make_unique<ObjectStore>(std::move(objects));
    readFlags(settings.editor, *store);
    Touched touched;
    instances.expand(toExpand, *store, touched);
    return store;
}

sim::World worldOf(const ObjectStore& store, const LevelSettings& settings, LooseLinks& looseLinks) {
    std::vector<sim::Body> bodies;
    bodies.reserve(store.size());
    store.forEach([&](const Record& record) {
        looseLinks.check(record.object.id, store);
        const std::optional<Object> mended = looseLinks.withoutThem(record.object, store);
        bodies.push_back(sim::compileBody(mended ? *mended : record.object, record.order, settings.bounds));
    });
    return {settings, std::move(bodies)};
}

}  // namespace

PreparedLevel::PreparedLevel(Level level, const std::filesystem::path& folder, std::shared_ptr<PrefabLibrary> prefabs)
    : settings(std::move(level.settings)),
      instances(std::make_unique<Instances>(std::move(prefabs), folder)),
      store(storeOf(std::move(level.objects), settings, *instances)),
      world(worldOf(*store, settings, looseLinks)) {}

}  // namespace ledge
