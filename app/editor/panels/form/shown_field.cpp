#include "editor/panels/form/shown_field.h"

#include <algorithm>

#include "view/qt_conversions.h"

namespace ledge {
namespace {

// Thousands of objects may each have a property of their own.
constexpr std::size_t mostMergedProperties = 40;
constexpr std::size_t mostNumbersInField = 4;

bool differsFromDefault(const FieldState& field) {
    const bool isEmpty = field.value.isNull() || field.value == Value(Members()) || field.value == Value(Items());
    // One with no fixed default may be shown what it would come to. It is still set if it is given that value.
    const bool hasFixedDefault = field.info->whenAbsent.empty();
    return field.canBeReset && !isEmpty && (field.value != field.defaultValue || !hasFixedDefault);
}

const Value* itemAt(const Value& list, std::size_t at) {
    return list.isList() && at < list.items().size() ? &list.items()[at] : nullptr;
}

bool agree(const Value* a, const Value* b) { return a && b ? *a == *b : a == b; }

}  // namespace

ShownField::ShownField(FieldState first) : state(std::move(first)), differs(differsFromDefault(state)) {}

void ShownField::merge(const FieldState& other) {
    differs = differs || differsFromDefault(other);
    const Value& theirs = presentValue(other);
    if (theirs == presentValue(state)) return;
    mixed = true;

    if (hasOwnKeys(*state.info)) return mergeMembers(theirs);
    for (std::size_t at = 0; at < mostNumbersInField; ++at)
        if (!agree(itemAt(presentValue(state), at), itemAt(theirs, at))) mixedParts.insert(std::to_string(at));
}

void ShownField::mergeMembers(const Value& theirs) {
    if (!state.value.isObject()) state.value = Members();
    for (const Member& ours : state.value.members())
        if (!agree(&ours.value, theirs.find(ours.key))) mixedParts.insert(ours.key);
    if (!theirs.isObject()) return;
    for (const Member& member : theirs.members()) {
        if (state.value.find(member.key) || state.value.members().size() >= mostMergedProperties) continue;
        state.value.set(member.key, member.value);
        mixedParts.insert(member.key);
    }
}

FieldChange changeTo(Value value) {
    return [value = std::move(value)](const Value& /*present*/) { return value; };
}

FieldChange changeAdding(std::string name) {
    return [added = Value(std::move(name))](const Value& present) {
        Items names = present.isList() ? present.items() : Items();
        if (std::ranges::count(names, added) == 0) names.push_back(added);
        return Value(std::move(names));
    };
}

const Value& presentValue(const FieldState& field) { return field.value.isNull() ? field.defaultValue : field.value; }

const FieldState* findField(const std::vector<FieldState>& fields, std::string_view path) {
    const auto found =
        std::find_if(fields.begin(), fields.end(), [path](const FieldState& field) { return field.path == path; });
    return found == fields.end() ? nullptr : &*found;
}

QString labelFor(std::string_view key) {
    QString label;
    const QString letters = toQString(key).replace('-', ' ');
    for (qsizetype at = 0; at < letters.size(); ++at) {
        const bool isLoneCapital = at + 1 == letters.size() && letters[at].isUpper();  // the X of repeatX
        if (at > 0 && letters[at].isUpper()) label += ' ';
        label += at == 0 || isLoneCapital ? letters[at].toUpper() : letters[at].toLower();
    }
    return label;
}

}  // namespace ledge
