#include "cli/commands.h"
#include "cli/console.h"
#include "level/level_schema.h"

namespace ledge {
namespace {

class SchemaCommand final : public Command {
public:
    std::string name() const override { return "schema"; }
    std::string summary() const override { return "Print the JSON Schema of level files"; }

    void declare(Usage& usage) override { usage.flag("--markdown", markdown_, "Print the reference page instead"); }

    ExitStatus run() override {
        print(markdown_ ? levelReference() : levelSchema());
        return ExitStatus::done;
    }

private:
    bool markdown_ = false;
};

}  // namespace

std::unique_ptr<Command> makeSchemaCommand() { return std::make_unique<SchemaCommand>(); }

}  // namespace ledge
