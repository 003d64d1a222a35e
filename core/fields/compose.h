#pragma once

#include <map>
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

/// The `Part` that a member is, or that a variant member holds.
template <typename Part, typename Held>
auto& partIn(Held& held) {
    if constexpr (std::is_same_v<std::remove_const_t<Held>, Part>)
        return held;
    else if constexpr (std::is_const_v<Held>)
        return std::get<Part>(held);
    else
        return become<Part>(held);
}

/// Adds the fields of a member to those of its owner. The member is a `Part`, or a variant that is to hold one.
template <typename Part, typename Owner, typename Held>
void addPart(Fields<Owner>& fields, Held Owner::*member, const Fields<Part>& parts) {
    for (const Field<Part>& part : parts) {
        Field<Owner>& added = fields.emplace_back(Field<Owner>{part.key});
        added.read = [member, read = part.read](Owner& owner, const Input& input, const FieldInfo& info) {
            read(partIn<Part>(owner.*member), input, info);
        };
        added.write = [member, write = part.write](const Owner& owner, Form form, const FieldInfo& info) {
            return write(partIn<Part>(owner.*member), form, info);
        };
        if (!part.visit) continue;
        added.visit = [member, visit = part.visit](Owner& owner, const FieldVisitor& visitor, const FieldInfo& info) {
            visit(partIn<Part>(owner.*member), visitor, info);
        };
    }
}

/// An object whose keys are the user's own names, and whose values are each read by `table`.
template <typename Owner, typename T>
Field<Owner> namedField(std::map<std::string, T> Owner::*member, std::string_view key, const Table<T>& table,
                        std::string_view help) {
    const auto read = [member, table](Owner& owner, const Input& input, const FieldInfo&) {
        for (const Member& entry : input.members()) {
            if (entry.key.empty()) input.refuse("has an empty name");
            input.attempt([&] { table.read((owner.*member)[entry.key], {entry.value, input, entry.key}); });
        }
    };
    const auto write = [member, table](const Owner& owner, Form form, const FieldInfo&) {
        Members entries;
        for (const auto& [name, entry] : owner.*member) entries.push_back({name, table.write(entry, form)});
        return entries.empty() ? Value() : Value(std::move(entries));
    };
    const auto visit = [member, table](Owner& owner, const FieldVisitor& visitor, const FieldInfo&) {
        for (auto& entry : owner.*member) table.visit(entry.second, visitor);
    };
    return {{.info = describeField(key, {FieldType::named}, help), .layouts = table.layouts}, read, write, visit};
}

/// The table of a `T`, for a variant that holds one.
template <typename Variant, typename T>
Table<Variant> asAlternative(const Table<T>& table) {
    return {table.layouts, [table](Variant& variant, const Input& input) { table.read(become<T>(variant), input); },
            [table](const Variant& variant, Form form) { return table.write(std::get<T>(variant), form); },
            [table](Variant& variant, const FieldVisitor& visitor) { table.visit(std::get<T>(variant), visitor); }};
}

/// Reads by the table that the object's tag names, and writes by the one at `choose`, or null if there is none.
template <typename T>
Table<T> oneOf(const std::vector<Table<T>>& choices, std::size_t (*choose)(const T&)) {
    Layouts layouts;
    for (const Table<T>& table : choices) layouts.push_back(table.layouts.front());
    const auto tables = std::make_shared<const std::vector<Table<T>>>(choices);  // so that the result is cheap to copy
    return {
        layouts,
        [tables, layouts](T& value, const Input& input) { (*tables)[chooseLayout(layouts, input)].read(value, input); },
        [tables, choose](const T& value, Form form) {
            return choose(value) < tables->size() ? (*tables)[choose(value)].write(value, form) : Value();
        },
        [tables, choose](T& value, const FieldVisitor& visitor) {
            if (choose(value) < tables->size()) (*tables)[choose(value)].visit(value, visitor);
        }};
}

}  // namespace ledge
