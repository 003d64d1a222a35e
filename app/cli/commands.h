#pragma once

#include <memory>

#include "cli/command.h"

namespace ledge {

std::unique_ptr<Command> makeRunCommand();
std::unique_ptr<Command> makeCheckCommand();
std::unique_ptr<Command> makeSolveCommand();
std::unique_ptr<Command> makeExploreCommand();
std::unique_ptr<Command> makePlaytestCommand();
std::unique_ptr<Command> makeTuneCommand();

std::unique_ptr<Command> makeFmtCommand();

std::unique_ptr<Command> makeImportCommand();
std::unique_ptr<Command> makeExportCommand();

std::unique_ptr<Command> makeSchemaCommand();

std::unique_ptr<Command> makeRenderCommand();

}  // namespace ledge
