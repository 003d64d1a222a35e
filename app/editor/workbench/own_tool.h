#pragma once

#include "editor/workbench/workbench.h"

namespace ledge {

/// Adds a tool that has no button and no key, for its owner to choose by the action. `made` comes to point at it. The
/// tool is made from the `EditContext` and the `arguments`.
template <typename Kind, typename... Arguments>
QAction& addOwnTool(Workbench& workbench, const QString& name, const QString& title, Kind*& made,
                    Arguments&&... arguments) {
    const auto make = [&](EditContext& context) {
        auto tool = std::make_unique<Kind>(context, std::forward<Arguments>(arguments)...);
        made = tool.get();
        return tool;
    };
    return workbench.addPieceTool(
        {.name = name, .title = title, .key = QKeyCombination::fromCombined(0), .make = make, .icon = {}});
}

}  // namespace ledge
