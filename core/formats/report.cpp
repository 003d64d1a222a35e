#include "formats/report.h"

#include <algorithm>

namespace ledge {
namespace {

std::string reportSection(const char* title, const std::vector<std::string>& lines) {
    std::string text = lines.empty() ? "" : std::string(title) + ":\n";
    for (const std::string& line : lines) text += "  " + line + '\n';
    return text;
}

}  // namespace

std::string formatReport(const ImportReport& report) {
    constexpr std::size_t roleWidth = 13;
    constexpr std::size_t countWidth = 7;
    std::vector<std::string> guesses;
    for (const Guess& guess : report.guesses) {
        std::string line(nameOf(guess.role));
        const std::string count = std::to_string(guess.count);
        line.resize(roleWidth + countWidth - std::min(count.size(), countWidth), ' ');
        line += count + "  " + guess.subject;
        guesses.push_back(guess.subject.ends_with(guess.reason + ')') ? line : line + ": " + guess.reason);
    }
    return reportSection("Guessed", guesses) + reportSection("Assumed", report.assumed) +
           reportSection("Left out", report.leftOut) + reportSection("Warnings", report.warnings);
}

}  // namespace ledge
