#include "frame/atlas.h"

#include <algorithm>
#include <charconv>

#include "fields/bundle.h"
#include "fields/file_header.h"
#include "fields/json.h"
#include "fields/table.h"
#include "frame/figures.h"
#include "geometry/hasher.h"

namespace ledge {
namespace {

constexpr std::string_view atlasFormat = "ledge-atlas";
constexpr int newestAtlasVersion = 1;
constexpr int mostAtlasPages = 100'000;

constexpr double longestDrawing = 1e9;  // px
constexpr Measure drawingRect = {FieldType::rect, "px", {-longestDrawing, longestDrawing}};
constexpr Measure drawingSize = {FieldType::size, "px", {0, longestDrawing, true}};

// A key is written as text, since a JSON number holds only 53 bits.
void readDrawingKey(AtlasDrawing& drawing, const Input& input, const FieldInfo& info) {
    std::string text;
    decode(text, input, info);
    std::uint64_t key = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), key);
    if (fault != std::errc() || end != text.data() + text.size()) input.refuseAsNot("the digits of a 64-bit number");
    drawing.key = DrawingKey{key};
}

Value writeDrawingKey(const AtlasDrawing& drawing, Form /*form*/, const FieldInfo& /*info*/) {
    return std::to_string(static_cast<std::uint64_t>(drawing.key));
}

Table<AtlasDrawing> atlasDrawingTable() {
    Fields<AtlasPiece> piece = {
        field(&AtlasPiece::box, "box", drawingRect, "Its part of the drawing.").required(),
        field(&AtlasPiece::page, "page", as::whole("", {0, mostAtlasPages}), "Counted from 0."),
        field(&AtlasPiece::crop, "crop", as::rect, "Its part of that page.").required(),
    };
    Fields<AtlasDrawing> fields = {
        Field<AtlasDrawing>{
            {describeField("key", as::text, "A hash of what it shows.")}, readDrawingKey, writeDrawingKey}
            .required(),
        field(&AtlasDrawing::size, "size", drawingSize, "Of the figure's box, or of the image.").required(),
        field(&AtlasDrawing::smooth, "smooth", as::flag, "Whether to filter it."),
        listField(&AtlasDrawing::pieces, "pieces", makeTable("piece", "A rectangle.", std::move(piece)), 0,
                  "All of it that is not clear."),
    };
    return makeTable("drawing", "A figure or an image.", std::move(fields));
}

void checkAtlasPages(const Atlas& atlas, const Input& input) {
    for (const AtlasDrawing& drawing : atlas.drawings)
        for (const AtlasPiece& piece : drawing.pieces)
            if (piece.page >= atlas.pages)
                return input.member("pages").report("is too few for a piece on page " + toText(piece.page));
}

Table<Atlas> atlasTable() {
    Field<Atlas> version = {{describeField("version", {FieldType::whole}, "Of the format.")},
                            [](Atlas&, const Input& input, const FieldInfo&) {
                                input.whole({1, newestAtlasVersion});
                            },
                            [](const Atlas&, Form, const FieldInfo&) { return Value(newestAtlasVersion); }};
    Fields<Atlas> fields = {
        tag<Atlas>("format"),
        std::move(version).required(),
        field(&Atlas::pages, "pages", as::whole("", {0, mostAtlasPages}), "How many PNG files there are."),
        listField(&Atlas::drawings, "drawings", atlasDrawingTable(), 0, "In any order."),
    };
    return makeTable(atlasFormat, "The pictures of a game.", std::move(fields), checkAtlasPages);
}

}  // namespace

std::string atlasFile() { return std::string(bundleAtlasFolder) + "/atlas.json"; }

std::string atlasPageFile(int page) { return std::string(bundleAtlasFolder) + '/' + std::to_string(page) + ".png"; }

Atlas parseAtlas(std::string_view text, const std::string& file) {
    const Value top = parseJson(text, file);
    Reading reading{file};
    requireFormat({top, reading}, atlasFormat, newestAtlasVersion);
    return readWith(atlasTable(), top, reading);
}

std::string formatAtlas(const Atlas& atlas) { return toJson(atlasTable().write(atlas, Form::brief)); }

DrawingKey imageKeyOf(std::size_t level, std::string_view image, std::string_view transparentColor) {
    return DrawingKey{Hasher().add(level, image, transparentColor).result()};
}

DrawingKey cutPictureKeyOf(std::size_t level, const PictureItem& picture) {
    Hasher hasher;
    hasher.add(imageKeyOf(level, picture.image, picture.transparentColor), picture.crop.value_or(Rect{}), picture.box,
               picture.flipX, picture.flipY, picture.period.value_or(Rect{}), picture.angle);
    for (const Vec2 point : picture.outline) hasher.add(point);
    return DrawingKey{hasher.result()};
}

DrawingKey figureKeyOf(const FigureItem& figure) { return DrawingKey{keyOf(figure)}; }

FigureItem shortened(FigureItem figure) {
    const SurfaceMarks& marks = figure.marks;
    if (figure.hero || !figure.polygon.empty() || marks.lock || marks.breaks) return figure;
    const bool isSlab = figure.type == ObjectType::solid || figure.type == ObjectType::platform;
    if (isSlab || figure.type == ObjectType::hazard)
        figure.box.height = std::min(figure.box.height, longestPlainFigure);
    if (isSlab && !marks.oneWay && !marks.harmful && !marks.bounces && marks.grip == SurfaceGrip::normal)
        figure.box.width = std::min(figure.box.width, longestPlainFigure);
    return figure;
}

}  // namespace ledge
