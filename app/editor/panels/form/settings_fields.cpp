#include "editor/panels/form/settings_fields.h"

namespace ledge {

ShownFields settingsFields(const std::vector<FieldState>& all, std::string_view prefix) {
    ShownFields fields;
    for (const FieldState& field : all)
        if (field.path.starts_with(prefix) && field.path.find('.', prefix.size()) == std::string::npos)
            fields.emplace_back(field);
    return fields;
}

Edit settingsEdit(const LevelSettings& settings, const FieldEdit& edit) {
    const std::vector<FieldState> fields = fieldsOf(settings);
    const FieldState* field = findField(fields, edit.path);
    LevelSettings edited = withField(settings, edit.path, edit.change(field ? presentValue(*field) : Value()));
    edited.heroFile = settings.heroFile;
    return {.text = QObject::tr("Change %1").arg(edit.label), .settings = std::move(edited)};
}

}  // namespace ledge
