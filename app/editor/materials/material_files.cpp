#include "editor/materials/material_files.h"

#include <QDir>
#include <QImageReader>
#include <QRegularExpression>
#include <QStandardPaths>

#include "fields/files.h"
#include "fields/input_error.h"
#include "io/qt_io.h"
#include "tiles/material_library.h"
#include "view/qt_conversions.h"

namespace ledge {
std::filesystem::path freeFileIn(const std::filesystem::path& folder, const QString& name, std::string_view suffix) {
    static const QRegularExpression unsafe(R"([^\w]+)", QRegularExpression::UseUnicodePropertiesOption);
    QString stem = name.toLower().split(unsafe, Qt::SkipEmptyParts).join('-').left(60);
    if (stem.isEmpty()) stem = "untitled";
    for (int number = 1;; ++number) {
        const auto file =
            folder / toPath((number == 1 ? stem : stem + '-' + QString::number(number)) + toQString(suffix));
        if (!QFileInfo::exists(fromPath(file))) return file;
    }
}

MaterialSheet readSheet(const std::filesystem::path& file) {
    QImageReader reader(fromPath(file));
    reader.setDecideFormatFromContent(true);
    const QImage image = reader.read();
    if (image.isNull())
        throw InputError({file.string()}, "cannot be read as a picture: " + reader.errorString().toStdString());
    return {file, image.convertToFormat(QImage::Format_ARGB32_Premultiplied)};
}

MaterialSheet builtInSheetOf(const Material& material) {
    const std::string_view bytes = builtInSheet(material.image);
    const QImage image = QImage::fromData(QByteArrayView(bytes.data(), static_cast<qsizetype>(bytes.size())));
    return {{}, image.convertToFormat(QImage::Format_ARGB32_Premultiplied)};
}

std::filesystem::path folderForMaterial(const std::filesystem::path& levelFile, const MaterialSheet& sheet) {
    for (const std::filesystem::path& file : {levelFile, sheet.file})
        if (!file.empty() && QFileInfo(fromPath(file.parent_path())).isWritable()) return file.parent_path();
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) / "materials";
}

std::filesystem::path freeMaterialFile(const std::filesystem::path& folder, const QString& name) {
    return freeFileIn(folder, name, materialSuffix);
}

std::string materialTextFor(const std::filesystem::path& file, Material material, const std::filesystem::path& sheet) {
    material.image = relativePath(file.parent_path(), sheet);
    const std::string text = formatMaterial(material);
    parseMaterial(text, file.string());
    return text;
}

void writeNewMaterial(const std::filesystem::path& file, const Material& material, const std::filesystem::path& sheet) {
    const auto sheetFile = sheet.empty() ? freeFileIn(file.parent_path(), toQString(material.name), ".png") : sheet;
    QDir().mkpath(fromPath(file.parent_path()));
    const std::string text = materialTextFor(file, material, sheetFile);
    if (sheet.empty()) writeFile(sheetFile, builtInSheet(material.image));
    writeFile(file, text);
}

}  // namespace ledge
