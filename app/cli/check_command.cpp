#include <algorithm>
#include <ledge/error.h>

#include "analysis/problems/find_problems.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/offscreen_qt.h"
#include "fields/files.h"
#include "fields/json.h"
#include "view/paint/image_file.h"

namespace ledge {
namespace {

const char* severityOf(const Problem& problem) { return problem.isError() ? "error" : "warning"; }

Value problemValue(const std::string& file, const Problem& problem) {
    Value json = Members{{"file", file},
                         {"severity", severityOf(problem)},
                         {"code", std::string(nameOf(problem.code))},
                         {"object", problem.object.empty() ? Value() : problem.object},
                         {"message", problem.message}};
    if (const std::optional<Rect>& area = problem.area)
        json.set("area", Items{area->left, area->top, area->width, area->height});
    if (problem.moment)
        json.set(problem.moment->afterTrigger ? "ticksAfterTrigger" : "tick",
                 static_cast<double>(problem.moment->tick));
    return json;
}

std::string problemLine(const std::string& file, const Problem& problem) {
    const std::string object = problem.object.empty() ? "" : "object " + inQuotes(problem.object) + ": ";
    return file + ": " + severityOf(problem) + ": " + object + problem.message + " [" +
           std::string(nameOf(problem.code)) + "]";
}

class CheckCommand final : public Command {
public:
    std::string name() const override { return "check"; }
    std::string summary() const override { return "List what is wrong with levels"; }

    void declare(Usage& usage) override {
        usage.inputs("LEVEL", levels_, "The level files");
        usage.flag("--json", json_, "Print the problems as one JSON object");
    }

    ExitStatus run() override {
        ExitStatus status = ExitStatus::done;
        Items listed;
        for (const std::filesystem::path& level : levels_) {
            const std::optional<Problems> problems = problemsOf(level);
            if (!problems) status = ExitStatus::refused;
            for (const Problem& problem : problems.value_or(Problems())) {
                if (problem.isError()) status = std::max(status, ExitStatus::unmet);
                if (json_)
                    listed.push_back(problemValue(level.string(), problem));
                else
                    printLine(problemLine(level.string(), problem));
            }
        }
        const bool onlyRefused = status == ExitStatus::refused && listed.empty();
        if (json_ && !onlyRefused) printLine(toJson(Members{{"problems", std::move(listed)}}));
        return status;
    }

private:
    /// A file that is no level is reported, and does not keep the others from being checked.
    std::optional<Problems> problemsOf(const std::filesystem::path& level) {
        const auto faultOf = [this](const std::filesystem::path& image) {
            if (!qt_) qt_.emplace();
            return images_.faultOf(image);
        };
        const auto sizeOf = [this](const std::filesystem::path& image) { return images_.sizeOf(image); };
        try {
            const LevelReading reading = inspectLevel(readTextFile(level), level);
            return findProblems(reading, {level.parent_path(), faultOf, sizeOf});
        } catch (const Error& error) {
            printError(error.what());
            return std::nullopt;
        }
    }

    std::vector<std::filesystem::path> levels_;
    bool json_ = false;
    std::optional<OffscreenQt> qt_;  // started for the first image
    ImageChecker images_;
};

}  // namespace

std::unique_ptr<Command> makeCheckCommand() { return std::make_unique<CheckCommand>(); }

}  // namespace ledge
