#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "editor/tools/tool.h"

namespace ledge {

struct ToolEntry {
    const char* name;  // also that of its icon
    QString title;
    Qt::Key key;
    std::function<std::unique_ptr<Tool>(EditContext&)> make;
};

/// A tool of that class, given what each of the `Spec` functions returns.
template <typename Kind, auto... Spec>
std::unique_ptr<Tool> makeTool(EditContext& context) {
    return std::make_unique<Kind>(context, Spec()...);
}

/// The tools that need no feature, in groups. The first is the one that the canvas starts with.
std::vector<std::vector<ToolEntry>> toolList();

}  // namespace ledge
