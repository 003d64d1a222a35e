#pragma once

#include <filesystem>
#include <initializer_list>
#include <string>

#include "level/level.h"
#include "level/projects/document_kind.h"
#include "sim/game.h"

namespace ledge {

/// The file that a command works on. It is read only once, as it may be a pipe.
struct InputFile {
    std::filesystem::path path;
    std::string text;
    DocumentKind kind = DocumentKind::level;  // one of no known kind is left for the level reader to refuse
};

/// Throws an `Error` if it cannot be read, or is of a kind that the command does not take.
InputFile readInput(const std::filesystem::path& path, std::string_view command,
                    std::initializer_list<DocumentKind> taken);

// These are for a command that will write `output`. They throw an `Error` if that is a file which the input uses.
Level loadInputLevel(const InputFile& input, const std::filesystem::path& output);
sim::Game loadInputGame(const InputFile& input, const std::filesystem::path& output);

}  // namespace ledge
