#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QFutureWatcher>
#include <QIcon>
#include <QImage>
#include <QTimer>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "editor/document/document.h"

namespace ledge {

/// Whether its name is that of a kind of image that Qt reads.
bool isImageFile(const std::filesystem::path& file);

/// The size at which a picture fits in a square. A small one is enlarged by a whole factor, so pixel art stays even.
QSize thumbnailSize(QSizeF picture, int side);
/// The image in the middle of a clear square.
QImage onSquare(const QImage& image, int side);
/// An icon that looks the same in a selected row, where Qt would tint it.
QIcon untintedIcon(const QPixmap& picture);

struct ListedPicture {
    std::string image;  // relative to the level
    QSize size;         // px
    QImage thumbnail;
    QDateTime modified;

    friend bool operator==(const ListedPicture& a, const ListedPicture& b) {
        return a.image == b.image && a.modified == b.modified;
    }
};

/// The images that a level uses, then those beside them and beside the level. They are found and read on another
/// thread, and again whenever the level or one of those folders gains one.
class PictureList : public QObject {
    Q_OBJECT

public:
    static constexpr int thumbnailSide = 96;  // px
    /// Beyond those that the level uses.
    static constexpr std::size_t mostPictures = 400;

    /// `levelFile` must outlive it. While that is empty the level lies nowhere, so its folder is not searched.
    PictureList(Document& document, const std::filesystem::path& levelFile, QObject* parent = nullptr);
    ~PictureList() override;

    /// Those that could be read.
    const std::vector<ListedPicture>& pictures() const { return pictures_; }
    bool isSearching() const { return isSearching_; }
    /// Lists it, and those beside it, as if the level used it.
    void add(const std::string& image);

signals:
    void changed();
    void finished();

private:
    struct Found {
        std::vector<ListedPicture> pictures;
        QStringList folders;
    };

    void noteAllUses();
    void noteUses(const Change& change);
    void followFolder();
    void search();
    void take(int result);

    const Document& document_;
    const std::filesystem::path& levelFile_;
    std::set<std::string> used_;
    std::pair<std::filesystem::path, bool> searched_;  // the level's folder, and whether it lay there
    std::vector<ListedPicture> pictures_;
    bool isSearching_ = false;
    QFutureWatcher<Found> job_;
    QFileSystemWatcher folders_;
    QTimer settle_;
};

}  // namespace ledge
