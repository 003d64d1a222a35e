#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace ledge {

enum class ExitStatus : std::uint8_t {
    done = 0,
    unmet = 1,   // the command worked, and its answer is no
    refused = 2  // bad usage, or a file that cannot be read or written
};

/// Binds a command's arguments to its variables. It keeps CLI11, which is slow to compile, out of the commands.
/// `names` reads as "-o,--output", and `value` is the word that the help shows for the option's value.
class Usage {
public:
    explicit Usage(CLI::App& app) : app_(app) {}

    /// Required, and given by position.
    void input(const std::string& value, std::filesystem::path& file, const std::string& help);
    void inputs(const std::string& value, std::vector<std::filesystem::path>& files, const std::string& help);
    /// A required -o.
    void output(const std::string& value, std::filesystem::path& file, const std::string& help);

    // These leave the variable alone if the option is not given.
    void flag(const std::string& names, bool& given, const std::string& help);
    void file(const std::string& names, const std::string& value, std::filesystem::path& file, const std::string& help);
    void text(const std::string& names, const std::string& value, std::string& text, const std::string& help);
    void choice(const std::string& names, const std::vector<std::string>& choices, std::string& chosen,
                const std::string& help);
    /// A whole number from 0.
    void count(const std::string& names, std::optional<std::int64_t>& count, const std::string& help);
    /// A number from 0, perhaps with a fraction.
    void number(const std::string& names, const std::string& value, double& number, const std::string& help);

private:
    CLI::App& app_;
};

/// One of `ledge`'s commands. Each has a file of its own, and a line in commands.h and in command_line.cpp.
class Command {
public:
    virtual ~Command() = default;

    virtual std::string name() const = 0;
    virtual std::string summary() const = 0;
    virtual void declare(Usage& usage) = 0;
    /// Throws an `Error` to be refused with its message. It prints through console.h.
    virtual ExitStatus run() = 0;
};

}  // namespace ledge
