#include "editor/panels/inspector/inspector.h"

#include "editor/panels/form/controls.h"
#include "editor/panels/inspector/level_page.h"
#include "editor/panels/inspector/object_page.h"

namespace ledge {

Inspector::Inspector(Workbench& workbench) {
    setObjectName("inspector");
    auto* levelPage = new LevelPage(workbench);
    auto* objectPage = new ObjectPage(workbench);
    addWidget(levelPage);
    addWidget(objectPage);
    connect(objectPage, &ObjectPage::backgroundRequested, levelPage, &LevelPage::makeBackgroundOf);

    Selection& selection = workbench.selection();
    connect(&selection, &Selection::changed, this, [this, &selection] {
        const int page = selection.ids().empty() ? 0 : 1;
        // Or the keyboard would land in the first text box of the other page.
        if (page != currentIndex() && focusWidget()) focusWidget()->clearFocus();
        setCurrentIndex(page);
    });

    const auto addLevelAction = [&](const QString& text) {
        auto* action = new QAction(text, this);
        connect(action, &QAction::triggered, this, [this, &selection] {
            selection.set({});
            bringPanelForward(*this);
        });
        workbench.addMenuAction(Menu::level, action);
        return action;
    };
    addLevelAction(workbench.editsPrefab() ? tr("Prefab &Settings") : tr("Level &Settings"));
    if (workbench.editsPrefab()) return;
    connect(addLevelAction(tr("Add &Background Image…")), &QAction::triggered, levelPage,
            &LevelPage::addBackgroundImage);
}

}  // namespace ledge
