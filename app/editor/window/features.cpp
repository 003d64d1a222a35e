#include "editor/window/features.h"

#include "editor/checking/live_problems.h"
#include "editor/checking/solving.h"
#include "editor/importing/map_follower.h"
#include "editor/painting/painting.h"
#include "editor/pieces/prefab_pieces.h"
#include "editor/playtesting/playtesting.h"
#include "editor/prefabs/prefab_editing.h"
#include "editor/project/projects.h"
#include "editor/runs/tester_runs.h"
#include "editor/scenery/scenery.h"
#include "editor/sprites/sprites.h"
#include "editor/timeline/timeline.h"
#include "editor/window/origin_mark.h"

namespace ledge {

// One `add<Feature>(workbench)` each, in the order in which their actions and panels appear.
Features::Features(Workbench& workbench) {
    add<Timeline>(workbench);
    if (workbench.editsPrefab()) {
        add<OriginMark>(workbench);
    } else {
        VerdictWatch& verdicts = add<Solving>(workbench).watch();
        add<LiveProblems>(workbench, verdicts);
        add<Playtesting>(workbench, verdicts);
        add<MapFollower>(workbench);
    }
    add<Painting>(workbench);  // before Scenery, to be offered a dropped image first
    add<PrefabPieces>(workbench);
    add<Scenery>(workbench);
    add<Sprites>(workbench);
    add<PrefabEditing>(workbench);
}

// One `add<Feature>(workspace)` each. They are made once the first tab is there.
Features::Features(Workspace& workspace) {
    add<Projects>(workspace);
    add<TesterRuns>(workspace);
}

Features::~Features() {
    while (!features_.empty()) features_.pop_back();
}

}  // namespace ledge
