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

Edit clockRenaming(const Document& document, const std::string& from, const std::string& to) {
    if (to.empty()) throw InputError({}, "must not be empty");
    LevelSettings settings = document.settings();
    auto clock = settings.clocks.extract(from);
    clock.key() = to;
    if (!settings.clocks.insert(std::move(clock)).inserted) throw InputError({}, inQuotes(to) + " is another clock's");

    Edit edit{.text = QObject::tr("Rename Clock"), .settings = std::move(settings)};
    for (const Object* reader : document.counters().usersOf(from).readers)
        if (!renameCounter(edit.put.emplace_back(*reader), from, to))
            throw InputError({}, inQuotes(to) + " is already in the condition of " + inQuotes(reader->id));
    return edit;
}

}  // namespace ledge
