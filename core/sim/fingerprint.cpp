#include "sim/fingerprint.h"

#include "geometry/hasher.h"
#include "level/prefabs/members.h"
#include "level/tables.h"
#include "motion/motion_table.h"

namespace ledge::sim {
namespace {

void addValue(Hasher& hasher, const Value& value) {
    if (value.isNumber()) {
        hasher.add('n', value.number());
    } else if (value.isText()) {
        hasher.add('t', std::string_view(value.text()));
    } else if (value.isList()) {
        hasher.add('l', value.items().size());
        for (const Value& item : value.items()) addValue(hasher, item);
    } else if (value.isObject()) {
        hasher.add('o', value.members().size());
        for (const Member& member : value.members()) addValue(hasher.add(std::string_view(member.key)), member.value);
    } else {
        hasher.add(value.isBool(), value.isBool() && value.flag());
    }
}

template <typename T>
std::uint64_t hashOfFields(const Table<T>& table, const T& described) {
    Hasher hasher;
    addValue(hasher, table.write(described, Form::play));
    return hasher.result();
}

}  // namespace

std::uint64_t fingerprintOf(const LevelSettings& settings) { return hashOfFields(settingsTable(), settings); }

std::uint64_t fingerprintOf(const Object& object, const Rect& levelBounds) {
    // As it is exported, so that the export has the same hashes.
    if (object.instance()) return carriesMembers(object) ? fingerprintOf(markerFor(object), levelBounds) : 0;
    if (!hasDerivedDefaults(object.placement.motion)) return hashOfFields(objectTable(), object);
    Object filled{object.id, object.shape, object.role, object.placement, object.when};
    fillDefaults(filled.placement.motion, mountOf(object, levelBounds));
    return hashOfFields(objectTable(), filled);
}

}  // namespace ledge::sim
