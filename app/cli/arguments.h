#pragma once

#include <memory>
#include <vector>

#include "cli/command.h"

namespace ledge {

using Commands = std::vector<std::unique_ptr<Command>>;

/// Gives the chosen command its arguments and returns it, or null once it has printed the help or the version.
/// Throws an `Error` for bad usage.
Command* parseArguments(const Commands& commands, int argc, const char* const* argv);

}  // namespace ledge
