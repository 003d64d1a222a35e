#pragma once

#include <QCoreApplication>
#include <QDateTime>
#include <QImage>
#include <QImageReader>
#include <QSvgRenderer>
#include <map>
#include <memory>
#include <mutex>
#include <string_view>

#include "view/paint/image_cache.h"

namespace ledge {

/// One picture as it was read from its file.
class ImageFile {
    Q_DECLARE_TR_FUNCTIONS(ImageFile)

public:
    explicit ImageFile(const QString& path);
    /// Reads the whole file into memory first, so it suits a bundle.
    ImageFile(const FileSource& source, const std::filesystem::path& file);
    /// Of a file that is built into the program.
    static ImageFile fromBytes(std::string_view bytes);

    bool isMissing() const { return !drawing_ && bitmap_.isNull(); }
    /// Whether it is an SVG drawing.
    bool isScalable() const { return drawing_ != nullptr; }
    /// Why it is missing, in words that follow its name: "cannot be found".
    const QString& fault() const { return fault_; }

    /// The part of it that the sprite names.
    Rect areaOf(const Sprite& sprite) const;

    /// Premultiplied, and of exactly that size.
    QImage render(const Sprite& sprite, QSize size) const;

    /// The size at which to keep a sprite that will cover `wanted` pixels.
    QSize sizeToKeep(const Sprite& sprite, QSize wanted) const;

private:
    ImageFile() = default;

    void takeDrawing(std::unique_ptr<QSvgRenderer> drawing);
    void readBitmap(QImageReader&& reader);
    QImage renderDrawing(const Rect& area, QSize size) const;

    std::unique_ptr<QSvgRenderer> drawing_;
    QImage bitmap_;
    QString fault_;
};

/// Finds out whether files can be decoded, and remembers each answer until that file changes. Any thread may ask.
class ImageChecker {
public:
    /// As `ImageFile::fault`. Drawings need a `QGuiApplication`.
    std::string faultOf(const std::filesystem::path& file);
    /// In px, of a file that has no fault.
    Vec2 sizeOf(const std::filesystem::path& file);

private:
    struct Answer {
        QDateTime modified;
        qint64 bytes = -1;
        std::string fault;
        Vec2 size;
    };

    Answer answerFor(const std::filesystem::path& file);

    std::mutex mutex_;
    std::map<QString, Answer> answers_;
};

}  // namespace ledge
