#pragma once

#include <QUndoCommand>
#include <filesystem>
#include <string>

#include "editor/workbench/workbench.h"

namespace ledge {

/// A change to the file of a material, a sprite or a prefab, in the history of the level that it was made from. If
/// another tab or program has changed the file since, undoing leaves it alone, and the step is dropped.
class SharedFileChange final : public QUndoCommand {
public:
    /// Makes the change, or throws an `Error`.
    SharedFileChange(Workbench& workbench, const QString& title, std::filesystem::path file, std::string text);

    void redo() override;
    void undo() override;

private:
    void replace(const std::string& expected, const std::string& text);
    void write(const std::string& text);

    Workbench& workbench_;
    std::filesystem::path file_;
    std::string before_;
    std::string after_;
};

}  // namespace ledge
