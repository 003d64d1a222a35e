#pragma once

#include <QLabel>
#include <QToolButton>

#include "editor/panels/form/field_editor.h"

namespace ledge {

/// A field's name, its control, and a way back to its default if it has left that. Its `objectName` is its path.
class FieldRow : public QWidget {
    Q_OBJECT

public:
    explicit FieldRow(const ShownField& field);

    bool isFor(const FieldState& field) const { return field.info == &info_ && field.path == path_; }
    void present(const ShownField& field);
    const QString& help() const { return help_; }

signals:
    void edited(const ledge::FieldEdit& edit);
    void refused(const QString& sentence);
    void hovered();

protected:
    void enterEvent(QEnterEvent* event) override;

private:
    const FieldInfo& info_;
    std::string path_;
    QLabel* label_;
    FieldEditor* editor_;
    QToolButton* reset_;
    QString help_;
    std::function<void()> revert_;
};

}  // namespace ledge
