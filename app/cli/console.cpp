#include "cli/console.h"

#include <cerrno>
#include <cstdio>
#include <ledge/error.h>
#include <string>
#include <system_error>

namespace ledge {
namespace {

void requireWritten(bool written) {
    const int cause = errno;
    if (!written) throw Error("standard output cannot be written: " + std::generic_category().message(cause));
}

}  // namespace

void print(std::string_view text) { requireWritten(std::fwrite(text.data(), 1, text.size(), stdout) == text.size()); }

void printLine(std::string_view line) {
    print(line);
    print("\n");
}

void flushOutput() { requireWritten(std::fflush(stdout) == 0); }

void printWarning(std::string_view message) { printError("warning: " + std::string(message)); }

void printError(std::string_view message) {
    const std::string line = "ledge: " + std::string(message) + "\n";
    std::fwrite(line.data(), 1, line.size(), stderr);
}

}  // namespace ledge
