#include "fields/merge_patch.h"

namespace ledge {

void mergePatch(Value& target, const Value& patch) {
    if (!patch.isObject()) {
        target = patch;
        return;
    }
    if (!target.isObject()) target = Members();
    for (const Member& member : patch.members()) {
        if (member.value.isNull()) {
            target.erase(member.key);
            continue;
        }
        if (target.find(member.key) == nullptr) target.members().push_back({member.key, {}});
        mergePatch(*target.find(member.key), member.value);
    }
}

}  // namespace ledge
