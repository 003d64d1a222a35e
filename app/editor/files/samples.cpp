#include "editor/files/samples.h"

#include <QCoreApplication>
#include <QDir>

#include "view/qt_conversions.h"

namespace ledge {
namespace {

QString sampleTitle(const QString& name) {
    QStringList words = name.split('-', Qt::SkipEmptyParts);
    for (QString& word : words) word[0] = word[0].toUpper();
    return words.join(' ');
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

}  // namespace ledge
