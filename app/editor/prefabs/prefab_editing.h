#pragma once

#include "editor/prefabs/placeholders.h"
#include "editor/prefabs/prefab_commands.h"

namespace ledge {

/// The feature that puts the commands for prefabs in the menus, and placeholders on the canvas.
class PrefabEditing : public QObject {
    Q_OBJECT

public:
    explicit PrefabEditing(Workbench& workbench);

private:
    QAction* add(const QString& text, std::function<void()> run);
    void updateEnabled();
    /// The one selected instance, or the innermost that holds the one selected member; null if there is none.
    const Object* instanceInHand() const;

    Workbench& workbench_;
    PrefabCommands commands_;
    Placeholders placeholders_;
    QAction* make_ = nullptr;
    QAction* edit_ = nullptr;
    QAction* choose_ = nullptr;
    QAction* revert_ = nullptr;
    QAction* apply_ = nullptr;
    QAction* unpack_ = nullptr;
};

}  // namespace ledge
