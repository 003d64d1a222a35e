#include "editor/sprites/sprite_draft.h"

#include <algorithm>
#include <cmath>
#include <ledge/error.h>
#include <utility>

#include "editor/pictures/picture_list.h"
#include "editor/pictures/sheet_analysis.h"
#include "editor/sprites/frame_grid.h"
#include "fields/files.h"
#include "fields/json.h"
#include "io/pixels.h"
#include "sprites/aseprite.h"
#include "sprites/sprite_file.h"
#include "sprites/sprite_library.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

namespace fs = std::filesystem;

constexpr double wholeScaleReach = 0.2;  // a scale this near to a whole number is rounded, for even pixels
constexpr double centredReach = 0.1;     // of a frame's width: a figure this near its middle was drawn about that
constexpr double widestOverhang = 1.5;   // boxes; a figure that would be wider is made less tall
constexpr double leastTiledWidth = 2.5;  // figures; a box this wide is filled with copies

SpriteSource sourceOfExport(const fs::path& file) {
    SpriteSheet sheet = readAseprite(parseJson(readTextFile(file), file.string()), file.string());
    return {.picture = pictureFileOf(sheet, file), .exported = file, .sheet = sheet, .tags = sheet.animations};
}

SpriteSource sourceOfPicture(const fs::path& picture) {
    try {
        SpriteSource described = sourceOfExport(fs::path(picture).replace_extension(".json"));
        if (realPath(described.picture) == realPath(picture)) return described;
    } catch (const Error&) {  // most pictures have no export
    }
    return {picture};
}

std::optional<int> frameOfSheetAt(const SpriteSheet& sheet, Vec2 point) {
    for (int frame = 0; frame < sheet.frameCount(); ++frame) {
        const Rect crop = sheet.frame(frame).crop;
        if (contains(crop, point) && point.x < crop.right() && point.y < crop.bottom()) return frame;
    }
    return std::nullopt;
}

/// Gives the animations of `cut` the frames that lie where those of `before` did.
SpriteSheet withFramesInPlace(SpriteSheet cut, const SpriteSheet& before) {
    cut.animations.clear();
    for (Animation animation : before.animations) {
        for (const int old : std::exchange(animation.frames, {}))
            if (const std::optional<int> frame = frameOfSheetAt(cut, before.frame(old).crop.centre()))
                animation.frames.push_back(*frame);
        if (!animation.frames.empty()) cut.animations.push_back(std::move(animation));
    }
    return cut;
}

void applyGrid(SpriteSheet& sheet, const SheetGrid& grid) {
    sheet.frameSize = toVec2(QSizeF(grid.tile));
    sheet.margin = toVec2(QPointF(grid.origin));
    sheet.spacing = toVec2(QSizeF(grid.spacing));
}

QRect drawnBoundsOf(const SpriteSheet& sheet, const QImage& pixels, const std::vector<int>& frames) {
    QRect bounds;
    for (const int number : frames) {
        const SpriteFrame frame = sheet.frame(number);
        const QRect drawn = opaqueBoundsIn(pixels, toQt(frame.crop).toRect() & pixels.rect());
        if (!drawn.isEmpty()) bounds |= drawn.translated(toQt(frame.offset - frame.crop.topLeft()).toPoint());
    }
    return bounds;
}

/// Those of the figure at rest. Until there is an animation, of the first that is drawn.
QRect restingBoundsOf(const SpriteSheet& sheet, const QImage& pixels) {
    if (!sheet.animations.empty()) return drawnBoundsOf(sheet, pixels, Animator(sheet).animationFor({}).frames);
    for (int frame = 0; frame < sheet.frameCount(); ++frame)
        if (const QRect bounds = drawnBoundsOf(sheet, pixels, {frame}); !bounds.isEmpty()) return bounds;
    return {};
}

double tidyScale(double scale) {
    const double whole = std::round(scale);
    if (whole >= 1 && std::abs(whole - scale) <= wholeScaleReach * scale) return std::min(whole, 1000.0);
    return scale > 1 ? std::round(scale * 2) / 2 : std::max(std::round(scale * 100) / 100, 0.01);
}

}  // namespace

SpriteSource readSpriteSource(const fs::path& file) {
    if (isImageFile(file)) return sourceOfPicture(file);
    const std::string text = readTextFile(file);
    if (isAsepriteExport(parseJson(text, file.string()))) return sourceOfExport(file);
    SpriteSheet own = parseSprite(text, file.string());
    if (own.aseprite.empty()) return {.picture = pictureFileOf(own, file), .file = file, .sheet = own};
    SpriteSource source = sourceOfExport(resolvePath(file.parent_path(), own.aseprite));
    source.file = file;
    source.sheet = withExport(std::move(own), std::move(source.sheet));
    return source;
}

SpriteDraft::SpriteDraft(SpriteSource source, const QImage& picture, Vec2 box)
    : source_(std::move(source)),
      pixels_(picture.convertToFormat(paintFormat)),
      box_(box),
      followsBox_(source_.file.empty()),
      animator_(startingSheet()) {}

SpriteSheet SpriteDraft::startingSheet() {
    SpriteSheet sheet = source_.sheet;
    sheet.image = source_.picture.filename().string();
    const bool isUncut = sheet.frameCount() == 0;
    if (const std::optional<QColor> backdrop = isUncut ? guessBackdrop(pixels_) : std::nullopt)
        sheet.transparentColor = backdrop->name().toStdString();
    if (!sheet.transparentColor.empty()) clearColor(pixels_, palette::parse(sheet.transparentColor, Qt::magenta));

    if (sheet.frames.empty()) {  // the picture may have been given more rows or columns
        sheet.imageSize = toVec2(QSizeF(pixels_.size()));
        if (sheet.frameCount() == 0) applyGrid(sheet, guessFrameGrid(pixels_));
        sheet = withFramesInPlace(std::move(sheet), source_.sheet);
    }
    if (!followsBox_) return sheet;
    const QRect figure = restingBoundsOf(sheet, pixels_);
    if (box_.y > 0 && box_.x / box_.y * figure.height() > leastTiledWidth * figure.width()) sheet.fit = SpriteFit::tile;
    return fitted(std::move(sheet));
}

