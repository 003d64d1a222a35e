#include <algorithm>
#include <ledge/error.h>

#include "analysis/problems/prefab_problems.h"
#include "analysis/problems/project_problems.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/input_file.h"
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
    std::string summary() const override { return "List what is wrong with levels, projects and prefabs"; }

    void declare(Usage& usage) override {
        usage.inputs("FILE", files_, "The level, project or prefab files");
        usage.flag("--json", json_, "Print the problems as one JSON object");
    }

    ExitStatus run() override {
        ExitStatus status = ExitStatus::done;
        Items listed;
        for (const std::filesystem::path& given : files_) {
            const std::vector<FileProblems> found = problemsOf(given);
            if (found.empty()) status = ExitStatus::refused;
            for (const auto& [file, problems] : found) {
                for (const Problem& problem : problems) {
                    if (problem.isError()) status = std::max(status, ExitStatus::unmet);
                    if (json_)
                        listed.push_back(problemValue(file.string(), problem));
                    else
                        printLine(problemLine(file.string(), problem));
                }
            }
        }
        const bool onlyRefused = status == ExitStatus::refused && listed.empty();
        if (json_ && !onlyRefused) printLine(toJson(Members{{"problems", std::move(listed)}}));
        return status;
    }

private:
    /// A file that cannot be checked is reported and has no entry. It does not keep the others from being checked.
    std::vector<FileProblems> problemsOf(const std::filesystem::path& file) {
        const auto faultOf = [this](const std::filesystem::path& image) {
            if (!qt_) qt_.emplace();
            return images_.faultOf(image);
        };
        const auto sizeOf = [this](const std::filesystem::path& image) { return images_.sizeOf(image); };
        try {
            return problemsIn(
                readInput(file, name(), {DocumentKind::level, DocumentKind::project, DocumentKind::prefab}),
                {file.parent_path(), faultOf, sizeOf});
        } catch (const Error& error) {
            printError(error.what());
            return {};
        }
    }

    static std::vector<FileProblems> problemsIn(const InputFile& input, const LevelImages& images) {
        const auto& [file, text, kind] = input;
        if (kind == DocumentKind::level) return {FileProblems{file, findProblems(inspectLevel(text, file), images)}};
        if (kind == DocumentKind::prefab) return {FileProblems{file, findPrefabProblems(text, file, images)}};
        const auto inspect = [](const std::filesystem::path& level) {
            return inspectLevel(readTextFile(level), level);
        };
        return findProblems(parseProject(text, file), file, inspect, images);
    }

    std::vector<std::filesystem::path> files_;
    bool json_ = false;
    std::optional<OffscreenQt> qt_;  // started for the first image
    ImageChecker images_;
};

}  // namespace

std::unique_ptr<Command> makeCheckCommand() { return std::make_unique<CheckCommand>(); }

}  // namespace ledge
