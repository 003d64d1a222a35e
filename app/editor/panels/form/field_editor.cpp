#include "editor/panels/form/field_editor.h"

#include "view/qt_conversions.h"

namespace ledge {

QString FieldEditor::placeholderFor(const ShownField& field) {
    return field.mixed ? tr("mixed") : toQString(field.state.info->whenAbsent);
}

FieldEditor* makeFieldEditor(const ShownField& shown) {
    const FieldState& field = shown.state;
    switch (field.info->type) {
        case FieldType::flag:
            return makeFlagEditor();
        case FieldType::number:
        case FieldType::whole:
            return makeNumberEditor(field);
        case FieldType::choice:
            return makeChoiceEditor(*field.info);
        case FieldType::point:
        case FieldType::size:
        case FieldType::interval:
        case FieldType::rect:
        case FieldType::zone:
            return makeNumbersEditor(*field.info);
        case FieldType::freeForm:
            return makePropertiesEditor();
        case FieldType::condition:
            return makeConditionEditor();
        case FieldType::ids:
            return makeNamesEditor();
        default:
            return shown.names.all ? makeNameEditor() : makeTextEditor(*field.info);
    }
}

}  // namespace ledge
