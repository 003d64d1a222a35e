#include "formats/convert/conversion.h"

#include <algorithm>

#include "level/field_access.h"
#include "level/level_file.h"
#include "level/versions.h"

namespace ledge {

bool Conversion::hasArt() const {
    return std::ranges::any_of(map.tiles, [](const MapTile& tile) { return !tile.picture.image.empty(); });
}

void Conversion::add(Object object, const Rule* rule) {
    const std::string stem = object.id;
    while (ids.contains(object.id)) object.id = stem + '-' + std::to_string(++repeats[stem] + 1);

    const std::vector<InputError> faults = validate(object);
    if (!faults.empty()) {
        report.leftOut.push_back('"' + object.id + "\", whose " + faults.front().place().field + ' ' +
                                 faults.front().cause());
        return;
    }
    for (const Member& field : rule ? rule->set : Members()) {
        try {
            Object changed = withField(object, field.key, field.value);
            if (const int needed = versionNeeded(changed); needed > level.settings.version)
                throw InputError({}, needsVersion(needed));
            object = std::move(changed);
        } catch (const InputError& error) {
            report.warnings.push_back(rule->why + " cannot set " + field.key + " of \"" + object.id +
                                      "\": " + error.cause());
        }
    }
    ids.insert(object.id);
    level.objects.push_back(std::move(object));
}

}  // namespace ledge
