#pragma once

#include <QImage>
#include <QPainter>
#include <ledge/ledge.h>
#include <map>
#include <string>

#include "app/view/pictures.h"
#include "formats/packed_game.h"
#include "view/atlas/draw_atlas.h"

// For tests of what a game gets from a bundle.
namespace ledge::test {

/// A bundle as the web page has it, with an atlas and no other picture.
struct AtlasGame {
    AtlasGame(const Level& level, const std::filesystem::path& file, const AtlasLimits& limits = {})
        : AtlasGame(packLevel(level, file), limits) {}

    /// Draws as an engine does, knowing nothing of Ledge but the list. Pictures go by their box, angle and flips.
    QImage draw(const FrameView& view) {
        return shot(view.area, view.scale, [&](QPainter& painter) {
            painter.setRenderHint(QPainter::Antialiasing);
            for (const DrawItem& item : frames.draw(game, view)) {
                painter.save();
                drawItem(painter, item);
                painter.restore();
            }
        });
    }

    DrawnAtlas atlas;
    Game game;
    FrameList frames{game};
    std::map<std::string, QImage> pages;

private:
    AtlasGame(const PackedGame& packed, const AtlasLimits& limits)
        : atlas(drawAtlas(
              sim::gameOf(packed.bundle, {}), [] {}, limits)),
          game(Game::parse(bytesOf(packed, atlas))) {
        for (const std::string& image : frames.images(game))
            pages[image] = QImage::fromData(QByteArray::fromStdString(frames.readImage(image)), "PNG")
                               .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    }

    static std::string bytesOf(PackedGame packed, const DrawnAtlas& drawn) {
        for (const std::string& picture : packed.pictures) packed.bundle.files.erase(picture);
        packed.bundle.files.insert(drawn.files.begin(), drawn.files.end());
        return formatBundle(packed.bundle, "game.ledge");
    }

    static QImage multiplied(QImage image, Color tint) {
        image.convertTo(QImage::Format_ARGB32);
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb)))
            pixel = qRgba(qRed(pixel) * tint.red / 255, qGreen(pixel) * tint.green / 255,
                          qBlue(pixel) * tint.blue / 255, qAlpha(pixel));
        return image;
    }

    void drawItem(QPainter& painter, const DrawItem& item) const {
        const QColor color(item.color.red, item.color.green, item.color.blue, item.color.alpha);
        if (item.kind == DrawKind::shape) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(color);
            return painter.drawPolygon(toQt(item.corners));
        }
        painter.translate(toQt(item.box.centre()));
        painter.rotate(item.angle);
        if (item.kind == DrawKind::text) {
            constexpr int em = 14;
            QFont font;
            font.setPixelSize(em);
            font.setHintingPreference(QFont::PreferNoHinting);
            painter.setFont(font);
            painter.setPen(color);
            painter.scale(item.textSize / em, item.textSize / em);
            return painter.drawText(QRectF(), Qt::AlignCenter | Qt::TextDontClip, toQString(item.text));
        }
        painter.scale(item.flipX ? -1 : 1, item.flipY ? -1 : 1);
        painter.setOpacity(color.alphaF());
        painter.setRenderHint(QPainter::SmoothPixmapTransform, item.smooth);
        const QImage& page = pages.at(std::string(item.image));
        const QRectF target = toQt(rectAround({}, item.box.size()));
        if (color.rgb() == qRgb(255, 255, 255)) return painter.drawImage(target, page, toQt(item.crop));
        const QRect part = toQt(item.crop).toAlignedRect();
        painter.drawImage(target, multiplied(page.copy(part), item.color), toQt(item.crop).translated(-part.topLeft()));
    }
};

}  // namespace ledge::test
