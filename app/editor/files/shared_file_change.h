#pragma once

#include <QUndoCommand>
#include <filesystem>
#include <string>

#include "editor/workbench/workbench.h"

namespace ledge {

/// A change to the file of a material or a sprite. If another tab or program has changed the file since, undoing leaves
/// it alone, and the step is dropped.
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
    std::string other_;  // whichever text the file does not hold
    std::string written_;
    bool isNew_ = true;
};

}  // namespace ledge
