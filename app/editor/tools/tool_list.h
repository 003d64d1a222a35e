#pragma once

#include <memory>
#include <vector>

#include "editor/tools/tool.h"

namespace ledge {

struct ToolEntry {
    const char* name;  // also that of its icon
    QString title;
    Qt::Key key;
    std::unique_ptr<Tool> (*make)(Stage& stage);
};

/// Every tool, in groups. The first is the one that the canvas starts with.
std::vector<std::vector<ToolEntry>> toolList();

}  // namespace ledge
