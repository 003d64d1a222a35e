#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include "editor/panels/form/shown_field.h"
#include "editor/prefabs/prefab_commands.h"

namespace ledge {

/// The top of the inspector for an instance or a member: its prefab, and what it overrides.
class InstanceSection : public QWidget {
    Q_OBJECT

public:
    explicit InstanceSection(Workbench& workbench);

    /// It hides for null, and for an object that has nothing to do with a prefab.
    void present(const Object* object);
    /// Marks a field of that object if it is overridden, and gives it the way back.
    void mark(ShownField& field);

private:
    QPushButton* addButton(QBoxLayout& row, const char* name, const QString& text, const std::function<void()>& run);
    void offerSources();
    void showSource(const Object& instance);
    void showOverrides();
    QWidget* makeOverrideRow(const Override& each);
    /// Once the click is over, as the step may delete the button or open a dialog; and only if the page is up to date.
    void runSoon(const std::function<void()>& run);

    Workbench& workbench_;
    PrefabCommands commands_;
    std::string part_;      // the object that is shown
    std::string instance_;  // that, or the innermost instance that holds it
    std::string owner_;     // the level's own instance, which has the overrides
    Overrides overrides_;
    bool canApply_ = false;
    QPushButton* whole_ = nullptr;
    QPushButton* source_ = nullptr;
    QPushButton* edit_ = nullptr;
    QPushButton* unpack_ = nullptr;
    QPushButton* revertAll_ = nullptr;
    QPushButton* applyAll_ = nullptr;
    QLabel* fault_;
    QLabel* heading_;
    QVBoxLayout* rows_;
};

}  // namespace ledge
