#include "fields/layout.h"

#include <algorithm>
#include <string>
#include <utility>

#include "fields/json.h"

namespace ledge {
namespace {

bool isGiven(const Input& input, const Key* key) { return key && !input.member(key->info.key).value().isNull(); }

void checkPresence(const Layout& layout, const Key& key, const Input& input) {
    const bool given = isGiven(input, &key);
    if (!key.info.insteadOf.empty()) {
        if (given && isGiven(input, layout.find(key.info.insteadOf)))
            input.member(key.info.key).report("cannot be given together with " + std::string(key.info.insteadOf));
    } else if (!given) {
        const Key* other = layout.alternativeTo(key);
        if (isGiven(input, other)) return;
        input.member(key.info.key)
            .report(other ? "is missing, and so is " + std::string(other->info.key) : "is missing");
    }
}

}  // namespace

int Key::versionNeededFor(const Value& value) const {
    for (std::size_t i = 0; i < info.choicesSince.size(); ++i)
        if (value.isText() && value.text() == info.choices[i]) return std::max(info.since, info.choicesSince[i]);
    return info.since;
}

const Key* Layout::find(std::string_view key) const {
    for (const Key& candidate : keys)
        if (candidate.info.key == key) return &candidate;
    return nullptr;
}

const Key* Layout::tag() const {
    for (const Key& key : keys)
        if (key.isTag) return &key;
    return nullptr;
}

const Key* Layout::alternativeTo(const Key& key) const {
    for (const Key& other : keys)
        if (other.info.insteadOf == key.info.key || other.info.key == key.info.insteadOf) return &other;
    return nullptr;
}

Members Layout::read(const Input& input, FunctionRef<void(std::size_t, const Input&)> readKey) const {
    Members unknown;
    for (const Member& member : input.members()) {
        const Key* key = find(member.key);
        if (!key || key->info.since > input.version()) {
            unknown.push_back(member);
            continue;
        }
        // Null stands for "none" where that is a choice, and a required key that is null is missing.
        if (key->isTag || (member.value.isNull() && key->defaultValue.isNull())) continue;
        const Input inner(member.value, input, member.key);
        if (const int needed = key->versionNeededFor(member.value); needed > input.version())
            inner.report(inQuotes(member.value.text()) + " " + needsVersion(needed));
        else if (key->info.refusal.empty())
            input.attempt([&] { readKey(static_cast<std::size_t>(key - keys.data()), inner); });
        else if (member.value != key->defaultValue)
            inner.report(std::string(key->info.refusal));
    }
    for (const Key& key : keys)
        if ((key.info.required && !key.isTag) || !key.info.insteadOf.empty()) checkPresence(*this, key, input);
    sortKeys(unknown);
    return unknown;
}

Value Layout::write(Form form, FunctionRef<Value(std::size_t)> writeKey, const Members& unknown) const {
    constexpr std::size_t usualKeys = 4;
    Value object = Members();
    object.members().reserve(usualKeys);
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const Key& key = keys[i];
        if (form.onlyPlay && !key.affectsPlay) continue;
        Value value = key.isTag ? key.defaultValue : writeKey(i);
        const bool showsDefault =
            key.info.required || (key.info.since <= form.defaultsUpTo && key.info.refusal.empty());
        if (value.isNull() || (!showsDefault && value == key.defaultValue)) continue;
        if (!key.info.insteadOf.empty()) object.erase(key.info.insteadOf);
        object.members().push_back({std::string(key.info.key), std::move(value)});
    }
    if (form.onlyPlay) return object;
    Members rest = unknown;
    sortKeys(rest);
    for (Member& member : rest)  // an old file may have its own use for a key of a later version
        if (const Key* key = find(member.key); !key || (key->info.since > 1 && !object.find(member.key)))
            object.members().push_back(std::move(member));
    return object;
}

std::size_t chooseLayout(const Layouts& layouts, const Input& input) {
    if (layouts.size() == 1) return 0;
    if (!input.value().isObject()) input.refuseAsNot("an object");
    const Input tag = input.member(layouts.front()->tag()->info.key);
    for (std::size_t i = 0; i < layouts.size(); ++i) {
        if (!tag.value().isText() || layouts[i]->name != tag.value().text()) continue;
        const int since = layouts[i]->tag()->info.since;
        if (since > input.version()) tag.refuse(inQuotes(tag.text()) + " " + needsVersion(since));
        return i;
    }

    std::vector<std::string_view> names;
    for (const auto& layout : layouts) names.push_back(layout->name);
    return tag.choice(names);
}

std::string needsVersion(int version) { return "needs version " + std::to_string(version) + " of the format"; }

Layout sharedPartOf(const Layouts& layouts) {
    Layout shared;
    if (layouts.size() < 2) return shared;
    for (const Key& key : layouts.front()->keys) {
        const auto hasKey = [&key](const auto& layout) {
            const Key* same = layout->find(key.info.key);
            return same && same->info.help == key.info.help;
        };
        if (!std::all_of(layouts.begin(), layouts.end(), hasKey)) continue;
        int& since = shared.keys.emplace_back(key).info.since;
        for (const auto& layout : layouts) since = std::min(since, layout->find(key.info.key)->info.since);
    }
    return shared;
}

}  // namespace ledge
