#include "editor/files/shared_file_change.h"

#include <ledge/error.h>

#include "editor/workbench/workspace.h"
#include "fields/files.h"
#include "io/qt_io.h"
#include "view/paint/image_cache.h"

namespace ledge {

SharedFileChange::SharedFileChange(Workbench& workbench, const QString& title, std::filesystem::path file,
                                   std::string text)
    : QUndoCommand(title),
      workbench_(workbench),
      file_(std::move(file)),
      before_(readFile(file_)),
      after_(std::move(text)) {
    write(after_);
}

void SharedFileChange::redo() { replace(before_, after_); }
void SharedFileChange::undo() { replace(after_, before_); }

void SharedFileChange::replace(const std::string& expected, const std::string& text) {
    try {
        const std::string present = readFile(file_);
        if (present == text) return;
        if (present != expected)
            throw Error(file_.string() + ": has been changed elsewhere since, so it stays as it is");
        write(text);
    } catch (const Error& error) {
        workbench_.showMessage(error.what());
        setObsolete(true);
    }
}

void SharedFileChange::write(const std::string& text) {
    writeFile(file_, text);
    workbench_.images().refresh();
    workbench_.workspace().refreshPrefabs();
}

}  // namespace ledge
