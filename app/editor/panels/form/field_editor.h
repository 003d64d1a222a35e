#pragma once

#include <QWidget>

#include "editor/panels/form/shown_field.h"

namespace ledge {

/// The control for one field. It changes nothing itself: it asks for a change, and is then shown the result.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    virtual void present(const ShownField& field) = 0;

signals:
    void edited(const ledge::FieldChange& change, bool continues = false);
    /// What was typed is no value of this type. It reads on from the field's name: "must be a number".
    void refused(const QString& cause);

protected:
    /// What an empty box shows.
    static QString placeholderFor(const ShownField& field);
};

/// The one that suits the field's type.
FieldEditor* makeFieldEditor(const ShownField& field);

// For each type, in the files named *_editors.cpp.
FieldEditor* makeNumberEditor(const FieldState& field);
FieldEditor* makeNumbersEditor(const FieldInfo& info);
FieldEditor* makeFlagEditor();
FieldEditor* makeChoiceEditor(const FieldInfo& info);
FieldEditor* makeTextEditor(const FieldInfo& info);
FieldEditor* makeNameEditor();
FieldEditor* makeNamesEditor();
FieldEditor* makePropertiesEditor();
FieldEditor* makeConditionEditor();

}  // namespace ledge
