#include "editor/window/features.h"

#include "editor/timeline/timeline.h"

namespace ledge {

// One `add<Feature>(workbench)` each, in the order in which their actions and panels appear.
Features::Features(Workbench& workbench) { add<Timeline>(workbench); }

Features::~Features() {
    while (!features_.empty()) features_.pop_back();
}

}  // namespace ledge
