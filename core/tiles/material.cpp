#include "tiles/material.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "fields/file_header.h"
#include "fields/files.h"
#include "fields/json.h"
#include "fields/table.h"

namespace ledge {
namespace {

constexpr std::string_view materialFormat = "ledge-material";
constexpr int newestMaterialVersion = 1;

/// In the order of their bits.
constexpr std::array<std::string_view, 8> neighbourNames = {"n", "ne", "e", "se", "s", "sw", "w", "nw"};
constexpr std::array<std::string_view, 5> tilePartNames = {"whole", "nw", "ne", "sw", "se"};
constexpr std::array<std::string_view, tileUseCount> tileUseNames = {
    "ground",        "corners",      "up",        "down",        "upLow",      "upHigh",
    "downHigh",      "downLow",      "underUp",   "underDown",   "underUpLow", "underUpHigh",
    "underDownHigh", "underDownLow", "ceilingUp", "ceilingDown", "oneWayLeft", "oneWayMiddle",
    "oneWayRight",   "oneWaySingle", "spikes",    "ladder",      "ladderTop",  "ladderBottom"};

constexpr Range sheetPixels = {0, 65'536};
constexpr Measure sheetPoint = {FieldType::point, "px", sheetPixels};

void readJoins(MaterialTile& tile, const Input& input, const FieldInfo& /*info*/) {
    Neighbours joins = 0;
    for (std::string_view rest = input.text(); !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find(' '));
        rest.remove_prefix(std::min(word.size() + 1, rest.size()));
        if (word.empty()) continue;
        const auto named = std::find(neighbourNames.begin(), neighbourNames.end(), word);
        if (named == neighbourNames.end())
            input.refuse(inQuotes(word) + " is not a neighbour; they are n, ne, e, se, s, sw, w and nw");
        joins |= static_cast<Neighbours>(1 << (named - neighbourNames.begin()));
    }
    tile.joins = joins;
}

Value writeJoins(const MaterialTile& tile, Form /*form*/, const FieldInfo& /*info*/) {
    std::string text;
    for (std::size_t bit = 0; bit < neighbourNames.size(); ++bit)
        if (tile.joins >> bit & 1) text.append(text.empty() ? "" : " ").append(neighbourNames[bit]);
    return text.empty() ? Value() : Value(text);
}

void checkMaterialTile(const MaterialTile& tile, const Input& input) {
    const Input joins = input.member("joins");
    if (tile.use == TileUse::ground) {
        if (tile.joins != withoutLooseCorners(tile.joins)) joins.report("may have a corner only with both its sides");
        return;
    }
    if (tile.part != TilePart::whole) input.member("part").report("is only for the case \"ground\"");
    if (tile.use != TileUse::corners && tile.joins != 0)
        joins.report(R"(is only for the cases "ground" and "corners")");
    if (tile.use == TileUse::corners && (tile.joins == 0 || tile.joins & toward::sides))
        joins.report("must be one or more of ne, se, sw and nw");
}

Table<MaterialTile> materialTileTable() {
    Fields<TileFrame> frame = {
        field(&TileFrame::position, "position", sheetPoint, "Its top left corner in the sheet.").required(),
        field(&TileFrame::seconds, "seconds", as::duration, "How long it is shown."),
    };
    Fields<MaterialTile> fields = {
        field(&MaterialTile::use, "case", as::choice(tileUseNames), "What it is drawn for.").required(),
        Field<MaterialTile>{
            {describeField("joins", as::text, "The neighbours that are ground.")}, readJoins, writeJoins},
        field(&MaterialTile::position, "position", sheetPoint, "Its top left corner in the sheet.").required(),
        field(&MaterialTile::part, "part", as::choice(tilePartNames), "The quarter of a cell that it is good for."),
        field(&MaterialTile::weight, "weight", as::number("", {0, 1e6, true}), "How often this variant is chosen."),
        field(&MaterialTile::flipDiagonal, "flipDiagonal", as::flag, "Its rows become columns, before any other flip."),
        field(&MaterialTile::flipX, "flipX", as::flag, "Flipped left to right."),
        field(&MaterialTile::flipY, "flipY", as::flag, "Flipped top to bottom."),
        listField(&MaterialTile::frames, "frames", makeTable("frame", "One picture of a tile.", std::move(frame)), 0,
                  "Pictures that are shown in turn."),
    };
    return makeTable("tile", "A tile of the sheet, and its case.", std::move(fields), checkMaterialTile);
}

void checkMaterial(const Material& material, const Input& input) {
    if (material.image.empty()) input.member("image").report("must name a picture");
    const Vec2 size = material.tileSize;
    if (size.x != std::floor(size.x) || size.y != std::floor(size.y))
        input.member("tileSize").report("must be whole numbers");

    const auto checkInside = [&](Vec2 position, const Input& owner) {
        if (position.x + size.x > material.imageSize.x || position.y + size.y > material.imageSize.y)
            owner.member("position").report("puts the tile outside imageSize");
    };
    const Input tiles = input.member("tiles");
    for (std::size_t i = 0; i < material.tiles.size(); ++i) {
        const Input tile = tiles.item(i);
        const Input frames = tile.member("frames");
        checkInside(material.tiles[i].position, tile);
        if (material.tiles[i].flipDiagonal && size.x != size.y)
            tile.member("flipDiagonal").report("needs square tiles");
        for (std::size_t frame = 0; frame < material.tiles[i].frames.size(); ++frame)
            checkInside(material.tiles[i].frames[frame].position, frames.item(frame));
    }
}

const Table<Material>& materialTable() {
    static const Table<Material> table = [] {
        const Field<Material> version = {
            {describeField("version", {FieldType::whole}, "Of the format.")},
            [](Material&, const Input& input, const FieldInfo&) {
                input.whole({1, newestMaterialVersion});
            },
            [](const Material&, Form, const FieldInfo&) { return Value(newestMaterialVersion); }};
        Fields<Material> fields = {
            tag<Material>("format"),
            Field<Material>(version).required(),
            field(&Material::name, "name", as::text, "What the editor calls it."),
            field(&Material::image, "image", as::file, "The sheet.").required(),
            field(&Material::imageSize, "imageSize", {FieldType::size, "px", {1, sheetPixels.most}},
                  "The sheet's size when the tiles were chosen.")
                .required(),
            field(&Material::tileSize, "tileSize", {FieldType::size, "px", {1, largestTileSide}}, "Of each tile.")
                .required(),
            field(&Material::margin, "margin", sheetPoint, "Before the first tile."),
            field(&Material::spacing, "spacing", sheetPoint, "Between tiles."),
            field(&Material::keepsEdges, "keepsEdges", as::flag, "It has an edge where it meets another material."),
            listField(&Material::tiles, "tiles", materialTileTable(), 1, "The tiles, each with its case.").required(),
        };
        return makeTable(materialFormat, "Says which tile each case gets.", std::move(fields), checkMaterial);
    }();
    return table;
}

}  // namespace

Polygon outlineOfSlope(TileUse slope) {
    switch (slope) {
        case TileUse::up:
            return {{0, 1}, {1, 0}, {1, 1}};
        case TileUse::down:
            return {{0, 0}, {1, 1}, {0, 1}};
        case TileUse::upLow:
            return {{0, 1}, {1, 0.5}, {1, 1}};
        case TileUse::upHigh:
            return {{0, 0.5}, {1, 0}, {1, 1}, {0, 1}};
        case TileUse::downHigh:
            return {{0, 0}, {1, 0.5}, {1, 1}, {0, 1}};
        case TileUse::downLow:
            return {{0, 0.5}, {1, 1}, {0, 1}};
        case TileUse::ceilingUp:
            return {{0, 0}, {1, 0}, {0, 1}};
        case TileUse::ceilingDown:
            return {{0, 0}, {1, 0}, {1, 1}};
        default:
            return {};
    }
}

std::optional<TileUse> useUnder(TileUse slope) {
    if (slope < TileUse::up || slope > TileUse::downLow) return std::nullopt;
    return static_cast<TileUse>(static_cast<int>(slope) - static_cast<int>(TileUse::up) +
                                static_cast<int>(TileUse::underUp));
}

Neighbours withoutLooseCorners(Neighbours joins) {
    const int sides = joins & toward::sides;
    const int between = sides << 1 & (sides >> 1 | sides << 7);
    return static_cast<Neighbours>(sides | (joins & between));
}

Neighbours mirrored(Neighbours joins) {
    int result = 0;
    for (int bit = 0; bit < 8; ++bit) result |= (joins >> bit & 1) << (8 - bit) % 8;
    return static_cast<Neighbours>(result);
}

Material parseMaterial(std::string_view text, const std::string& file) {
    const Value top = parseJson(text, file);
    Reading reading{file};
    requireFormat({top, reading}, materialFormat, newestMaterialVersion);
    return readWith(materialTable(), top, reading);
}

Material loadMaterial(const std::filesystem::path& file) { return parseMaterial(readTextFile(file), file.string()); }

std::string formatMaterial(const Material& material) {
    return toJsonFile(materialTable().write(material, Form::brief));
}

}  // namespace ledge
