#include "editor/files/file_dialogs.h"

#include <QFileDialog>
#include <QImageReader>

#include "level/prefabs/prefab.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

std::optional<std::filesystem::path> runFileDialog(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty()) return std::nullopt;
    return toPath(QFileInfo(dialog.selectedFiles().constFirst()).absoluteFilePath());
}

}  // namespace

std::optional<std::filesystem::path> chooseFileToRead(QWidget& parent, const QString& title, const QString& filter,
                                                      const std::filesystem::path& folder) {
    QFileDialog dialog(&parent, title, fromPath(folder), filter + QObject::tr(";;All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return runFileDialog(dialog);
}

std::vector<std::filesystem::path> chooseFilesToRead(QWidget& parent, const QString& title, const QString& filter,
                                                     const std::filesystem::path& folder) {
    QFileDialog dialog(&parent, title, fromPath(folder), filter + QObject::tr(";;All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFiles);
    std::vector<std::filesystem::path> files;
    if (dialog.exec() != QDialog::Accepted) return files;
    for (const QString& file : dialog.selectedFiles()) files.push_back(toPath(QFileInfo(file).absoluteFilePath()));
    return files;
}

std::optional<std::filesystem::path> chooseFileToWrite(QWidget& parent, const QString& title, const QString& filter,
                                                       const std::filesystem::path& suggested) {
    QFileDialog dialog(&parent, title, fromPath(suggested.parent_path()), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const bool isPrefab = suggested.string().ends_with(prefabSuffix);
    dialog.setDefaultSuffix(isPrefab ? toQString(prefabSuffix) : fromPath(suggested.extension()));
    dialog.selectFile(fromPath(suggested.filename()));
    return runFileDialog(dialog);
}

std::optional<std::filesystem::path> chooseImage(QWidget& parent, const std::filesystem::path& folder) {
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats()) patterns.append("*." + format);
    return chooseFileToRead(parent, QObject::tr("Choose an Image"), QObject::tr("Images (%1)").arg(patterns.join(' ')),
                            folder);
}

}  // namespace ledge
