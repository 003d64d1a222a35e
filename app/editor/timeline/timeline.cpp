#include "editor/timeline/timeline.h"

#include <QSettings>

#include "editor/timeline/jump_tool.h"
#include "editor/timeline/replay_files.h"
#include "editor/timeline/timeline_panel.h"

namespace ledge {

Timeline::Timeline(Workbench& workbench)
    : workbench_(workbench),
      ghosts_(workbench.document(), workbench.playback(), workbench.selection()),
      trail_(workbench.playback(), workbench.images()) {
    auto* panel = new TimelinePanel(workbench.document(), workbench.selection(), workbench.playback());
    workbench.addBottomPanel(tr("Timeline"), panel);
    connect(&panel->transport(), &Transport::aboutToPlay, this, [this] { workbench_.commitTyping(); });

    std::vector<std::vector<QAction*>> groups = panel->transport().menuGroups();
    if (workbench.editsPrefab())
        panel->transport().hideRuns();
    else
        groups.push_back((new ReplayFiles(workbench, this))->actions());
    for (const std::vector<QAction*>& group : groups) {
        workbench.addMenuSeparator(Menu::play);
        for (QAction* action : group) workbench.addMenuAction(Menu::play, action);
    }

    workbench.addTools({{"jump", tr("Jump Arcs"), Qt::Key_J, makeTool<JumpTool>}});
    workbench.addOverlay(ghosts_);
    workbench.addOverlay(trail_);
    workbench.addMenuSeparator(Menu::view);
    addViewSwitch("ghosts", tr("Ghosts of the Selection"), [this](bool shown) { ghosts_.setShown(shown); });
    addViewSwitch("trail", tr("Trail of the Last Run"), [this](bool shown) { trail_.setShown(shown); });
}

void Timeline::addViewSwitch(const QString& name, const QString& title, const std::function<void(bool)>& apply) {
    const QString key = "timeline/" + name;
    auto* action = new QAction(title, this);
    action->setObjectName("time." + name);
    action->setCheckable(true);
    action->setChecked(QSettings().value(key, true).toBool());
    apply(action->isChecked());
    connect(action, &QAction::toggled, this, [this, key, apply](bool checked) {
        QSettings().setValue(key, checked);
        apply(checked);
        workbench_.repaintCanvas();
    });
    workbench_.addMenuAction(Menu::view, action);
}

}  // namespace ledge
