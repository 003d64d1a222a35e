// A game written against the first release. It uses all that its headers offered, and prints what it is told.
#include <cstdio>
#include <ledge/ledge.h>
#include <string>

namespace {

void printRect(const char* what, const ledge::Rect& rect) {
    std::printf(" %s %.3f %.3f %.3f %.3f", what, rect.left, rect.top, rect.right(), rect.bottom());
}

void printObject(const ledge::ObjectView& object) {
    std::printf("%s: type %d at %.3f %.3f angle %.3f present %d corners %zu", std::string(object.id()).c_str(),
                static_cast<int>(object.type()), object.position().x, object.position().y, object.angle(),
                object.isPresent(), object.outline().size());
    printRect("box", object.box());
    std::printf(" '%s' '%s' %s %d %d %d\n", object.look().color.c_str(), std::string(object.text()).c_str(),
                object.propertiesJson().c_str(), object.flagProperty("rare").has_value(),
                object.numberProperty("worth").has_value(), object.textProperty("name").has_value());
}

void printHero(const ledge::State& state) {
    const ledge::HeroView hero = state.hero();
    std::printf("tick %d: at %.3f %.3f going %.3f %.3f state %d right %d on '%s' deaths %d finished %d",
                static_cast<int>(state.tick()), hero.position.x, hero.position.y, hero.velocity.x + 0.0,
                hero.velocity.y + 0.0, static_cast<int>(hero.state), hero.facesRight, std::string(hero.on).c_str(),
                state.deaths(), state.isFinished());
    printRect("box", hero.box);
    std::printf("\n");
}

void play(ledge::State& state, const ledge::Replay& replay) {
    for (std::int64_t tick = 0; tick < replay.ticks(); ++tick) {
        state.step(replay.at(tick));
        for (const ledge::Event& event : state.events())
            std::printf("tick %d: event %d of '%s' cause %d\n", static_cast<int>(state.tick()),
                        static_cast<int>(event.type), std::string(event.object).c_str(), static_cast<int>(event.cause));
    }
    printHero(state);
}

}  // namespace

/// The argument is the folder of the frozen files.
int main(int /*count*/, char** arguments) {
    const std::filesystem::path folder = arguments[1];
    const ledge::World world = ledge::World::load(folder / "level-v1.json");
    std::printf("%s: %d ticks/s, view %g %g,", std::string(world.name()).c_str(), world.tickRate(), world.view().x,
                world.view().y);
    printRect("bounds", world.bounds());
    std::printf("\n");

    ledge::State state(world);
    const ledge::State start = state;
    play(state, ledge::loadReplay(folder / "replay-v1.json"));
    for (const ledge::ObjectView& object : state.objectsIn(world.bounds()))
        if (object.type() != ledge::ObjectType::prop) printObject(object);

    ledge::Replay own;
    own.append({false, true, false, true, false}, 200);
    own.truncate(90);
    std::printf("%s%zu\n", ledge::formatReplay(own).c_str(),
                ledge::parseReplay(formatReplay(own), "own").holds().size());
    state = start;
    state.launch({50, -300});
    play(state, own);
    state.kill();
    play(state, own);
    state.teleport(state.find("exit")->position());
    play(state, own);
    std::printf("%d\n", ledge::State(world).hash() == start.hash());

    try {
        ledge::World::parse("{}", "empty.json");
    } catch (const ledge::Error& error) {
        std::printf("%s\n", error.what());
    }
}
