#pragma once

#include "cli/command.h"

namespace ledge {

/// The whole of the `ledge` program.
ExitStatus runCommandLine(int argc, const char* const* argv);

}  // namespace ledge
