#include "editor/panels/inspector/clock_edits.h"

#include "fields/input_error.h"
#include "fields/json.h"

namespace ledge {

ShownFields clockFields(const LevelSettings& settings, const std::string& name) {
    static const FieldInfo nameInfo{.key = "name",
                                    .type = FieldType::text,
                                    .help = "What conditions call it. They follow a change.",
                                    .required = true};
    const auto clock = settings.clocks.find(name);
    if (clock == settings.clocks.end()) return {};
    ShownFields fields{ShownField({std::string(clockNamePath), &nameInfo, name, {}})};
    for (FieldState& field : fieldsOf(clock->second)) {
        field.path.insert(0, clockPath);
        fields.emplace_back(std::move(field));
    }
    return fields;
}

Edit clockFieldEdit(const LevelSettings& settings, const std::string& name, const FieldEdit& edit) {
    LevelSettings edited = settings;
    CounterClock& clock = edited.clocks.at(name);
    const std::string key = edit.path.substr(clockPath.size());
    clock = withField(clock, key, edit.change(presentValue(*findField(fieldsOf(clock), key))));
    return {.text = QObject::tr("Change %1").arg(edit.label), .settings = std::move(edited)};
}

Edit counterRenaming(const Document& document, const std::string& from, const std::string& to) {
    if (to.empty()) throw InputError({}, "must not be empty");
    Edit edit{QObject::tr("Rename Counter")};
    if (document.settings().clocks.contains(from)) {
        edit = {.text = QObject::tr("Rename Clock"), .settings = document.settings()};
        auto clock = edit.settings->clocks.extract(from);
        clock.key() = to;
        if (!edit.settings->clocks.insert(std::move(clock)).inserted)
            throw InputError({}, inQuotes(to) + " is another clock's");
    }
    CounterUsers users = document.counters().usersOf(from);
    users.readers.merge(users.sources);
    for (const Object* user : users.readers)
        if (!renameCounter(edit.put.emplace_back(*user), from, to))
            throw InputError({}, inQuotes(to) + " is already in the condition of " + inQuotes(user->id));
    return edit;
}

}  // namespace ledge
