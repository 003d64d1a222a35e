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

EditPlan::EditPlan(const ObjectStore& store, const Instances& instances, const LevelSettings& settings, Edit edit)
    : store_(store), instances_(instances), patch_{.settings = std::move(edit.settings)}, front_(store.front()) {
    for (Object& object : edit.put) put(std::move(object));
    for (const std::string& id : edit.remove) patch_.records[id] = std::nullopt;
    takeOverOrder(edit.remove);
    sortOutMembers();

    Ids named;
    for (auto& [id, record] : patch_.records) {
        named.push_back(id);
        if (record && !expanded_.contains(id)) checkLinks(record->object, edit.remove);
    }
    for (const std::string& id : named) followLinksTo(id);

    for (const std::string& id : named)
        if (isReattached(id)) checkAncestors(id);

    for (auto& [id, record] : patch_.records)
        if (record) mendLinks(record->object);
    checkPulleys();
    checkClocks(settings);
    makeOverrides();
    settleVersion(settings);
    for (const auto& [id, record] : patch_.records)
        if (record && !refusal_) refusal_ = firstFault(validate(record->object));
    if (patch_.settings && !refusal_) checkSettings(settings);
}

void EditPlan::refuse(const Object& object, std::string_view field, const std::string& cause) {
    if (!refusal_) refusal_ = firstFault({InputError({.object = object.id, .field = std::string(field)}, cause)});
}

void EditPlan::put(Object object) {
    const Record* old = store_.find(object.id);
    std::optional<Record>& record = patch_.records[object.id];
    record = old ? Record{std::move(object), old->order, old->hidden, old->locked}
                 : Record{std::move(object), front_ += orderStep};
}

/// A new instance that replaces some objects is drawn where the frontmost of them was.
void EditPlan::takeOverOrder(const Ids& removed) {
    std::optional<std::int64_t> frontmost;
    for (const std::string& id : removed) {
        const Record* old = store_.find(id);
        if (old && !old->object.isMember()) frontmost = std::max(frontmost.value_or(old->order), old->order);
    }
    if (!frontmost) return;
    const auto added = std::ranges::find_if(patch_.records, [this](const auto& entry) {
        return entry.second && entry.second->object.instance() && !store_.find(entry.first);
    });
    if (added != patch_.records.end()) added->second->order = *frontmost;
}

/// Says which of the objects that were put are members, and adds the members that come and go with their instances.
void EditPlan::sortOutMembers() {
    Ids instances;
    Ids removedInner;
    for (auto& [id, record] : patch_.records) {
        const Object* old = store_.findObject(id);
        const bool staysMember = old && old->isMember() && keepsInstance(old->memberOf);
        if (record) record->object.memberOf = staysMember ? old->memberOf : "";
        if (record && old && old->isMember() && record->object.instance() && !staysMember)
            record->order = front_ += orderStep;  // to have room for members of its own
        if ((old && isOwnInstance(*old)) || (record && isOwnInstance(record->object))) instances.push_back(id);
        if (staysMember && old->instance() && !record) removedInner.push_back(id);
    }
    for (const std::string& id : removedInner) removeMembersWithin(*store_.findObject(id));
    for (const std::string& id : instances) planMembersOf(id);
}

void EditPlan::removeMembersWithin(const Object& inner) {
    for (const std::string& member : instances_.membersOf(inner.memberOf)) {
        if (!member.starts_with(inner.id + '/')) continue;
        patch_.records[member] = std::nullopt;
        expanded_.insert(member);
    }
}

void EditPlan::planMembersOf(const std::string& id) {
    Expansion expansion = keepsInstance(id) ? instances_.preview(*find(id), store_) : Expansion();
    const Object* old = store_.findObject(id);
    const bool wasSound = old && (!old->instance() || old->instance()->fault.empty());
    if (expansion.error && wasSound && !refusal_) refusal_ = firstFault({*expansion.error});

    for (Object& member : expansion.members) {
        const std::string name = member.id;
        if (const Object* other = find(name); other && !other->isMember() && (wasSound || !old))
            refuse(*other, "id", "is that of a member of " + inQuotes(id));
        const Object* held = store_.findObject(name);
        if (held && held->memberOf != id) continue;
        if (patch_.records.try_emplace(name, Record{std::move(member)}).second) expanded_.insert(name);
    }
    for (const std::string& member : instances_.membersOf(id))
        if (patch_.records.try_emplace(member).second) expanded_.insert(member);
}

