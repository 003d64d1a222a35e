#include "view/paint/image_file.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QXmlStreamReader>
#include <algorithm>
#include <cmath>
#include <span>

#include "frame/colors.h"
#include "io/pixels.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr Rect placeholderArea{0, 0, 32, 32};
constexpr qint64 largestSquare = 16'384;  // px a side
constexpr qint64 mostPixels = largestSquare * largestSquare;
constexpr int mostMebibytes = (mostPixels * 8) >> 20;  // to decode that many, at 16 bits a channel

QImage placeholder(QSize size) {
    QImage squares(2, 2, paintFormat);
    squares.fill(palette::faded(toQt(colors::placeholderGround), 0.7));
    for (const int i : {0, 1}) squares.setPixelColor(i, i, palette::faded(toQt(colors::placeholder), 0.69));
    return squares.scaled(size);
}

void multiply(QImage& image, const QColor& tint) {
    const QRgb by = qPremultiply(tint.rgba());
    const auto times = [](int a, int b) { return (a * b + 127) / 255; };
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (QRgb& pixel : std::span(line, image.width()))
            pixel = qRgba(times(qRed(pixel), qRed(by)), times(qGreen(pixel), qGreen(by)),
                          times(qBlue(pixel), qBlue(by)), times(qAlpha(pixel), qAlpha(by)));
    }
}

bool isDrawing(const QString& path) { return QFileInfo(path).suffix().startsWith("svg", Qt::CaseInsensitive); }

/// Qt would read a drawing's linked pictures and style sheets from the disk.
bool standsAlone(const QByteArray& drawing) {
    const auto isLink = [](const QXmlStreamAttribute& attribute) {
        return attribute.name() == u"href" && !attribute.value().trimmed().startsWith(u"data:");
    };
    QXmlStreamReader xml(drawing);
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.processingInstructionTarget() == u"xml-stylesheet") return false;
        if (xml.name() == u"image" && std::ranges::any_of(xml.attributes(), isLink)) return false;
    }
    return !xml.hasError();
}

QSize limited(QSizeF size) {
    const double excess = std::max(1.0, std::sqrt(size.width() * size.height() / ImageCache::mostKeptPixels));
    return (size / excess).toSize().expandedTo({1, 1});
}

}  // namespace

ImageFile ImageFile::fromBytes(std::string_view bytes) {
    ImageFile file;
    file.bitmap_ = QImage::fromData(QByteArrayView(bytes.data(), std::ssize(bytes))).convertToFormat(paintFormat);
    return file;
}

ImageFile::ImageFile(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile())
        fault_ = tr("cannot be found");
    else if (isDrawing(path))
        takeDrawing(std::make_unique<QSvgRenderer>(path));
    else
        readBitmap(QImageReader(path));
}

ImageFile::ImageFile(const FileSource& source, const std::filesystem::path& file) {
    if (!source.has(file)) {
        fault_ = tr("cannot be found");
        return;
    }
    QByteArray bytes = QByteArray::fromStdString(source.read(file));
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    if (!isDrawing(fromPath(file)) && !QImageReader::imageFormat(&buffer).startsWith("svg"))
        readBitmap(QImageReader(&buffer));
    else if (standsAlone(bytes))
        takeDrawing(std::make_unique<QSvgRenderer>(bytes));
    else
        fault_ =
            tr("cannot be drawn from a bundle (an SVG drawing must be valid, uncompressed and link to no other file)");
}

void ImageFile::takeDrawing(std::unique_ptr<QSvgRenderer> drawing) {
    drawing_ = std::move(drawing);
    if (drawing_->isValid() && !drawing_->defaultSize().isEmpty()) return;
    drawing_.reset();
    fault_ = tr("cannot be read (not a valid SVG drawing)");
}

void ImageFile::readBitmap(QImageReader&& reader) {
    reader.setDecideFormatFromContent(true);
    // The size is in the file's header, so nothing is decoded for a picture that is too large.
    if (const QSize size = reader.size(); qint64{size.width()} * size.height() > mostPixels) {
        fault_ = tr("is too large (%1 x %2 px; the limit is %3 px in all, such as %4 x %4)")
                     .arg(size.width())
                     .arg(size.height())
                     .arg(mostPixels)
                     .arg(largestSquare);
        return;
    }
    QImageReader::setAllocationLimit(mostMebibytes);
    bitmap_ = reader.read().convertToFormat(paintFormat);
    bitmap_.setDevicePixelRatio(1);  // a name that ends in @2x means nothing to a level
    if (bitmap_.isNull()) fault_ = tr("cannot be read (%1)").arg(reader.errorString());
}

Rect ImageFile::areaOf(const Sprite& sprite) const {
    if (sprite.crop) return *sprite.crop;
    if (isMissing()) return placeholderArea;
    return rectBetween({}, toVec2(drawing_ ? drawing_->defaultSize() : bitmap_.size()));
}

QSize ImageFile::sizeToKeep(const Sprite& sprite, QSize wanted) const {
    const QSize affordable = limited(wanted);
    if (drawing_ || affordable == wanted) return affordable;
    return limited(toQtSize(areaOf(sprite).size()).boundedTo(wanted));
}

QImage ImageFile::render(const Sprite& sprite, QSize size) const {
    const Rect area = areaOf(sprite);
    if (isMissing() || !overlaps(area, areaOf({}))) return placeholder(size);

    QImage image = drawing_ ? renderDrawing(area, size) : bitmap_;
    if (!drawing_ && sprite.crop) image = image.copy(toQt(area).toAlignedRect());
    if (image.isNull()) return placeholder(size);
    if (!sprite.transparentColor.empty()) clearColor(image, palette::parse(sprite.transparentColor, Qt::magenta));
    image = sharplyScaled(image, size).convertToFormat(paintFormat);
    if (!sprite.tint.empty()) multiply(image, palette::parse(sprite.tint, Qt::white));
    return image;
}

QImage ImageFile::renderDrawing(const Rect& area, QSize size) const {
    QImage image(size, paintFormat);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(size.width() / area.width, size.height() / area.height);
    painter.translate(-area.left, -area.top);
    drawing_->render(&painter, toQt(areaOf({})));
    return image;
}

std::string ImageChecker::faultOf(const std::filesystem::path& file) { return answerFor(file).fault; }

Vec2 ImageChecker::sizeOf(const std::filesystem::path& file) { return answerFor(file).size; }

ImageChecker::Answer ImageChecker::answerFor(const std::filesystem::path& file) {
    const QFileInfo info(toQString(("." / file).string()));  // to Qt, a name that starts with a colon is a resource
    if (!info.isFile()) return {};                           // its path is not UTF-8, so Qt cannot tell
    const std::scoped_lock lock(mutex_);
    Answer& answer = answers_[info.absoluteFilePath()];
    if (answer.bytes != info.size() || answer.modified != info.lastModified()) {
        const ImageFile image(info.filePath());
        answer = {info.lastModified(), info.size(), image.fault().toStdString(), image.areaOf({}).size()};
    }
    return answer;
}

}  // namespace ledge
