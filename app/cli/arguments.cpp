#include "cli/arguments.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <cmath>
#include <ledge/error.h>
#include <sstream>

#include "cli/console.h"
#include "fields/json.h"

namespace ledge {
namespace {

/// CLI11's own conversions follow the locale, and read 010 as octal.
template <typename Number>
Number numberArgument(const std::string& names, const std::string& text, const std::string& expected) {
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < 0 || !std::isfinite(number))
        throw CLI::ValidationError(names, "must be " + expected + ", but is " + inQuotes(text));
    return number;
}

CLI::Option* addOption(CLI::App& app, const std::string& names, const std::string& value, const std::string& help,
                       const std::function<void(const std::string&)>& take) {
    const auto takeAll = [take, names](const CLI::results_t& given) {
        for (const std::string& text : given) {
            if (text.empty()) throw CLI::ValidationError(names, "must not be empty");
            take(text);
        }
        return true;
    };
    return app.add_option(names, takeAll, help)->type_name(value);
}

void refuseUnknownCommand(const Commands& commands, const std::string& word) {
    const auto named = [&word](const auto& command) { return command->name() == word; };
    if (!word.starts_with('-') && std::none_of(commands.begin(), commands.end(), named))
        throw Error("there is no command " + inQuotes(word) + "\nRun \"ledge --help\" for the list.");
}

/// A slip of the shell's completion must not cost anyone their level or map.
void refuseOverwritingInput(const CLI::App& command) {
    const CLI::Option* output = command.get_option_no_throw("--output");
    if (!output || output->empty()) return;
    for (const CLI::Option* option : command.get_options())
        for (const std::string& given : option->results())
            if (std::error_code error;
                option->get_positional() && std::filesystem::equivalent(given, output->results()[0], error))
                throw Error(output->results()[0] + ": is an input of this command; write to another file");
}

}  // namespace

void Usage::input(const std::string& value, std::filesystem::path& file, const std::string& help) {
    addOption(app_, value, "", help, [&file](const std::string& text) { file = text; })->required();
}

void Usage::inputs(const std::string& value, std::vector<std::filesystem::path>& files, const std::string& help) {
    addOption(app_, value, "", help, [&files](const std::string& text) { files.emplace_back(text); })
        ->required()
        ->expected(1, -1)
        ->allow_extra_args();
}

void Usage::output(const std::string& value, std::filesystem::path& file, const std::string& help) {
    addOption(app_, "-o,--output", value, help, [&file](const std::string& text) { file = text; })->required();
}

void Usage::flag(const std::string& names, bool& given, const std::string& help) { app_.add_flag(names, given, help); }

void Usage::file(const std::string& names, const std::string& value, std::filesystem::path& file,
                 const std::string& help) {
    addOption(app_, names, value, help, [&file](const std::string& text) { file = text; });
}

void Usage::text(const std::string& names, const std::string& value, std::string& text, const std::string& help) {
    addOption(app_, names, value, help, [&text](const std::string& given) { text = given; });
}

void Usage::choice(const std::string& names, const std::vector<std::string>& choices, std::string& chosen,
                   const std::string& help) {
    std::string listed;
    for (const std::string& each : choices) listed += (listed.empty() ? "" : "|") + each;
    addOption(app_, names, listed, help, [=, &chosen](const std::string& text) {
        if (std::find(choices.begin(), choices.end(), text) == choices.end())
            throw CLI::ValidationError(names, "must be " + listed + ", but is " + inQuotes(text));
        chosen = text;
    });
}

void Usage::count(const std::string& names, std::optional<std::int64_t>& count, const std::string& help) {
    addOption(app_, names, "N", help, [names, &count](const std::string& text) {
        count = numberArgument<std::int64_t>(names, text, "a whole number from 0");
    });
}

void Usage::number(const std::string& names, const std::string& value, double& number, const std::string& help) {
    addOption(app_, names, value, help, [names, &number](const std::string& text) {
        number = numberArgument<double>(names, text, "a number from 0, such as 2.5");
    });
}

Command* parseArguments(const Commands& commands, int argc, const char* const* argv) {
    CLI::App app("Plays, checks and converts Ledge levels.", "ledge");
    app.set_version_flag("--version", "ledge " LEDGE_VERSION);
    app.require_subcommand(0, 1);
    for (const auto& command : commands) {
        Usage usage(*app.add_subcommand(command->name(), command->summary()));
        command->declare(usage);
    }

    if (argc > 1) refuseUnknownCommand(commands, argv[1]);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text);
        print(text.str());
        return nullptr;
    } catch (const CLI::ParseError& error) {
        const std::string command = app.get_subcommands().empty() ? "" : app.get_subcommands()[0]->get_name() + " ";
        throw Error(std::string(error.what()) + "\nRun \"ledge " + command + "--help\" for the usage.");
    }
    for (const auto& command : commands) {
        if (!app.got_subcommand(command->name())) continue;
        refuseOverwritingInput(*app.get_subcommand(command->name()));
        return command.get();
    }
    throw Error("a command is needed\n" + app.help());
}

}  // namespace ledge