std::optional<SheetGrid> SpriteDraft::grid() const {
    if (!sheet().frames.empty()) return std::nullopt;
    return SheetGrid{toQtSize(sheet().frameSize.value_or(Vec2{})).toSize(), toQt(sheet().margin).toPoint(),
                     toQtSize(sheet().spacing).toSize()};
}

void SpriteDraft::setGrid(const SheetGrid& grid) {
    SpriteSheet cut = sheet();
    applyGrid(cut, grid);
    if (cut.frameCount() == 0) return;
    // On the way to the size that is meant there may be others, and they must cost no frames.
    const SpriteSheet& before = lastKind_ == Kind::grid && canUndo() ? earlier_.back().sheet : sheet();
    commit(withFramesInPlace(std::move(cut), before), Kind::grid);
}

std::optional<int> SpriteDraft::frameAt(QPoint pixel) const { return frameOfSheetAt(sheet(), toVec2(QPointF(pixel))); }

std::vector<int> SpriteDraft::runBetween(int first, int last) const {
    std::vector<int> frames;
    for (int frame = std::min(first, last); frame <= std::max(first, last); ++frame)
        if (!boundsOf({frame}).isEmpty()) frames.push_back(frame);
    if (last < first) std::ranges::reverse(frames);
    return frames;
}

Animation SpriteDraft::groupOf(int frame) const {
    const Animation* narrowest = nullptr;
    for (const Animation& tag : source_.tags)
        if (std::ranges::count(tag.frames, frame) > 0 && (!narrowest || tag.frames.size() < narrowest->frames.size()))
            narrowest = &tag;
    if (narrowest) return *narrowest;
    const int across = grid() ? sheet().columns() : sheet().frameCount();
    const int first = frame - frame % across;
    return {.frames = runBetween(first, std::min(first + across, sheet().frameCount()) - 1)};
}

QRect SpriteDraft::boundsOf(const std::vector<int>& frames) const { return drawnBoundsOf(sheet(), pixels_, frames); }

void SpriteDraft::put(Animation animation, Kind kind) {
    const auto tag = std::ranges::find(source_.tags, animation.name, &Animation::name);
    if (animation.frames.empty() && tag != source_.tags.end()) animation = *tag;
    SpriteSheet changed = sheet();
    const auto old = std::ranges::find(changed.animations, animation.name, &Animation::name);
    (old == changed.animations.end() ? changed.animations.emplace_back() : *old) = std::move(animation);
    std::erase_if(changed.animations, [](const Animation& each) { return each.frames.empty(); });
    commit(std::move(changed), kind);
}

void SpriteDraft::change(Kind kind, FunctionRef<void(SpriteSheet&)> edit) {
    SpriteSheet changed = sheet();
    edit(changed);
    commit(std::move(changed), kind);
}

void SpriteDraft::fitToBox() {
    commit(fitted(sheet()), Kind::none);
    followsBox_ = true;
}

void SpriteDraft::commit(SpriteSheet sheet, Kind kind) {
    if (sheet == animator_.sheet()) return;
    if (kind == Kind::none || kind != lastKind_) earlier_.push_back({animator_.sheet(), followsBox_});
    lastKind_ = kind;
    if (kind == Kind::scale || kind == Kind::anchor) followsBox_ = false;
    animator_ = Animator(followsBox_ ? fitted(std::move(sheet)) : std::move(sheet));
}

void SpriteDraft::undo() {
    if (!canUndo()) return;
    animator_ = Animator(std::move(earlier_.back().sheet));
    followsBox_ = earlier_.back().followsBox;
    earlier_.pop_back();
    lastKind_ = Kind::none;
}

SpriteSheet SpriteDraft::fitted(SpriteSheet sheet) const {
    const QRectF figure = restingBoundsOf(sheet, pixels_);
    if (figure.isEmpty()) return sheet;
    const Vec2 frame = sheet.frameSize.value_or(Vec2{});
    const bool isCentred = std::abs(figure.center().x() - frame.x / 2) <= centredReach * frame.x;
    sheet.anchor = Vec2{std::round(isCentred ? frame.x / 2 : figure.center().x()), figure.bottom()};
    const double standing = std::min(box_.y / figure.height(), widestOverhang * box_.x / figure.width());
    sheet.scale = box_.y > 0 ? tidyScale(sheet.fit == SpriteFit::tile ? box_.y / frame.y : standing) : 1;
    return sheet;
}

std::string SpriteDraft::textFor(const fs::path& file) const {
    SpriteSheet written = sheet();
    written.image = relativePath(file.parent_path(), source_.picture);
    if (!source_.exported.empty()) {  // what the export says is left to it, so that the next export is followed
        written.aseprite = relativePath(file.parent_path(), source_.exported);
        written.image.clear();
        written.imageSize = written.frameSize = std::nullopt;
        written.frames.clear();
        std::erase_if(written.animations,
                      [&](const Animation& each) { return std::ranges::count(source_.tags, each) > 0; });
    }
    const std::string text = formatSprite(written);
    parseSprite(text, file.string());
    return text;
}

}  // namespace ledge
