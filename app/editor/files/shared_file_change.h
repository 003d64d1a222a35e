#pragma once

#include <QUndoCommand>
#include <filesystem>
#include <string>

#include "editor/workbench/workbench.h"

namespace ledge {

/// A change to the file of a material or a sprite. It holds whichever text the file does not, so undoing loses no one
/// else's edit.
class SharedFileChange final : public QUndoCommand {
public:
    /// Makes the change, or throws an `Error`.
    SharedFileChange(Workbench& workbench, const QString& title, std::filesystem::path file, std::string text);

    void redo() override;
    void undo() override;

private:
    void exchange();

    Workbench& workbench_;
    std::filesystem::path file_;
    std::string other_;
    bool isNew_ = true;
};

}  // namespace ledge
