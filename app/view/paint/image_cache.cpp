#include "view/paint/image_cache.h"

#include <QCache>
#include <QDateTime>
#include <QFileInfo>
#include <algorithm>
#include <unordered_map>
#include <utility>

#include "fields/files.h"
#include "fields/json.h"
#include "sprites/sprite_library.h"
#include "tiles/material_library.h"
#include "view/disk_watch.h"
#include "view/paint/image_file.h"
#include "view/paint/terrain/cell_pictures.h"
#include "view/paint/terrain/terrain_cache.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr qsizetype keptImageBytes = qsizetype{384} << 20;

struct SizedSprite {
    Sprite sprite;
    QSize size;

    friend bool operator==(const SizedSprite&, const SizedSprite&) = default;

    friend std::size_t qHash(const SizedSprite& key, std::size_t seed) {
        const Rect crop = key.sprite.crop.value_or(Rect{});
        return qHashMulti(seed, std::hash<std::string>{}(key.sprite.image), crop.left, crop.top, key.size.width(),
                          key.size.height());
    }
};

/// What tells one version of a file from the next.
struct FileStamp {
    QString path;
    QDateTime modified;
    qint64 bytes = 0;

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

}  // namespace

struct ImageCache::Private {
    struct Loaded {
        FileStamp stamp;
        ImageFile file;
    };

    Private(ImageCache& images, std::filesystem::path levelFolder)
        : folder(std::move(levelFolder)),
          materials(std::in_place, folder),
          spriteFiles(std::in_place, folder),
          cellPictures(images),
          terrains(images) {}

    std::filesystem::path folder;
    SharedFiles source = diskFiles();
    std::optional<MaterialLibrary> materials;  // never empty; it is made again in its place for another folder
    std::optional<SpriteLibrary> spriteFiles;  // likewise
    std::unordered_map<std::string, std::shared_ptr<const LoadedSprite>> watchedSprites;
    CellPictures cellPictures;
    TerrainCache terrains;
    std::unordered_map<std::string, Loaded> files;
    QCache<SizedSprite, QImage> sprites{keptImageBytes};
    DiskWatch watch;
    int revision = 0;

    bool isOnDisk() const { return !source->isInMemory(); }

    void watchFile(const std::filesystem::path& file) {
        if (isOnDisk()) watch.add(file);
    }

    ImageFile read(const std::string& image, const FileStamp& stamp) const {
        if (const std::string_view sheet = builtInSheet(image); !sheet.empty()) return ImageFile::fromBytes(sheet);
        return isOnDisk() ? ImageFile(stamp.path) : ImageFile(*source, source->resolve(folder, image));
    }

    /// Also watches it.
    FileStamp stampOf(const std::string& image) {
        if (!isOnDisk() || !builtInSheet(image).empty()) return {};
        watch.add(folder / image);
        const QFileInfo file(fromPath(resolvePath(folder, image)));
        return {file.filePath(), file.lastModified(), file.size()};
    }

    bool forgetChangedFiles() {
        return std::erase_if(files, [this](const auto& entry) { return stampOf(entry.first) != entry.second.stamp; }) >
               0;
    }

    void beginRevision() {
        sprites.clear();
        watchedSprites.clear();
        cellPictures.clear();
        terrains.clear();
        ++revision;
    }
};

ImageCache::ImageCache(std::filesystem::path folder, QObject* parent)
    : QObject(parent), private_(std::make_unique<Private>(*this, std::move(folder))) {
    connect(&private_->watch, &DiskWatch::changed, this, &ImageCache::refresh);
}

ImageCache::~ImageCache() = default;

const std::filesystem::path& ImageCache::folder() const { return private_->folder; }

void ImageCache::setFolder(const std::filesystem::path& folder, const SharedFiles& source) {
    if (folder == private_->folder && source == private_->source) return;
    private_->source = source;
    private_->folder = folder;
    private_->files.clear();
    private_->materials.emplace(folder, source);
    private_->spriteFiles.emplace(folder, source);
    private_->watch.watch({});
    private_->beginRevision();
    emit changed();
}

bool ImageCache::isMissing(const std::string& image) { return fileOf(image).isMissing(); }

std::vector<std::string> ImageCache::missing() const {
    std::vector<std::string> images;
    for (const auto& [image, loaded] : private_->files)
        if (loaded.file.isMissing()) images.push_back(image);
    std::sort(images.begin(), images.end());
    return images;
}

QString ImageCache::faultOf(const std::string& image) const {
    return tr("image %1 %2").arg(toQString(inQuotes(image)), private_->files.at(image).file.fault());
}

Vec2 ImageCache::sizeOf(const Sprite& sprite) { return fileOf(sprite.image).areaOf(sprite).size(); }

Vec2 ImageCache::imageSize(const std::string& image) { return fileOf(image).areaOf({}).size(); }

bool ImageCache::lacksTileImage(const Art& art) {
    return std::ranges::any_of(
        missing(), [&](const std::string& image) { return std::ranges::count(art.tiles, image, &Tile::image); });
}

QImage ImageCache::pixels(const Sprite& sprite, QSize size) {
    const ImageFile& file = fileOf(sprite.image);
    const SizedSprite key{sprite, file.sizeToKeep(sprite, size.expandedTo({1, 1}))};
    if (const QImage* kept = private_->sprites.object(key)) return *kept;
    QImage image = file.render(sprite, key.size);
    private_->sprites.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

MaterialLibrary& ImageCache::materials() { return *private_->materials; }

void ImageCache::watchMaterials() {
    for (const std::shared_ptr<const LoadedMaterial>& material : materials().loaded())
        if (!material->file.empty()) private_->watchFile(material->file);
}

std::shared_ptr<const LoadedSprite> ImageCache::spriteFile(const std::string& name) {
    std::shared_ptr<const LoadedSprite>& watched = private_->watchedSprites[name];
    if (watched) return watched;
    watched = private_->spriteFiles->find(name);
    for (const std::filesystem::path& file : watched->files) private_->watchFile(file);
    return watched;
}

void ImageCache::refresh() {
    const bool materialsChanged = materials().refresh();
    const bool spritesChanged = private_->spriteFiles->refresh();
    if (!private_->forgetChangedFiles() && !materialsChanged && !spritesChanged) return;
    private_->beginRevision();
    emit changed();
}

CellPictures& ImageCache::cellPictures() { return private_->cellPictures; }

TerrainCache& ImageCache::terrains() { return private_->terrains; }

int ImageCache::revision() const { return private_->revision; }

const ImageFile& ImageCache::fileOf(const std::string& image) {
    if (const auto found = private_->files.find(image); found != private_->files.end()) return found->second.file;
    const FileStamp stamp = private_->stampOf(image);
    Private::Loaded loaded{stamp, private_->read(image, stamp)};
    const ImageFile& file = private_->files.emplace(image, std::move(loaded)).first->second.file;
    if (file.isMissing() && QFileInfo(stamp.path).isFile()) emit refused(faultOf(image));
    return file;
}

}  // namespace ledge
