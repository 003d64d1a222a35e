#include "editor/files/shared_file_change.h"

#include <ledge/error.h>
#include <utility>

#include "fields/files.h"
#include "io/qt_io.h"
#include "view/paint/image_cache.h"

namespace ledge {

SharedFileChange::SharedFileChange(Workbench& workbench, const QString& title, std::filesystem::path file,
                                   std::string text)
    : QUndoCommand(title), workbench_(workbench), file_(std::move(file)), other_(std::move(text)) {
    exchange();
}

void SharedFileChange::redo() {
    if (!std::exchange(isNew_, false)) undo();
}

void SharedFileChange::undo() {
    try {
        exchange();
    } catch (const Error& error) {
        workbench_.showMessage(error.what());
        setObsolete(true);
    }
}

void SharedFileChange::exchange() {
    std::string present = readFile(file_);
    if (!isNew_ && present != written_)
        throw Error(file_.string() + ": has been changed elsewhere since, so it stays as it is");
    writeFile(file_, other_);
    written_ = std::exchange(other_, std::move(present));
    workbench_.images().refresh();
}

}  // namespace ledge
