#pragma once

#include <functional>
#include <memory>
#include <utility>
#include <variant>
#include <vector>

#include "fields/codecs.h"
#include "fields/condition.h"
#include "fields/layout.h"
#include "fields/measures.h"

// Each field is declared once, in the table of its struct. Its default is that of the struct's member.
//
//     return makeTable<Falling>("falling", "Sinks under the hero.", {
//         tag<Falling>("kind"),
//         field(&Falling::speed, "speed", as::speed, "How fast it sinks."),
//         field(&Falling::depth, "depth", as::distance, "How far it can sink.").whenAbsent("no limit"),
//     });
namespace ledge {

/// Looks at, or changes, the parts of a struct that mean something outside it, at any depth.
struct FieldVisitor {
    /// Each id of an object, name of a counter that is written, and path of a file. One that is made empty is removed.
    std::function<void(const FieldInfo&, std::string&)> name = {};
    /// The keys that a struct keeps without knowing them, if it has any.
    std::function<void(const Layout&, Members&)> unknown = {};
    std::function<void(Condition&)> condition = {};
};

/// How a `T` is read from and written as JSON.
template <typename T>
struct Table {
    Layouts layouts;
    /// Reports each fault of a field and goes on. Throws an `InputError` if the value is no such object at all.
    std::function<void(T&, const Input&)> read;
    std::function<Value(const T&, Form)> write;
    std::function<void(T&, const FieldVisitor&)> visit = [](T&, const FieldVisitor&) {};
};

/// A key, and the member of `Owner` that holds it.
template <typename Owner>
struct Field {
    Key key;
    std::function<void(Owner&, const Input&, const FieldInfo&)> read = {};
    std::function<Value(const Owner&, Form, const FieldInfo&)> write = {};
    std::function<void(Owner&, const FieldVisitor&, const FieldInfo&)> visit = {};  // null if there is nothing to see

