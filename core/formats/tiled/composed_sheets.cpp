#include "formats/tiled/composed_sheets.h"

#include <algorithm>
#include <ledge/error.h>
#include <set>

#include "fields/files.h"
#include "fields/json.h"

namespace ledge {
namespace {

constexpr double composedSheetWidth = 512;  // px, or one tile if that is wider
constexpr double mostSheetPixels = 8192.0 * 8192;
constexpr double longestSheetSide = 32767;  // px
constexpr std::int64_t mostLaps = 16;       // of a cell's longest animation, for all its pieces to come round together

std::int64_t periodOf(const TilePiece& piece) {
    std::int64_t period = 0;
    for (const TileFrame& frame : piece.frames) period += millisecondsOf(frame);
    return period;
}

/// The ms at which any piece changes, from 0 until all have come round. Only 0 if none is animated.
std::vector<std::int64_t> changesOf(const std::vector<TilePiece>& pieces) {
    constexpr std::size_t mostChanges = 1024;
    std::int64_t longest = 0;
    for (const TilePiece& piece : pieces) longest = std::max(longest, periodOf(piece));
    const auto comeRoundAt = [&](std::int64_t time) {
        return std::ranges::all_of(
            pieces, [&](const TilePiece& piece) { return piece.frames.empty() || time % periodOf(piece) == 0; });
    };
    std::int64_t laps = 1;
    while (laps < mostLaps && !comeRoundAt(laps * longest)) ++laps;

    std::set<std::int64_t> changes{0, laps * longest};
    for (const TilePiece& piece : pieces) {
        std::int64_t time = 0;
        for (std::size_t n = 0; !piece.frames.empty() && n < mostChanges && time < laps * longest; ++n) {
            changes.insert(time);
            time += millisecondsOf(piece.frames[n % piece.frames.size()]);
        }
    }
    return {changes.begin(), changes.end()};
}

/// As `TilePiece::cropAt`, in Tiled's whole ms.
Rect cropAtMillisecond(const TilePiece& piece, std::int64_t time) {
    if (piece.frames.empty()) return piece.crop;
    time %= periodOf(piece);
    auto frame = piece.frames.begin();
    for (; time >= millisecondsOf(*frame); ++frame) time -= millisecondsOf(*frame);
    return translated(rectBetween({}, piece.crop.size()), frame->position + piece.inset);
}

Rect placeInSheet(std::size_t number, Vec2 size) {
    const auto columns = static_cast<std::size_t>(std::max(composedSheetWidth / size.x, 1.0));
    const std::size_t row = number / columns;
    return {static_cast<double>(number % columns) * size.x, static_cast<double>(row) * size.y, size.x, size.y};
}

}  // namespace

ComposedSheets::~ComposedSheets() {
    for (const auto& [file, before] : replaced_) {
        std::error_code ignored;
        try {
            if (before)
                io_.writeFile(file, *before);
            else
                std::filesystem::remove(file, ignored);
        } catch (const std::exception&) {
            continue;  // the failure that led here is the one to report
        }
    }
}

TmxTile ComposedSheets::add(const std::vector<TilePiece>& pieces, const Rect& box, Vec2 cellSize) {
    const std::string name =
        mapFile_.stem().string() + ".ledge-" + toText(box.width) + 'x' + toText(box.height) + ".png";
    Sheet& sheet = sheets_[name];
    TmxTile tile{{name, placeInSheet(sheet.size(), box.size()), {box.left, box.bottom() - cellSize.y}}};

    const std::vector<std::int64_t> changes = changesOf(pieces);
    for (std::size_t n = 0; n == 0 || n + 1 < changes.size(); ++n) {
        SheetTile picture{placeInSheet(sheet.size(), box.size())};
        for (const TilePiece& piece : pieces) {
            const std::string_view bytes = builtInSheet(piece.image);
            const bool hasFile = bytes.empty() && !piece.image.empty();
            picture.parts.push_back({hasFile ? resolvePath(mapFile_.parent_path(), piece.image) : "", bytes,
                                     cropAtMillisecond(piece, changes[n]), translated(piece.target, -box.topLeft()),
                                     piece.flipDiagonal, piece.flipX, piece.flipY, std::string(piece.transparentColor),
                                     piece.imageSize});
        }
        if (changes.size() > 2)
            tile.frames.push_back({picture.place.topLeft(), static_cast<double>(changes[n + 1] - changes[n]) / 1000});
        sheet.push_back(std::move(picture));
    }
    return tile;
}

std::optional<Vec2> ComposedSheets::sizeOf(const std::string& image) const {
    const auto sheet = sheets_.find(image);
    if (sheet == sheets_.end()) return std::nullopt;
    Rect all;
    for (const SheetTile& tile : sheet->second) all = united(all, tile.place);
    return all.size();
}

std::vector<std::filesystem::path> ComposedSheets::files() const {
    std::vector<std::filesystem::path> files;
    files.reserve(sheets_.size());
    for (const auto& entry : sheets_) files.push_back(mapFile_.parent_path() / entry.first);
    return files;
}

void ComposedSheets::write() {
    for (const auto& [name, sheet] : sheets_) {
        const std::filesystem::path file = mapFile_.parent_path() / name;
        const Vec2 size = sizeOf(name).value_or(Vec2{});
        if (size.x * size.y > mostSheetPixels || std::max(size.x, size.y) > longestSheetSide)
            throw Error(file.string() + ": cannot be written: the terrain's tiles need a sheet of " + toText(size.x) +
                        " x " + toText(size.y) + " px, which is too large");
        std::error_code missing;
        std::optional<std::string> before;
        if (std::filesystem::exists(file, missing)) before = readFile(file);
        const std::string bytes = io_.composeSheet(size, sheet);
        if (before == bytes) continue;
        io_.writeFile(file, bytes);
        replaced_[file] = std::move(before);
    }
}

}  // namespace ledge
