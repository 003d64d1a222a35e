#include "cli/input_file.h"

#include <algorithm>
#include <ledge/error.h>

#include "fields/files.h"
#include "fields/json.h"
#include "formats/reimport.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "level/named_files.h"
#include "level/prefabs/prefab_library.h"

namespace ledge {
namespace {

std::string nounFor(DocumentKind kind) {
    if (kind == DocumentKind::project) return "a project";
    return kind == DocumentKind::prefab ? "a prefab" : "a level";
}

std::string adviceFor(DocumentKind kind) {
    return kind == DocumentKind::project ? "give it one of the project's levels"
                                         : "give it a level that holds the prefab";
}

void refuseIfUsed(const std::filesystem::path& output, const Level& level, const std::filesystem::path& file,
                  const InputFile& input) {
    if (std::error_code error; !exists(output, error)) return;
    std::vector<std::filesystem::path> used = filesUsedBy(level, file.parent_path(), qtIo());
    used.push_back(file);
    refuseToReplace(output, used, input.path.string());
}

}  // namespace

InputFile readInput(const std::filesystem::path& path, std::string_view command,
                    std::initializer_list<DocumentKind> taken) {
    InputFile input{path, readTextFile(path)};
    if (const DocumentKind kind = documentKindOf(input.text); kind != DocumentKind::other) input.kind = kind;
    if (std::ranges::count(taken, input.kind) > 0) return input;

    std::string kinds;
    for (const DocumentKind kind : taken) kinds += (kinds.empty() ? "" : " or ") + nounFor(kind);
    throw Error(path.string() + ": has the format of " + nounFor(input.kind) + ", but " + inQuotes(command) +
                " takes " + kinds + "; " + adviceFor(input.kind));
}

Level loadInputLevel(const InputFile& input, const std::filesystem::path& output) {
    Level level = parseLevel(input.text, input.path);
    refuseIfUsed(output, level, input.path, input);
    return level;
}

sim::Game loadInputGame(const InputFile& input, const std::filesystem::path& output) {
    const PrefabLibrary prefabs;
    return sim::parseGame(input.text, input.path, [&](std::string_view text, const std::filesystem::path& file) {
        const Level level = parseLevel(text, file, prefabs);
        refuseIfUsed(output, level, file, input);
        return sim::World(level);
    });
}

}  // namespace ledge
