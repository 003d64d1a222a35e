#pragma once

#include <QIcon>
#include <functional>
#include <memory>
#include <vector>

#include "editor/tools/tool.h"

namespace ledge {

struct ToolEntry {
    QString name;
    QString title;
    QKeyCombination key;
    std::function<std::unique_ptr<Tool>(EditContext&)> make;
    QString pieceGroup = {};  // the heading under which the Pieces panel has it; with none, it is in the top row
    QIcon icon = QIcon(":/icons/" + name + ".svg");
};

/// A tool of that class, given what each of the `Spec` functions returns.
template <typename Kind, auto... Spec>
std::unique_ptr<Tool> makeTool(EditContext& context) {
    return std::make_unique<Kind>(context, Spec()...);
}

/// The tools that need no feature, in groups. The first is the one that the canvas starts with.
std::vector<std::vector<ToolEntry>> toolList();

}  // namespace ledge
