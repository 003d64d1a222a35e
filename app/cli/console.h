#pragma once

#include <string_view>

namespace ledge {

// These write to standard output, and throw an `Error` if that fails, as on a full disk.
void print(std::string_view text);
void printLine(std::string_view line);
void flushOutput();

// These write a line to standard error.
void printWarning(std::string_view message);
void printError(std::string_view message);

}  // namespace ledge
