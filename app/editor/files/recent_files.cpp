#include "editor/files/recent_files.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

#include "editor/files/samples.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr auto recentFilesKey = "files/recent";
constexpr qsizetype mostRecentFiles = 10;

}  // namespace

QStringList recentFiles() { return QSettings().value(recentFilesKey).toStringList(); }

void rememberRecentFile(const std::filesystem::path& file) {
    QStringList files = recentFiles();
    files.removeAll(fromPath(file));
    files.prepend(fromPath(file));
    QSettings().setValue(recentFilesKey, files.mid(0, mostRecentFiles));
}

void renameRecentFile(const std::filesystem::path& from, const std::filesystem::path& to) {
    QStringList files = recentFiles();
    for (QString& file : files)
        if (file == fromPath(from)) file = fromPath(to);
    files.removeDuplicates();
    QSettings().setValue(recentFilesKey, files);
}

void clearRecentFiles() { QSettings().remove(recentFilesKey); }

std::filesystem::path workingFolder() {
    QStringList folders;
    for (const QString& file : recentFiles()) folders.append(QFileInfo(file).path());
    folders.append(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    for (const QString& folder : folders)
        if (QFileInfo(folder).isDir()) return toPath(folder);
    return toPath(QDir::homePath());
}

std::filesystem::path folderToWriteIn(const std::filesystem::path& wanted) {
    return isAmongSamples(wanted) ? workingFolder() : wanted;
}

}  // namespace ledge
