#include "cli/commands.h"
#include "cli/console.h"
#include "fields/files.h"
#include "fields/json.h"
#include "formats/import.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "level/named_files.h"

namespace ledge {
namespace {

class ImportCommand final : public Command {
public:
    std::string name() const override { return "import"; }
    std::string summary() const override { return "Make a level of a Tiled map or an LDtk project"; }

    void declare(Usage& usage) override {
        usage.input("MAP", map_, "The Tiled map (TMX or JSON) or LDtk project");
        usage.output("LEVEL", output_, "The level file to write");
        usage.file("--rules", "FILE", rules_, "Rules to try before the default ones");
        usage.text("--level", "NAME", options_.level, "Which level of an LDtk project (its first)");
        usage.choice("--level-version", {"1", "2"}, levelVersion_,
                     "The level's format (1). With 2, tile layers become terrain that can be painted");
    }

    ExitStatus run() override {
        options_.levelVersion = std::stoi(levelVersion_);
        options_.rulesFile = rules_.string();
        if (!rules_.empty()) options_.rules = parseJson(readTextFile(rules_), options_.rulesFile);
        Import made = importMap(map_, output_.parent_path(), qtIo(), options_);
        made.sources.push_back(rules_);
        refuseToReplace(output_, made.sources, "this import");
        refuseToReplace(output_, filesNamedBy(made.level, output_.parent_path()), map_.string());

        writeFile(output_, formatLevel(made.level));
        print(formatReport(made.report));
        return ExitStatus::done;
    }

private:
    std::filesystem::path map_;
    std::filesystem::path output_;
    std::filesystem::path rules_;
    std::string levelVersion_ = "1";
    ImportOptions options_;
};

}  // namespace

std::unique_ptr<Command> makeImportCommand() { return std::make_unique<ImportCommand>(); }

}  // namespace ledge
