#include "cli/commands.h"
#include "cli/console.h"
#include "cli/input_level.h"
#include "formats/export.h"
#include "io/qt_io.h"

namespace ledge {
namespace {

class ExportCommand final : public Command {
public:
    std::string name() const override { return "export"; }
    std::string summary() const override { return "Write a level for a game or another tool"; }

    void declare(Usage& usage) override {
        std::vector<std::string> names;
        names.reserve(exportTargets.size());
        for (const ExportTarget& target : exportTargets) names.emplace_back(target.name);
        usage.input("LEVEL", level_, "The level file");
        usage.output("FILE", output_, "The file to write");
        usage.choice("--to", names, to_, "The format; runtime, the default, is a level with every default written out");
    }

    ExitStatus run() override {
        const Level level = loadInputLevel(level_, output_);
        for (const ExportTarget& target : exportTargets)
            if (target.name == to_)
                for (const std::string& warning : target.write(level, level_.parent_path(), output_, qtIo()))
                    printWarning(level_.string() + ": " + warning);
        return ExitStatus::done;
    }

private:
    std::filesystem::path level_;
    std::filesystem::path output_;
    std::string to_ = "runtime";
};

}  // namespace

std::unique_ptr<Command> makeExportCommand() { return std::make_unique<ExportCommand>(); }

}  // namespace ledge
