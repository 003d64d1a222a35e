#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "exporting/web_page.h"
#include "formats/packed_game.h"
#include "geometry/function_ref.h"

namespace ledge {

// As `ledge export --to` takes them.
inline constexpr std::string_view bundleTargetName = "bundle";
inline constexpr std::string_view webTargetName = "web";

/// Writes a game as one file. Any thread may use it, in a program that has a `QGuiApplication`.
class GameExport {
public:
    /// `target` is one of the two names above. Throws an `Error` for the web if the page is missing.
    explicit GameExport(std::string_view target);

    /// Draws the atlas, and writes the file whole. Returns the game's warnings and the atlas's. Whatever is thrown,
    /// also by `checkCancel`, the file is left as it was.
    std::vector<std::string> write(PackedGame packed, const std::filesystem::path& output,
                                   FunctionRef<void()> checkCancel) const;

private:
    std::optional<WebPage> page_;
};

}  // namespace ledge
