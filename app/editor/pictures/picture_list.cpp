#include "editor/pictures/picture_list.h"

#include <QCollator>
#include <QDirIterator>
#include <QElapsedTimer>
#include <QImageReader>
#include <QPainter>
#include <QtConcurrentRun>
#include <algorithm>
#include <cmath>
#include <deque>

#include "fields/files.h"
#include "view/paint/image_file.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

// A level may have been saved in a home folder, so the search has limits.
constexpr int deepestFolder = 3;
constexpr int mostFolders = 64;
constexpr int mostEntries = 5000;  // of one folder
constexpr int settleMs = 300;
constexpr int reportEveryMs = 300;

struct FolderToSearch {
    QString path;
    int depth = 0;
};

/// In the order of their names, with 2 before 10.
QFileInfoList entriesOf(const QString& folder) {
    QFileInfoList entries;
    QDirIterator next(folder, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot);
    while (next.hasNext() && entries.size() < mostEntries) entries.append(next.nextFileInfo());
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    std::ranges::sort(entries, order, [](const QFileInfo& entry) { return entry.fileName(); });
    return entries;
}

/// Relative to `levelFolder`. Adds the folders that it looks in to `searched`.
std::vector<std::string> imagesNear(const std::set<std::string>& used, const std::filesystem::path& levelFolder,
                                    bool searchesLevelFolder, QStringList& searched) {
    std::vector<std::string> images(used.begin(), used.end());
    std::set<std::string> listed;
    std::deque<FolderToSearch> folders;
    if (searchesLevelFolder) folders.push_back({fromPath(levelFolder)});
    for (const std::string& image : used) {
        const std::filesystem::path file = resolvePath(levelFolder, image);
        listed.insert(relativePath(levelFolder, file));
        folders.push_back({fromPath(file.parent_path()), deepestFolder});
    }
    std::set<QString> opened;  // those whose subfolders are in the queue
    for (; !folders.empty() && searched.size() < mostFolders; folders.pop_front()) {
        const QString folder = QFileInfo(folders.front().path).canonicalFilePath();
        const int depth = folders.front().depth;
        const bool goesDeeper = depth < deepestFolder && opened.insert(folder).second;
        if (folder.isEmpty() || (searched.contains(folder) && !goesDeeper)) continue;
        if (!searched.contains(folder)) searched.append(folder);
        for (const QFileInfo& entry : entriesOf(folder)) {
            const std::filesystem::path path = toPath(entry.filePath());
            if (entry.isDir() && goesDeeper) folders.push_back({entry.filePath(), depth + 1});
            if (!entry.isFile() || !isImageFile(path)) continue;
            if (images.size() >= used.size() + PictureList::mostPictures) return images;
            if (std::string image = relativePath(levelFolder, path); listed.insert(image).second)
                images.push_back(std::move(image));
        }
    }
    return images;
}

std::optional<ListedPicture> readPicture(const std::string& image, const std::filesystem::path& levelFolder,
                                         const std::vector<ListedPicture>& known) {
    const QFileInfo info(fromPath(resolvePath(levelFolder, image)));
    ListedPicture picture{image, {}, {}, info.lastModified()};
    if (const auto same = std::ranges::find(known, picture); same != known.end()) return *same;
    const ImageFile file(info.absoluteFilePath());
    if (file.isMissing()) return std::nullopt;
    picture.size = toQtSize(file.areaOf({}).size()).toSize();
    picture.thumbnail =
        onSquare(file.render({}, thumbnailSize(picture.size, PictureList::thumbnailSide)), PictureList::thumbnailSide);
    return picture;
}

void addImagesOf(const Art& art, std::set<std::string>& images) {
    for (const Tile& tile : art.tiles) images.insert(tile.image);
    for (const ArtLayer& layer : art.layers)
        if (const auto* backdrop = std::get_if<Backdrop>(&layer.content)) images.insert(backdrop->image);
}

}  // namespace

bool isImageFile(const std::filesystem::path& file) {
    static const QList<QByteArray> formats = QImageReader::supportedImageFormats() << "svg";
    const QByteArray suffix = fromPath(file.extension()).mid(1).toLower().toUtf8();
    return formats.contains(suffix) && suffix != "pdf";
}

