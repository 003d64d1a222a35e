#pragma once

#include <QImage>
#include <QObject>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "fields/file_source.h"
#include "frame/scene.h"
#include "geometry/rect.h"

namespace ledge {

class CellPictures;
class ImageFile;
class MaterialLibrary;
class TerrainCache;

/// A part of an image file, as a level asks for it.
struct Sprite {
    std::string image;  // relative to the level
    std::optional<Rect> crop = {};
    std::string transparentColor = {};
    std::string tint = {};

    friend bool operator==(const Sprite&, const Sprite&) = default;
};

/// A level's images (PNG, JPEG, WebP, SVG and whatever else Qt reads) and materials, loaded on first use and again when
/// they change on disk. One that cannot be read is drawn as a placeholder.
class ImageCache : public QObject, public SceneFiles {
    Q_OBJECT

public:
    /// In one image that `pixels` gives, so that a level's images all fit in the cache at any zoom.
    static constexpr double mostKeptPixels = 6e6;

    explicit ImageCache(std::filesystem::path folder = {}, QObject* parent = nullptr);
    ~ImageCache() override;

    /// The folder of the level, from which its paths lead. Only files on disk are watched.
    const std::filesystem::path& folder() const;
    void setFolder(const std::filesystem::path& folder, const SharedFiles& source = diskFiles());

    bool isMissing(const std::string& image);
    /// Those asked for so far that could not be read, in order.
    std::vector<std::string> missing() const;
    bool lacksTileImage(const Art& art) override;
    /// Names one of those and says why, as in `image "sky.png" cannot be found`.
    QString faultOf(const std::string& image) const;

    /// In level px.
    Vec2 sizeOf(const Sprite& sprite);
    Vec2 imageSize(const std::string& image) override;

    /// The sprite on so many pixels: an SVG is drawn at that size, and pixel art keeps its hard edges. A size too
    /// large to keep gives a smaller image, for the painter to enlarge.
    QImage pixels(const Sprite& sprite, QSize size);

    MaterialLibrary& materials();
    /// Watches the files of the materials that have been asked for.
    void watchMaterials();
    /// The sprite file of that name, which is then watched. Never null.
    std::shared_ptr<const LoadedSprite> spriteFile(const std::string& name) override;
    /// Takes up what has changed on disk now, without waiting to be told of it.
    void refresh();

    // What has been drawn with these images. It is forgotten when one of them changes.
    CellPictures& cellPictures();
    TerrainCache& terrains();

    /// Goes up with each `changed`, for those who keep what they have drawn.
    int revision() const;

signals:
    /// An image may look different now.
    void changed();
    /// A file is there but could not be read. The text is that of `faultOf`.
    void refused(const QString& fault);

private:
    const ImageFile& fileOf(const std::string& image);

    struct Private;
    std::unique_ptr<Private> private_;
};

}  // namespace ledge
