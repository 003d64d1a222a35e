#include "sim/world.h"

#include <ledge/world.h>
#include <utility>

#include "fields/unicode.h"
#include "level/level_file.h"

namespace ledge {

World::World(std::shared_ptr<const sim::World> compiled) : compiled_(std::move(compiled)) {}

World World::load(const std::filesystem::path& file) { return World(std::make_shared<sim::World>(loadLevel(file))); }

World World::parse(std::string_view text, const std::filesystem::path& file) {
    return World(std::make_shared<sim::World>(parseLevel(toUtf8(std::string(text)), file)));
}

std::string_view World::name() const { return compiled_->settings().name; }
Rect World::bounds() const { return compiled_->settings().bounds; }
Vec2 World::view() const { return compiled_->settings().view; }
int World::tickRate() const { return compiled_->settings().tickRate; }

}  // namespace ledge