void EditPlan::makeOverrides() {
    dropExpanded();
    std::set<std::string> withInnerEdits;
    for (const auto& [id, record] : patch_.records)
        if (record && record->object.isMember() && record->object.instance())
            withInnerEdits.insert(record->object.memberOf);
    try {
        if (!refusal_) instances_.turnIntoOverrides(patch_, store_);
    } catch (const InputError& error) {
        refusal_ = firstFault({error});
    }
    if (refusal_) return;

    // An inner instance that gains a parent becomes that of its own members, which may close a ring.
    for (const std::string& id : withInnerEdits) planMembersOf(id);
    for (const std::string& id : expanded_)
        if (isReattached(id)) checkAncestors(id);
    dropExpanded();
}

void EditPlan::dropExpanded() {
    for (const std::string& id : std::exchange(expanded_, {})) patch_.records.erase(id);
}

bool EditPlan::keepsInstance(const std::string& id) const { return find(id) && find(id)->instance(); }

void EditPlan::checkLinks(Object& object, const Ids& removed) {
    rewriteLinks(object, [&](std::string_view field, std::string& id) {
        const std::optional<std::string> fault = faultOfLink(field, id);
        if (!fault || staysLoose(object, field, id)) return;
        const Object* old = store_.findObject(object.id);
        const bool wasUnpacked = old && old->isMember() && !object.isMember();
        const bool goes = std::find(removed.begin(), removed.end(), id) != removed.end() || expanded_.contains(id);
        if (!goes && !wasUnpacked) refuse(object, field, *fault);
        id.clear();
    });
}

/// Whether the link was loose before, and a file may still hold it.
bool EditPlan::staysLoose(const Object& object, std::string_view field, const std::string& id) const {
    const Object* old = store_.findObject(object.id);
    if (!old || old->memberOf != object.memberOf || !linkFault(field, id, store_.findObject(id))) return false;
    bool hadLink = false;
    forEachLink(*old, [&](std::string_view, const std::string& linked) { hadLink = hadLink || linked == id; });
    const auto isLost = [this](const std::string& name) {
        const Object* held = store_.findObject(name);
        return held && isOwnInstance(*held) && !keepsInstance(name);
    };
    return hadLink && instanceNamedIn(id, isLost).empty();
}

void EditPlan::followLinksTo(const std::string& id) {
    for (const std::string& referrer : store_.referrersOf(id)) followLinksOf(referrer);
    if (const Object* old = store_.findObject(id); old && isOwnInstance(*old) && !keepsInstance(id))
        for (const std::string& referrer : store_.referrersInto(id)) followLinksOf(referrer);
}

/// Clears those that no longer hold, and brings it along with its ancestors.
void EditPlan::followLinksOf(const std::string& referrer) {
    if (patch_.records.contains(referrer)) return;
    Record record = *store_.find(referrer);
    rewriteLinks(record.object, [&](std::string_view field, std::string& linked) {
        if (faultOfLink(field, linked) && !staysLoose(record.object, field, linked)) linked.clear();
    });
    const Vec2 move = moveOfAncestor(record.object);
    translate(record.object, move);
    patch_.records[referrer] = std::move(record);
    if (move != Vec2{}) followLinksTo(referrer);
}

/// That of the nearest ancestor which the plan holds so far.
Vec2 EditPlan::moveOfAncestor(const Object& object) const {
    const Record* above = store_.find(object.placement.parent);
    // A change to a prefab may have made a ring.
    for (std::size_t count = 0; above && count < limits::ancestors; ++count) {
        if (const auto planned = patch_.records.find(above->object.id); planned != patch_.records.end())
            return planned->second ? moveBetween(above->object, planned->second->object) : Vec2{};
        above = store_.find(above->object.placement.parent);
    }
    return {};
}

std::optional<std::string> EditPlan::faultOfLink(std::string_view field, const std::string& id) const {
    return linkFault(field, id, find(id));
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
        if (partner.empty() || !find(partner)) continue;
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
            if (const Object* target = find(id)) needed = std::max(needed, versionNeededByLink(field, *target));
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
    return store_.findObject(id);
}

}  // namespace ledge
