#include "cli/commands.h"
#include "cli/console.h"
#include "cli/input_file.h"
#include "level/level_file.h"
#include "level/prefabs/prefab.h"

namespace ledge {
namespace {

class FmtCommand final : public Command {
public:
    std::string name() const override { return "fmt"; }
    std::string summary() const override {
        return "Print a level, project or prefab in its canonical form, as the editor saves it";
    }

    void declare(Usage& usage) override {
        usage.input("FILE", file_, "The level, project or prefab file, which is not changed");
    }

    ExitStatus run() override {
        const InputFile input =
            readInput(file_, name(), {DocumentKind::level, DocumentKind::project, DocumentKind::prefab});
        if (input.kind == DocumentKind::project)
            print(formatProject(parseProject(input.text, file_)));
        else if (input.kind == DocumentKind::prefab)
            print(formatPrefab(parsePrefab(input.text, file_)));
        else
            print(formatLevel(parseLevel(input.text, file_)));
        return ExitStatus::done;
    }

private:
    std::filesystem::path file_;
};

}  // namespace

std::unique_ptr<Command> makeFmtCommand() { return std::make_unique<FmtCommand>(); }

}  // namespace ledge