QSize thumbnailSize(QSizeF picture, int side) {
    const double scale = side / std::max({picture.width(), picture.height(), 1.0});
    return (picture * (scale < 2 ? scale : std::floor(scale))).toSize().expandedTo({1, 1});
}

QImage onSquare(const QImage& image, int side) {
    QImage square(side, side, QImage::Format_ARGB32_Premultiplied);
    square.fill(Qt::transparent);
    QPainter(&square).drawImage((side - image.width()) / 2, (side - image.height()) / 2, image);
    return square;
}

QIcon untintedIcon(const QPixmap& picture) {
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

PictureList::PictureList(Document& document, const std::filesystem::path& levelFile, QObject* parent)
    : QObject(parent), document_(document), levelFile_(levelFile) {
    settle_.setSingleShot(true);
    settle_.callOnTimeout(this, &PictureList::search);
    connect(&folders_, &QFileSystemWatcher::directoryChanged, this, [this] { settle_.start(settleMs); });
    connect(&job_, &QFutureWatcherBase::resultReadyAt, this, &PictureList::take);
    connect(&job_, &QFutureWatcherBase::finished, this, [this] {
        isSearching_ = false;
        emit finished();
    });
    connect(&document, &Document::changed, this, &PictureList::noteUses);
    connect(&document, &Document::wasReset, this, &PictureList::noteAllUses);
    // The level's file is known only once saving is over.
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &PictureList::followFolder, Qt::QueuedConnection);
    noteAllUses();
}

PictureList::~PictureList() { job_.cancel(); }

void PictureList::add(const std::string& image) {
    if (used_.insert(image).second) settle_.start(0);
}

void PictureList::noteAllUses() {
    job_.cancel();
    used_.clear();
    addImagesOf(*document_.settings().art, used_);
    document_.forEachObject([this](const Object& object) {
        if (!object.look.image.empty()) used_.insert(object.look.image);
    });
    searched_.first = document_.folder();
    isSearching_ = true;
    settle_.start(0);
    if (!std::exchange(pictures_, {}).empty()) emit changed();  // their paths may lead from another folder
}

void PictureList::noteUses(const Change& change) {
    if (document_.folder() != searched_.first) return noteAllUses();
    const std::size_t before = used_.size();
    if (change.settings) addImagesOf(*document_.settings().art, used_);
    for (const Ids* ids : {&change.added, &change.modified})
        for (const std::string& id : *ids)
            if (const std::string& image = document_.find(id)->look.image; !image.empty()) used_.insert(image);
    if (used_.size() > before) settle_.start(0);
}

void PictureList::followFolder() {
    if (searched_.second == levelFile_.empty()) settle_.start(0);
}

void PictureList::search() {
    searched_.second = !levelFile_.empty();
    job_.cancel();
    isSearching_ = true;
    job_.setFuture(QtConcurrent::run([used = used_, level = searched_, known = pictures_](QPromise<Found>& promise) {
        Found found;
        QElapsedTimer sinceReport;
        sinceReport.start();
        for (const std::string& image : imagesNear(used, level.first, level.second, found.folders)) {
            if (promise.isCanceled()) return;
            if (auto picture = readPicture(image, level.first, known)) found.pictures.push_back(std::move(*picture));
            if (found.pictures.size() <= known.size() || !sinceReport.hasExpired(reportEveryMs)) continue;
            promise.addResult(found);
            sinceReport.restart();
        }
        promise.addResult(std::move(found));
    }));
}

void PictureList::take(int result) {
    if (job_.isCanceled()) return;
    Found found = job_.resultAt(result);
    for (const QString& folder : folders_.directories())
        if (!found.folders.removeOne(folder)) folders_.removePath(folder);
    if (!found.folders.isEmpty()) folders_.addPaths(found.folders);
    // What is listed keeps its place, so that a picture does not move from under the mouse when it is first used.
    const auto placeOf = [this](const ListedPicture& picture) {
        return std::ranges::find(pictures_, picture.image, &ListedPicture::image) - pictures_.begin();
    };
    std::ranges::stable_sort(found.pictures, {}, placeOf);
    if (found.pictures == pictures_) return;
    pictures_ = std::move(found.pictures);
    emit changed();
}

}  // namespace ledge
