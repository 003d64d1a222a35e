#pragma once

#include <variant>

#include "fields/table.h"

// Tables for structs that hold other structs or variants, whose keys all lie in one JSON object.
namespace ledge {

/// The variant's `T`, made first if it holds something else.
template <typename T, typename Variant>
T& become(Variant& variant) {
    return std::holds_alternative<T>(variant) ? std::get<T>(variant) : variant.template emplace<T>();
}

/// A key that is present when a variant member holds a `T`.
template <typename T, typename Owner, typename Variant>
Field<Owner> variantField(Variant Owner::*member, std::string_view key, const Measure& measure, std::string_view help) {
    return {{describeField(key, measure, help)},
            [member](Owner& owner, const Input& input, const FieldInfo& info) {
                decode(become<T>(owner.*member), input, info);
            },
            [member](const Owner& owner, Form, const FieldInfo& info) {
                const T* held = std::get_if<T>(&(owner.*member));
                return held ? encode(*held, info) : Value();
            }};
}

/// Adds the fields of a member to those of its owner. The member is a `Part`, or a variant that is to hold one.
template <typename Part, typename Owner, typename Held>
void addPart(Fields<Owner>& fields, Held Owner::*member, const Fields<Part>& parts) {
    for (const Field<Part>& part : parts) {
        const auto read = [member, readPart = part.read](Owner& owner, const Input& input, const FieldInfo& info) {
            if constexpr (std::is_same_v<Held, Part>)
                readPart(owner.*member, input, info);
            else
                readPart(become<Part>(owner.*member), input, info);
        };
        const auto write = [member, writePart = part.write](const Owner& owner, Form form, const FieldInfo& info) {
            if constexpr (std::is_same_v<Held, Part>)
                return writePart(owner.*member, form, info);
            else
                return writePart(std::get<Part>(owner.*member), form, info);
        };
        fields.push_back({part.key, read, write});
    }
}

/// The table of a `T`, for a variant that holds one.
template <typename Variant, typename T>
Table<Variant> asAlternative(const Table<T>& table) {
    return {table.layouts, [table](Variant& variant, const Input& input) { table.read(become<T>(variant), input); },
            [table](const Variant& variant, Form form) { return table.write(std::get<T>(variant), form); }};
}

/// Reads by the table that the object's tag names, and writes by the one at `choose`, or null if there is none.
template <typename T>
Table<T> oneOf(const std::vector<Table<T>>& tables, std::size_t (*choose)(const T&)) {
    Layouts layouts;
    for (const Table<T>& table : tables) layouts.push_back(table.layouts.front());
    return {
        layouts,
        [tables, layouts](T& value, const Input& input) { tables[chooseLayout(layouts, input)].read(value, input); },
        [tables, choose](const T& value, Form form) {
            return choose(value) < tables.size() ? tables[choose(value)].write(value, form) : Value();
        }};
}

}  // namespace ledge
