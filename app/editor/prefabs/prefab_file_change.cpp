#include "editor/prefabs/prefab_file_change.h"

#include "editor/workbench/workspace.h"
#include "fields/files.h"
#include "io/qt_io.h"
#include "view/qt_conversions.h"

namespace ledge {

PrefabFileChange::PrefabFileChange(Workbench& workbench, std::filesystem::path file, std::string text)
    : workbench_(workbench), file_(std::move(file)), before_(readFile(file_)), after_(std::move(text)) {
    write(after_);
}

void PrefabFileChange::redo() { replace(before_, after_); }
void PrefabFileChange::undo() { replace(after_, before_); }

void PrefabFileChange::write(const std::string& text) {
    writeFile(file_, text);
    workbench_.workspace().refreshPrefabs();
}

void PrefabFileChange::replace(const std::string& expected, const std::string& text) {
    try {
        const std::string present = readFile(file_);
        if (present == expected)
            write(text);
        else if (present != text)
            workbench_.showMessage(
                QObject::tr("%1 has been changed since, and is left as it is.").arg(fromPath(file_.filename())));
    } catch (const Error& error) {
        workbench_.showMessage(QString::fromUtf8(error.what()));
    }
}

}  // namespace ledge
