#pragma once

#include <QUndoCommand>

#include "editor/workbench/workbench.h"

namespace ledge {

/// A change to a prefab's file, in the history of the level that it was made from. It is not undone or redone over a
/// change that anything else has made to the file since.
class PrefabFileChange final : public QUndoCommand {
public:
    /// Makes the change, or throws an `Error`.
    PrefabFileChange(Workbench& workbench, std::filesystem::path file, std::string text);

    void redo() override;
    void undo() override;

private:
    void write(const std::string& text);
    void replace(const std::string& expected, const std::string& text);

    Workbench& workbench_;
    std::filesystem::path file_;
    std::string before_;
    std::string after_;
};

}  // namespace ledge
