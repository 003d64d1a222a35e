#include "formats/tiled/tile_data.h"

#define ZLIB_CONST
#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace ledge {
namespace {

constexpr bool isBlank(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

[[noreturn]] void failCount(const MapNode& holder, std::size_t found, std::size_t count) {
    const std::string amount = found > count ? "more" : std::to_string(found);
    holder.fail("its size needs " + std::to_string(count) + " tiles, but its data holds " + amount);
}

std::vector<Cell> readCsv(const MapNode& holder, std::string_view text, std::size_t count) {
    std::vector<Cell> cells;
    cells.reserve(std::min(count, text.size()));
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); at != end && cells.size() <= count;) {
        if (*at == ',' || isBlank(*at)) {
            ++at;
            continue;
        }
        Cell gid = 0;
        const auto [next, error] = std::from_chars(at, end, gid);
        if (error != std::errc()) holder.fail("tile " + std::to_string(cells.size() + 1) + " is not a tile id");
        cells.push_back(gid);
        at = next;
    }
    return cells;
}

// These two unpack into `room` and return the bytes written, which is all of it if the data holds more.

std::size_t inflateInto(const MapNode& holder, std::string_view packed, std::string& room) {
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    z_stream stream{};
    if (inflateInit2(&stream, zlibOrGzip) != Z_OK) throw std::bad_alloc();
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(room.data());
    stream.avail_out = static_cast<uInt>(room.size());
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status != Z_STREAM_END && stream.avail_out != 0) holder.fail("its compressed data is damaged or cut short");
    return stream.total_out;
}

std::size_t unzstdInto(const MapNode& holder, std::string_view packed, std::string& room) {
    const std::size_t size = ZSTD_decompress(room.data(), room.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return room.size();
    if (ZSTD_isError(size) != 0) holder.fail("its compressed data is damaged or cut short");
    return size;
}

std::string unpack(const MapNode& holder, std::string packed, const std::string& compression, std::size_t count) {
    if (compression.empty()) return packed;
    if (compression != "zlib" && compression != "gzip" && compression != "zstd")
        holder.fail("compression", "must be zlib, gzip or zstd, but is " + compression.substr(0, 20));
    std::string bytes((count + 1) * sizeof(Cell), '\0');  // one more, to notice too many
    bytes.resize(compression == "zstd" ? unzstdInto(holder, packed, bytes) : inflateInto(holder, packed, bytes));
    return bytes;
}

std::vector<Cell> cellsInBytes(std::string_view bytes) {
    std::vector<Cell> cells(bytes.size() / sizeof(Cell));
    const auto* byte = reinterpret_cast<const unsigned char*>(bytes.data());
    for (Cell& cell : cells) {
        cell = Cell{byte[0]} | Cell{byte[1]} << 8 | Cell{byte[2]} << 16 | Cell{byte[3]} << 24;
        byte += sizeof(Cell);
    }
    return cells;
}

}  // namespace

std::string packTileData(const std::vector<Cell>& cells, const Io& io) {
    std::string bytes(cells.size() * sizeof(Cell), '\0');
    auto byte = bytes.begin();
    for (const Cell cell : cells)
        for (int shift = 0; shift < 32; shift += 8) *byte++ = static_cast<char>(cell >> shift & 0xff);
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size =
        ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), ZSTD_CLEVEL_DEFAULT);
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();  // there is room enough, so nothing else can go wrong
    packed.resize(size);
    return io.encodeBase64(packed);
}

Cell readGid(const MapNode& place, const Value& value) {
    const std::optional<double> gid = numberIn(value);
    // Some exporters write ids as signed, so that a flipped tile is negative.
    const bool fits =
        gid && *gid >= std::numeric_limits<std::int32_t>::min() && *gid <= std::numeric_limits<Cell>::max();
    if (!fits || *gid != std::trunc(*gid)) place.fail("holds something that is not a tile id");
    return static_cast<Cell>(static_cast<std::int64_t>(*gid));
}

std::vector<Cell> readTileData(const MapNode& holder, const std::string& encoding, const std::string& compression,
                               std::size_t count, const Io& io) {
    const Value& data = holder["data"].value();
    std::vector<Cell> cells;
    if (data.isList()) {
        cells.reserve(data.items().size());
        for (const Value& item : data.items()) cells.push_back(readGid(holder, item));
    } else if (!data.isText()) {
        holder.fail("data", "is missing");
    } else if (encoding == "base64") {
        std::optional<std::string> bytes = io.decodeBase64(data.text());
        if (!bytes) holder.fail("its data is not base64");
        cells = cellsInBytes(unpack(holder, std::move(*bytes), compression, count));
    } else if (encoding == "csv") {
        cells = readCsv(holder, data.text(), count);
    } else {
        holder.fail("encoding", "must be csv or base64, but is " + encoding.substr(0, 20));
    }
    if (cells.size() != count) failCount(holder, cells.size(), count);
    return cells;
}

}  // namespace ledge
