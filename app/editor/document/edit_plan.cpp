#include "editor/document/edit_plan.h"

#include <algorithm>

#include "editor/document/links.h"
#include "level/level_file.h"

namespace ledge {
namespace {

std::optional<QString> firstFault(const std::vector<InputError>& errors) {
    if (errors.empty()) return std::nullopt;
    return QString::fromUtf8(errors.front().what());
}

/// Nothing unless both are platforms.
Vec2 moveBetween(const Object* before, const Object* after) {
    const Platform* from = before ? std::get_if<Platform>(&before->data) : nullptr;
    const Platform* to = after ? std::get_if<Platform>(&after->data) : nullptr;
    return from && to ? to->position - from->position : Vec2{};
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

    for (const auto& [id, record] : patch_.records)
        if (record && !refusal_) refusal_ = firstFault(validate(record->object));
    if (patch_.settings && !refusal_) checkSettings(settings);
}

void EditPlan::put(Object object) {
    const Record* old = store_.find(object.id);
    std::optional<Record>& record = patch_.records[object.id];
    record =
        old ? Record{std::move(object), old->order, old->hidden, old->locked} : Record{std::move(object), ++front_};
}

void EditPlan::checkLinks(Object& object, const Ids& removed) {
    for (const std::string& link : dropBrokenLinks(object, [this](const std::string& id) { return find(id); })) {
        if (std::find(removed.begin(), removed.end(), link) != removed.end()) continue;
        refusal_ = tr("\"%1\" cannot be linked to \"%2\": a parent must be a platform, and a target a path that "
                      "starts onSwitch.")
                       .arg(QString::fromStdString(object.id), QString::fromStdString(link));
    }
}

void EditPlan::followLinksTo(const std::string& id) {
    const Record* before = store_.find(id);
    if (!before) return;
    for (const std::string& referrer : store_.referrersOf(id)) {
        if (patch_.records.contains(referrer)) continue;
        Record record = *store_.find(referrer);
        dropBrokenLinks(record.object, [this](const std::string& linked) { return find(linked); });
        if (const std::string* parent = parentOf(record.object); parent && !parent->empty())
            translate(record.object, moveBetween(&store_.find(*parent)->object, find(*parent)));
        patch_.records[referrer] = std::move(record);
    }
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
