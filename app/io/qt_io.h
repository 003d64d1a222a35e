#pragma once

#include "fields/io.h"

namespace ledge {

/// Replaces the file whole, or throws an `Error` and leaves it as it was. A link is followed, permissions are
/// kept, and a device or a pipe is simply written to.
void writeFile(const std::filesystem::path& file, std::string_view bytes);

/// Qt's ways of doing these. They need no `QApplication`, and may be called on any thread.
Io qtIo();

}  // namespace ledge
