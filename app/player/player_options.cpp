#include "player/player_options.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <ledge/error.h>

#include "view/qt_conversions.h"

namespace ledge {
namespace {

[[noreturn]] void refuseUsage(const QString& cause) {
    throw Error(cause.toStdString() + "\nRun \"ledge-play --help\" for the usage.");
}

std::filesystem::path fileOption(const QCommandLineParser& parser, const QString& name) {
    if (parser.isSet(name) && parser.value(name).isEmpty()) refuseUsage("--" + name + " must not be empty");
    return toPath(parser.value(name));
}

void requireRecordable(const PlayerOptions& options) {
    const auto refuse = [&](const char* cause) { throw Error(options.record.string() + ": " + cause); };
    const QFileInfo file(fromPath(options.record));
    const QFileInfo folder(file.absolutePath());
    if (std::error_code error; std::filesystem::equivalent(options.game, options.record, error))
        refuse("is the project or the level itself; record to another file");
    if (file.isDir()) refuse("cannot be written: it is a folder");
    if (!folder.isDir()) refuse("cannot be written: there is no such folder");
    if (!(file.exists() ? file : folder).isWritable()) refuse("cannot be written: permission denied");
}

}  // namespace

PlayerOptions parsePlayerOptions(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Plays a Ledge project, level or bundle, and takes up changes as they are saved.\n\n"
        "A, D or the arrows run; Space jumps; W or Up climbs a ladder, enters a door, or\n"
        "else jumps; S or Down climbs down, and with jump drops through;\n"
        "X dashes; R restarts; holding Backspace rewinds; P pauses; F11 fills the screen;\n"
        "Esc quits. A gamepad plays too.");
    parser.addPositionalArgument("FILE", "The project, the level or the bundle. Without it, a dialog asks.", "[FILE]");
    parser.addOptions({{"replay", "Watch this replay instead of playing.", "FILE"},
                       {"record", "Save the run as a replay, at the end or on quitting.", "FILE"},
                       {{"h", "help"}, "Print this help."},
                       {"version", "Print the version."}});
    if (!parser.parse(arguments)) refuseUsage(parser.errorText());
    if (parser.isSet("help")) return {.answer = parser.helpText()};
    if (parser.isSet("version")) return {.answer = "ledge-play " LEDGE_VERSION "\n"};

    const QStringList games = parser.positionalArguments();
    if (games.contains(QString())) refuseUsage("FILE must not be empty");
    if (games.size() > 1) refuseUsage("one file at a time, but there is also " + games[1]);
    PlayerOptions options{toPath(games.value(0)), fileOption(parser, "replay"), fileOption(parser, "record")};
    if (!options.record.empty()) requireRecordable(options);
    return options;
}

}  // namespace ledge
