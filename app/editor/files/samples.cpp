#include "editor/files/samples.h"

#include <QCoreApplication>
#include <QDir>
#include <map>

#include "fields/files.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

QString sampleTitle(const QString& name) {
    QStringList words = name.split('-', Qt::SkipEmptyParts);
    for (QString& word : words)
        if (word != "and") word[0] = word[0].toUpper();
    return words.join(' ');
}

/// A different file of the same name that is already there is left alone.
std::filesystem::path copyInto(const std::filesystem::path& folder, const std::filesystem::path& file) {
    const auto bytesOf = [](const std::filesystem::path& path) {
        QFile source(path);
        return source.open(QFile::ReadOnly) ? source.readAll() : QByteArray();
    };
    const QByteArray bytes = bytesOf(file);
    std::filesystem::path copy = folder / file.filename();
    for (int number = 2; exists(copy) && bytesOf(copy) != bytes; ++number)
        copy = folder / (file.stem().string() + '-' + std::to_string(number) + file.extension().string());
    QDir(folder).mkpath(".");
    writeFile(copy, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
    return copy;
}

}  // namespace

std::filesystem::path samplesFolder() {
    return toPath(QDir(QCoreApplication::applicationDirPath() + "/../share/ledge/samples").canonicalPath());
}

bool isAmongSamples(const std::filesystem::path& path) {
    const QString root = fromPath(samplesFolder());
    return !root.isEmpty() && QFileInfo(fromPath(path)).canonicalFilePath().startsWith(root + '/');
}

std::vector<Sample> findSamples() {
    const std::filesystem::path root = samplesFolder();
    if (root.empty()) return {};
    const QDir folder(fromPath(root));
    std::vector<Sample> samples;
    for (const QString& name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        const QString file = folder.filePath(name + '/' + name + ".json");
        if (!QFileInfo::exists(file)) continue;
        samples.insert(name == "tour" ? samples.begin() : samples.end(), {sampleTitle(name), toPath(file)});
    }
    return samples;
}

Edit copySampleArt(const Document& document, const std::filesystem::path& artFolder) {
    const std::filesystem::path& levelFolder = document.folder();
    Level level = document.level();
    level.settings.editor = document.settings().editor;  // which has no hidden and locked flags written into it
    std::map<std::string, std::string> copies;
    rewriteImagePaths(level, [&](std::string& written) {
        const auto [copy, isNew] = copies.try_emplace(written, written);
        const std::filesystem::path image = resolvePath(levelFolder, written);
        if (isNew && isAmongSamples(image)) copy->second = relativePath(levelFolder, copyInto(artFolder, image));
        written = copy->second;
    });
    return {.text = QObject::tr("Copy the Sample's Art"), .put = std::move(level.objects), .settings = level.settings};
}

}  // namespace ledge
