#include "editor/window/features.h"

namespace ledge {

// One `add<Feature>(workbench)` each, in the order in which their actions and panels appear.
Features::Features([[maybe_unused]] Workbench& workbench) {}

Features::~Features() {
    while (!features_.empty()) features_.pop_back();
}

}  // namespace ledge
