#include "formats/import.h"

#include <cmath>

#include "fields/files.h"
#include "fields/json.h"
#include "formats/convert/convert.h"
#include "formats/ldtk/ldtk_reader.h"
#include "formats/reimport.h"
#include "formats/tiled/tiled_reader.h"
#include "level/level_file.h"

namespace ledge {
namespace {

constexpr double readingShare = 0.4;  // of the time that an import takes

std::string extensionOf(const std::filesystem::path& file) { return Phrase(file.extension().string()).letters(); }

bool mentions(std::string_view text, std::string_view key) { return text.find(key) != std::string_view::npos; }

bool looksLikeLdtk(std::string_view text) { return mentions(text, "\"defs\"") && mentions(text, "\"jsonVersion\""); }

Map readMap(const std::filesystem::path& file, const std::string& level, const MapHost& host) {
    const std::string text = readTextFile(file);
    if (extensionOf(file) == "ldtk" || (extensionOf(file) == "json" && looksLikeLdtk(text)))
        return readLdtkMap(text, file, level, host);
    if (!level.empty())
        throw InputError({file.string()}, "has no level " + inQuotes(level) + ", as only an LDtk project has levels");
    return readTiledMap(text, file, host);
}

}  // namespace

bool isMapFile(const std::filesystem::path& file) {
    const std::string extension = extensionOf(file);
    if (extension == "tmx" || extension == "tmj" || extension == "ldtk") return true;
    if (extension != "json" && extension != "xml") return false;
    try {
        const std::string text = readTextFile(file);
        if (extension == "xml") return mentions(text, "<map");
        const bool looksLikeTiled = mentions(text, "\"tilewidth\"") && mentions(text, "\"layers\"");
        return (looksLikeTiled || looksLikeLdtk(text)) && !mentions(text, "\"ledge-level\"");
    } catch (const Error&) {
        return false;
    }
}

std::vector<std::filesystem::path> sourcesOfMap(const std::filesystem::path& mapFile, const std::string& level,
                                                const Io& io) {
    std::vector tried{mapFile};
    const auto noteAndRead = [&tried](const std::filesystem::path& file) {
        return readTextFile(tried.emplace_back(file));
    };
    try {
        std::vector sources = readMap(mapFile, level, {.io = io, .readText = noteAndRead}).sources;
        sources.insert(sources.begin(), mapFile);
        return sources;
    } catch (const std::exception&) {
        return tried;
    }
}

Import importMap(const std::filesystem::path& mapFile, const std::filesystem::path& levelFolder, const Io& io,
                 const ImportOptions& options) {
    const auto advance = [&](double done) {
        if (options.progress && !options.progress(done)) throw ImportCancelled();
    };
    const Rules rules(options.rules, options.rulesFile);
    Map map =
        readMap(mapFile, options.level, {.io = io, .onProgress = [&](double done) { advance(readingShare * done); }});
    const std::string level = map.levelNames.empty() ? "" : map.name;
    try {
        Import made = convertMap(std::move(map), rules, options.levelVersion,
                                 [&](double done) { advance(std::lerp(readingShare, 0.9, done)); });
        made.sources.insert(made.sources.begin(), mapFile);
        rebasePaths(made.level, mapFile.parent_path(), levelFolder);
        advance(0.9);
        noteMapOrigin(made.level, {relativePath(levelFolder, mapFile), level, options.rules, options.levelVersion}, io);
        return made;
    } catch (const InputError& error) {
        throw InputError({.file = mapFile.string(), .object = error.place().object, .field = error.place().field},
                         error.cause());
    }
}

}  // namespace ledge
