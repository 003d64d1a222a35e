#include "cli/commands.h"
#include "cli/console.h"
#include "level/level_file.h"

namespace ledge {
namespace {

class FmtCommand final : public Command {
public:
    std::string name() const override { return "fmt"; }
    std::string summary() const override { return "Print a level in its canonical form, as the editor saves it"; }

    void declare(Usage& usage) override { usage.input("LEVEL", level_, "The level file, which is not changed"); }

    ExitStatus run() override {
        print(formatLevel(loadLevel(level_)));
        return ExitStatus::done;
    }

private:
    std::filesystem::path level_;
};

}  // namespace

std::unique_ptr<Command> makeFmtCommand() { return std::make_unique<FmtCommand>(); }

}  // namespace ledge
