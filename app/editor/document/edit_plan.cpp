#include "editor/document/edit_plan.h"

#include <algorithm>

#include "editor/document/wires.h"
#include "fields/json.h"
#include "level/level_file.h"
#include "level/links.h"
#include "level/versions.h"

namespace ledge {
namespace {

std::optional<QString> firstFault(const std::vector<InputError>& errors) {
    if (errors.empty()) return std::nullopt;
    return QString::fromUtf8(errors.front().what());
}

/// How far it was moved. An object that changed its size was reshaped, and what is attached to it stays.
Vec2 moveBetween(const Object& before, const Object& after) {
    constexpr double rounding = 1e-3;  // px
    if (before.tilemap() && after.tilemap() && before.tilemap()->cells.extent() != after.tilemap()->cells.extent())
        return {};
    const bool keptSize = distance(boundsOf(before).size(), boundsOf(after).size()) < rounding;
    return keptSize ? anchorOf(after.shape) - anchorOf(before.shape) : Vec2{};
}

}  // namespace

EditPlan::EditPlan(const ObjectStore& store, const LevelSettings& settings, Edit edit)
    : store_(store), patch_{.settings = std::move(edit.settings)}, front_(store.front()) {
    for (Object& object : edit.put) put(std::move(object));
    for (const std::string& id : edit.remove) patch_.records[id] = std::nullopt;

    Ids named;
    for (auto& [id, record] : patch_.records) {
        named.push_back(id);
        if (record) checkLinks(record->object, edit.remove);
    }
    for (const std::string& id : named) followLinksTo(id);

    for (const std::string& id : named)
        if (isReattached(id)) checkAncestors(id);

    for (auto& [id, record] : patch_.records)
        if (record) mendLinks(record->object);
    checkPulleys();
    settleVersion(settings);
    for (const auto& [id, record] : patch_.records)
        if (record && !refusal_) refusal_ = firstFault(validate(record->object));
    if (patch_.settings && !refusal_) checkSettings(settings);
    checkClocks(settings);
}

void EditPlan::refuse(const Object& object, std::string_view field, const std::string& cause) {
    if (!refusal_) refusal_ = firstFault({InputError({.object = object.id, .field = std::string(field)}, cause)});
}

void EditPlan::put(Object object) {
    const Record* old = store_.find(object.id);
    std::optional<Record>& record = patch_.records[object.id];
    record =
        old ? Record{std::move(object), old->order, old->hidden, old->locked} : Record{std::move(object), ++front_};
}

void EditPlan::checkLinks(Object& object, const Ids& removed) {
    rewriteLinks(object, [&](std::string_view field, std::string& id) {
        const std::optional<std::string> fault = faultOfLink(field, id);
        if (!fault) return;
        if (std::find(removed.begin(), removed.end(), id) == removed.end()) refuse(object, field, *fault);
        id.clear();
    });
}

/// Clears the links to it that no longer hold, and brings its descendants along.
void EditPlan::followLinksTo(const std::string& id) {
    for (const std::string& referrer : store_.referrersOf(id)) {
        if (patch_.records.contains(referrer)) continue;
        Record record = *store_.find(referrer);
        rewriteLinks(record.object, [this](std::string_view field, std::string& linked) {
            if (faultOfLink(field, linked)) linked.clear();
        });
        const Vec2 move = moveOfAncestor(record.object);
        translate(record.object, move);
        patch_.records[referrer] = std::move(record);
        if (move != Vec2{}) followLinksTo(referrer);
    }
}

/// That of the nearest ancestor which the plan holds so far.
Vec2 EditPlan::moveOfAncestor(const Object& object) const {
    for (const Record* above = store_.find(object.placement.parent); above;
         above = store_.find(above->object.placement.parent)) {
        if (const auto planned = patch_.records.find(above->object.id); planned != patch_.records.end())
            return planned->second ? moveBetween(above->object, planned->second->object) : Vec2{};
    }
    return {};
}

std::optional<std::string> EditPlan::faultOfLink(std::string_view field, const std::string& id) const {
    const Object* target = find(id);
    return target ? linkFault(field, *target) : "there is no object " + inQuotes(id);
}

bool EditPlan::isReattached(const std::string& id) const {
    const Object* after = find(id);
    const Record* before = store_.find(id);
    return after && after->hasParent() && (!before || before->object.placement.parent != after->placement.parent);
}

/// Of the object, and of all that comes along with it.
void EditPlan::checkAncestors(const std::string& id) {
    const Object& object = *find(id);
    if (const auto fault = ancestryFault(object, [this](const std::string& above) { return find(above); }))
        return refuse(object, "parent", *fault);
    for (const std::string& referrer : store_.referrersOf(id))
        if (const Object* child = find(referrer); child && child->placement.parent == id) checkAncestors(referrer);
}

/// Every object that names one in the plan is in the plan too, but one that names the same partner need not be.
void EditPlan::checkPulleys() {
    std::map<std::string, std::string> firstToName;  // by partner
    for (const auto& [id, record] : patch_.records) {
        const std::string partner(record ? partnerNamedBy(record->object) : "");
        if (partner.empty()) continue;
        std::string& rival = firstToName[partner];
        for (const std::string& referrer : store_.referrersOf(partner))
            if (const Object* other = find(referrer); other && referrer != id && partnerNamedBy(*other) == partner)
                rival = referrer;
        if (const auto fault = pulleyFault(record->object, *find(partner), rival))
            refuse(record->object, "motion.partner", *fault);
        rival = id;
    }
}

bool EditPlan::needsNewerVersion(int version) const {
    if (patch_.settings && std::max(patch_.settings->version, versionNeeded(*patch_.settings)) > version) return true;
    return std::any_of(patch_.records.begin(), patch_.records.end(), [&](const auto& entry) {
        if (!entry.second) return false;
        int needed = versionNeeded(entry.second->object);
        forEachLink(entry.second->object, [&](std::string_view field, const std::string& id) {
            needed = std::max(needed, versionNeededByLink(field, *find(id)));
        });
        return needed > version;
    });
}

/// Raises an old level's version if the edit needs that. What comes into a level of the newest version may be older,
/// from the clipboard or from the start of a drag, and is raised to fit.
void EditPlan::settleVersion(const LevelSettings& before) {
    if (before.version < newestLevelVersion) {
        if (!needsNewerVersion(before.version)) return;
        if (!patch_.settings) patch_.settings = before;
        store_.forEach([this](const Record& held) {
            if (Record record = held; raiseVersion(record.object))
                patch_.records.try_emplace(held.object.id, std::move(record));
        });
    }
    if (patch_.settings) raiseVersion(*patch_.settings);
    for (auto& [id, record] : patch_.records)
        if (record) raiseVersion(record->object);
}

void EditPlan::checkClocks(const LevelSettings& before) {
    const LevelSettings& settings = patch_.settings ? *patch_.settings : before;
    if (settings.clocks.empty()) return;
    const auto check = [&](const std::string& id) {
        const Object* object = find(id);
        if (!object) return;
        forEachCounterWritten(object->role, [&](std::string_view field, const std::string& name) {
            if (const auto fault = counterWriteFault(settings, name)) refuse(*object, field, *fault);
        });
    };
    for (const auto& [id, record] : patch_.records) check(id);
    if (settings.clocks != before.clocks) store_.forEach([&](const Record& record) { check(record.object.id); });
}

void EditPlan::checkSettings(const LevelSettings& before) {
    Level level{*patch_.settings};
    if (level.settings.art == before.art) level.settings.art = LevelSettings().art;  // it may be large, and is valid
    refusal_ = firstFault(validate(level));
}

const Object* EditPlan::find(const std::string& id) const {
    if (const auto planned = patch_.records.find(id); planned != patch_.records.end())
        return planned->second ? &planned->second->object : nullptr;
    const Record* record = store_.find(id);
    return record ? &record->object : nullptr;
}

}  // namespace ledge
