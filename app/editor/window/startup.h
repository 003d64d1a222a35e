#pragma once

#include <filesystem>
#include <vector>

#include "editor/window/tabs.h"

namespace ledge {

/// Offers what editors that did not close properly have left. Each piece of work that the user takes gets a tab.
/// Returns whether any did.
bool offerRecovery(Tabs& tabs);

/// Opens what a new window should show: recovered work, and the files asked for. With none asked for, that is the tour
/// on the very first start, and later the project and the tabs that were open last. From then on it notes those.
void openAtStart(Tabs& tabs, const std::vector<std::filesystem::path>& asked);

}  // namespace ledge
