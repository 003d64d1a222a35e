#include "cli/command_line.h"

#include <QString>
#include <csignal>
#include <exception>
#include <new>

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/console.h"

namespace ledge {
namespace {

/// In the order of the help.
Commands allCommands() {
    Commands commands;
    commands.push_back(makeRunCommand());
    commands.push_back(makeCheckCommand());
    commands.push_back(makeSolveCommand());
    commands.push_back(makeExploreCommand());
    commands.push_back(makePlaytestCommand());
    commands.push_back(makeTuneCommand());

    commands.push_back(makeFmtCommand());

    commands.push_back(makeImportCommand());
    commands.push_back(makeExportCommand());
    commands.push_back(makeSchemaCommand());

    commands.push_back(makeRenderCommand());
    return commands;
}

}  // namespace

ExitStatus runCommandLine(int argc, const char* const* argv) {
    // Past a quota a write should fail, and be reported, rather than end the program. A closed pipe and Ctrl+C do
    // end it, as a shell expects; `writeFile` sees that no file is left half written.
    std::signal(SIGXFSZ, SIG_IGN);
    // Qt remarks on harmless flaws in images. What matters is reported in Ledge's own words.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
        if (type == QtFatalMsg) printError(message.toStdString());
    });
    try {
        const Commands commands = allCommands();
        Command* chosen = parseArguments(commands, argc, argv);
        const ExitStatus status = chosen ? chosen->run() : ExitStatus::done;
        flushOutput();
        return status;
    } catch (const std::bad_alloc&) {
        printError("there is not enough memory for this file");
    } catch (const std::exception& error) {
        printError(error.what());
    }
    return ExitStatus::refused;
}

}  // namespace ledge
