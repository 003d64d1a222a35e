#include <algorithm>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/input_file.h"
#include "cli/offscreen_qt.h"
#include "exporting/game_export.h"
#include "fields/files.h"
#include "formats/project_export.h"
#include "io/qt_io.h"
#include "level/prefabs/prefab_library.h"

namespace ledge {
namespace {

/// The levels that it loads share their prefabs.
auto levelLoader() {
    return [prefabs = PrefabLibrary()](const std::filesystem::path& level) {
        return parseLevel(readTextFile(level), level, prefabs);
    };
}

class ExportCommand final : public Command {
public:
    std::string name() const override { return "export"; }
    std::string summary() const override { return "Write a level or a project for a game, the web or another tool"; }

    void declare(Usage& usage) override {
        std::vector<std::string> names;
        names.reserve(exportTargets.size() + 2);
        for (const ExportTarget& target : exportTargets) names.emplace_back(target.name);
        names.emplace_back(bundleTargetName);
        names.emplace_back(webTargetName);
        usage.input("LEVEL|PROJECT", file_, "The level or project file");
        usage.output("FILE|DIR", output_, "The file to write; for a project, the folder, except with bundle and web");
        usage.choice("--to", names, to_, "The format; runtime, the default, is a level with every default written out");
    }

    ExitStatus run() override {
        const InputFile input = readInput(file_, name(), {DocumentKind::level, DocumentKind::project});
        const auto* const target = std::ranges::find(exportTargets, std::string_view(to_), &ExportTarget::name);
        if (target == exportTargets.end())
            writeOneFile(input);
        else if (input.kind == DocumentKind::project)
            writeProject(input, *target);
        else
            writeLevel(input, *target);
        return ExitStatus::done;
    }

private:
    void writeLevel(const InputFile& input, const ExportTarget& target) const {
        const Level level = loadInputLevel(input, output_);
        for (const std::string& warning : target.write(level, file_.parent_path(), output_, qtIo()))
            printWarning(file_.string() + ": " + warning);
    }

    void writeProject(const InputFile& input, const ExportTarget& target) const {
        for (const std::string& warning :
             exportProject(parseProject(input.text, file_), file_, levelLoader(), target, output_, qtIo()))
            printWarning(warning);
    }

    void writeOneFile(const InputFile& input) const {
        const OffscreenQt qt;
        const GameExport game(to_);
        const bool isProject = input.kind == DocumentKind::project;
        PackedGame packed = isProject
                                ? packProject(parseProject(input.text, file_), file_, levelLoader(), output_, qtIo())
                                : packLevel(loadInputLevel(input, output_), file_);
        for (const std::string& warning : game.write(std::move(packed), output_, [] {}))
            printWarning(isProject ? warning : file_.string() + ": " + warning);
    }

    std::filesystem::path file_;
    std::filesystem::path output_;
    std::string to_ = "runtime";
};

}  // namespace

std::unique_ptr<Command> makeExportCommand() { return std::make_unique<ExportCommand>(); }

}  // namespace ledge