    Field&& required() && {
        key.info.required = true;
        key.defaultValue = {};
        return std::move(*this);
    }
    Field&& whenAbsent(std::string_view meaning) && {
        key.info.whenAbsent = meaning;
        return std::move(*this);
    }
    /// Changing it cannot change a tick, so runs and verdicts outlast the edit.
    Field&& notInPlay() && {
        key.affectsPlay = false;
        return std::move(*this);
    }
    /// It has an effect only while that earlier field is given or, with `choice`, is that.
    Field&& onlyWith(std::string_view other, std::string_view choice = {}) && {
        key.info.onlyWith = other;
        key.info.onlyWithValue = choice;
        return std::move(*this);
    }
    /// Files of an older version keep this key as an unknown one.
    Field&& since(int version) && {
        key.info.since = version;
        return std::move(*this);
    }
    /// For each of its choices. Files of an older version may not make that choice.
    Field&& choicesSince(std::span<const int> versions) && {
        key.info.choicesSince = versions;
        return std::move(*this);
    }
    /// Names an earlier field that this one replaces. If that is required, either of the two will do.
    Field&& insteadOf(std::string_view other) && {
        key.info.insteadOf = other;
        return std::move(*this);
    }
};

template <typename Owner>
using Fields = std::vector<Field<Owner>>;

/// Only the editor, the schema and the manual show help, so the WebAssembly module is built without those texts.
#ifdef LEDGE_NO_HELP
constexpr bool keepsHelp = false;
#else
constexpr bool keepsHelp = true;
#endif

inline FieldInfo describeField(std::string_view key, const Measure& measure, std::string_view help) {
    FieldInfo info = {key, measure.type, measure.unit, keepsHelp ? help : "", measure.range, measure.choices};
    info.fileKind = measure.fileKind;
    return info;
}

void visitNames(std::string& name, const FieldVisitor& visitor, const FieldInfo& info);
void visitNames(std::vector<std::string>& names, const FieldVisitor& visitor, const FieldInfo& info);
void visitNames(Condition& condition, const FieldVisitor& visitor, const FieldInfo& info);

/// It is `noexcept`, or each table would have code to unwind from each of its fields.
template <typename Owner, typename T>
Field<Owner> field(T Owner::*member, std::string_view key, const Measure& measure, std::string_view help) noexcept {
    const FieldInfo described = describeField(key, measure, help);
    Field<Owner> made{
        {described, encode(Owner{}.*member, described)},
        [member](Owner& owner, const Input& input, const FieldInfo& info) { decode(owner.*member, input, info); },
        [member](const Owner& owner, Form, const FieldInfo& info) { return encode(owner.*member, info); }};
    if constexpr (requires(T & names) { visitNames(names, FieldVisitor(), described); })
        if (described.holdsNames())
            made.visit = [member](Owner& owner, const FieldVisitor& visitor, const FieldInfo& info) {
                visitNames(owner.*member, visitor, info);
            };
    return made;
}

/// The key whose value is the name of the table, as `kind` is.
template <typename Owner>
Field<Owner> tag(std::string_view key) {
    return {{.info = {.key = key, .type = FieldType::text, .required = true}, .isTag = true}};
}

/// A member with a table of its own.
template <typename Owner, typename T>
Field<Owner> groupField(T Owner::*member, std::string_view key, const Table<T>& table, std::string_view help) {
    return {
        {describeField(key, {FieldType::group}, help), table.write(T{}, Form::brief), false, table.layouts},
        [member, table](Owner& owner, const Input& input, const FieldInfo&) { table.read(owner.*member, input); },
        [member, table](const Owner& owner, Form form, const FieldInfo&) { return table.write(owner.*member, form); },
        [member, table](Owner& owner, const FieldVisitor& visitor, const FieldInfo&) {
            table.visit(owner.*member, visitor);
        }};
}

/// A list of `least` items or more, each read by `table`.
template <typename Owner, typename T>
Field<Owner> listField(std::vector<T> Owner::*member, std::string_view key, const Table<T>& table, int least,
                       std::string_view help) {
    const auto read = [member, table, least](Owner& owner, const Input& input, const FieldInfo&) {
        if (std::ssize(input.items()) < least) input.refuseAsNot("a list of " + std::to_string(least) + " or more");
        std::vector<T>& items = owner.*member;
        items.resize(input.items().size());
        for (std::size_t i = 0; i < items.size(); ++i) input.attempt([&] { table.read(items[i], input.item(i)); });
    };
    const auto write = [member, table](const Owner& owner, Form form, const FieldInfo&) {
        Items items;
        items.reserve((owner.*member).size());
        for (const T& item : owner.*member) items.push_back(table.write(item, form));
        return Value(std::move(items));
    };
    const auto visit = [member, table](Owner& owner, const FieldVisitor& visitor, const FieldInfo&) {
        for (T& item : owner.*member) table.visit(item, visitor);
    };
    const Measure measure = {FieldType::list, "", {.least = static_cast<double>(least)}};
    return {{describeField(key, measure, help), Items(), false, table.layouts}, read, write, visit};
}

template <typename Owner>
void visitFields(const Fields<Owner>& fields, Owner& owner, const FieldVisitor& visitor) {
    for (const Field<Owner>& each : fields)
        if (each.visit) each.visit(owner, visitor, each.key.info);
}

/// A member `unknown` of the struct keeps the keys that are not in the table. `check` reports what is wrong between
/// fields; it runs even if some could not be read, and those then have their defaults.
template <typename Owner>
Table<Owner> makeTable(std::string_view name, std::string_view help, Fields<Owner> declared,
                       void (*check)(const Owner&, const Input&) = nullptr) {
    const auto layout = std::make_shared<Layout>(Layout{name, keepsHelp ? help : ""});
    for (const Field<Owner>& each : declared) {
        layout->keys.push_back(each.key);
        if (each.key.isTag) layout->keys.back().defaultValue = std::string(name);
    }
    const auto fields = std::make_shared<const Fields<Owner>>(std::move(declared));

    const auto read = [layout, fields, check](Owner& owner, const Input& input) {
        owner.unknown = layout->read(input, [&](std::size_t i, const Input& member) {
            (*fields)[i].read(owner, member, (*fields)[i].key.info);
        });
        if (check) check(owner, input);
    };
    const auto write = [layout, fields](const Owner& owner, Form form) {
        const auto writeKey = [&](std::size_t i) { return (*fields)[i].write(owner, form, (*fields)[i].key.info); };
        return layout->write(form, writeKey, owner.unknown);
    };
    const auto visit = [layout, fields](Owner& owner, const FieldVisitor& visitor) {
        visitFields(*fields, owner, visitor);
        if (visitor.unknown && !owner.unknown.empty()) visitor.unknown(*layout, owner.unknown);
    };
    return {{layout}, read, write, visit};
}

/// Reads a whole value, or throws an `InputError` for its first fault.
template <typename T>
T readWith(const Table<T>& table, const Value& value, Reading reading) {
    T result{};
    table.read(result, {value, reading});
    reading.throwFirstError();
    return result;
}

}  // namespace ledge
