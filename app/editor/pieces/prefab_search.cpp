#include "editor/pieces/prefab_search.h"

#include <QDirIterator>
#include <deque>
#include <set>

#include "fields/files.h"
#include "level/prefabs/prefab.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr int deepestPrefabFolder = 4;
constexpr int mostPrefabFolders = 256;
constexpr int mostEntriesOfFolder = 5000;
constexpr std::size_t mostListedPrefabs = 400;

}  // namespace

bool isNamedAsPrefab(const std::filesystem::path& file) {
    return fromPath(file.filename()).endsWith(toQString(std::string(prefabSuffix)), Qt::CaseInsensitive);
}

PrefabsInFolder findPrefabsIn(const std::filesystem::path& folder, FunctionRef<bool()> goOn) {
    std::set<std::filesystem::path> files;
    QStringList searched;
    std::deque<std::pair<QString, int>> queue{{fromPath(folder), 0}};  // each with its depth
    for (; !queue.empty() && searched.size() < mostPrefabFolders && goOn(); queue.pop_front()) {
        const QString real = QFileInfo(queue.front().first).canonicalFilePath();
        const int depth = queue.front().second;
        if (real.isEmpty() || searched.contains(real)) continue;
        searched.append(real);
        QDirIterator entries(real, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot);
        for (int seen = 0; entries.hasNext() && seen < mostEntriesOfFolder; ++seen) {
            const QFileInfo entry = entries.nextFileInfo();
            if (entry.isDir() && depth < deepestPrefabFolder) queue.emplace_back(entry.filePath(), depth + 1);
            if (entry.isFile() && files.size() < mostListedPrefabs && isNamedAsPrefab(toPath(entry.filePath())))
                files.insert(realPath(toPath(entry.filePath())));
        }
    }
    return {{files.begin(), files.end()}, searched};
}

}  // namespace ledge
