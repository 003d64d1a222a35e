// A small game on Ledge's core, SDL2 and libpng. Ledge moves the hero and the platforms; the game draws them, and gives
// markers a meaning of its own: one with a "worth" property is a coin, and one with "spring" throws the hero up.
//
//     embed LEVEL                      play it with the arrows, Space and X; R starts again
//     embed LEVEL REPLAY               watch a replay
//     embed LEVEL REPLAY --headless    play it with no window, and print the last hash

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <algorithm>
#include <filesystem>
#include <iostream>
#include <ledge/ledge.h>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "tile_drawer.h"

namespace {

/// A value, like the state in it, so starting again is an assignment.
struct Game {
    ledge::State state;
    std::set<std::string_view> taken = {};
    double score = 0;

    void step(ledge::Buttons buttons) {
        state.step(buttons);
        for (const ledge::Event& event : state.events())
            if (event.type == ledge::EventType::entered) touch(*state.find(event.object));
    }

    void touch(const ledge::ObjectView& marker) {
        if (const auto worth = marker.numberProperty("worth"); worth && taken.insert(marker.id()).second)
            score += *worth;
        if (const auto speed = marker.numberProperty("spring")) state.launch({0, -*speed});
    }
};

ledge::Buttons heldButtons() {
    const Uint8* keys = SDL_GetKeyboardState(nullptr);
    return {.left = keys[SDL_SCANCODE_LEFT] != 0,
            .right = keys[SDL_SCANCODE_RIGHT] != 0,
            .down = keys[SDL_SCANCODE_DOWN] != 0,
            .jump = keys[SDL_SCANCODE_SPACE] != 0 || keys[SDL_SCANCODE_UP] != 0,
            .dash = keys[SDL_SCANCODE_X] != 0};
}

SDL_Color colorOf(ledge::ObjectType type) {
    if (type == ledge::ObjectType::hazard) return {240, 90, 80, 255};
    if (type == ledge::ObjectType::platform) return {90, 190, 240, 255};
    if (type == ledge::ObjectType::solid) return {170, 180, 200, 255};
    if (type == ledge::ObjectType::goal) return {110, 220, 130, 255};
    return {240, 200, 90, 255};
}

/// Follows the hero, and stays inside the level where that is large enough.
ledge::Rect cameraOn(const ledge::World& world, ledge::Vec2 hero) {
    const ledge::Rect bounds = world.bounds();
    const ledge::Vec2 view = world.view();
    return {std::max(bounds.left, std::min(hero.x - view.x / 2, bounds.right() - view.x)),
            std::min(hero.y - view.y / 2, bounds.bottom() - view.y), view.x, view.y};
}

SDL_FPoint onScreen(ledge::Vec2 point, const ledge::Rect& camera) {
    return {static_cast<float>(point.x - camera.left), static_cast<float>(point.y - camera.top)};
}

void drawOutline(SDL_Renderer* renderer, const ledge::ObjectView& object, const ledge::Rect& camera) {
    std::vector<SDL_FPoint> points;
    for (const ledge::Vec2 corner : object.outline()) points.push_back(onScreen(corner, camera));
    points.push_back(points.front());
    const SDL_Color color = colorOf(object.type());
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
    SDL_RenderDrawLinesF(renderer, points.data(), static_cast<int>(points.size()));
}

void draw(SDL_Renderer* renderer, TileDrawer& tiles, const ledge::World& world, const Game& game) {
    const ledge::HeroView hero = game.state.hero();
    const ledge::Rect camera = cameraOn(world, hero.position);
    const std::vector<ledge::ObjectView> objects = game.state.objectsIn(camera);
    const auto drawLayer = [&](ledge::ObjectLayer layer) {
        for (const ledge::ObjectView& object : objects) {
            if (ledge::TerrainArt::layerOf(object) != layer || game.taken.contains(object.id())) continue;
            if (object.type() == ledge::ObjectType::terrain)
                tiles.draw(object, camera, static_cast<double>(game.state.tick()) / world.tickRate());
            else
                drawOutline(renderer, object, camera);
        }
    };
    SDL_SetRenderDrawColor(renderer, 24, 28, 38, 255);
    SDL_RenderClear(renderer);
    drawLayer(ledge::ObjectLayer::behind);
    drawLayer(ledge::ObjectLayer::ground);

    const SDL_FPoint corner = onScreen(hero.box.topLeft(), camera);
    const SDL_FRect body = {corner.x, corner.y, static_cast<float>(hero.box.width),
                            static_cast<float>(hero.box.height)};
    SDL_SetRenderDrawColor(renderer, 255, 255, 255, 255);
    if (hero.state != ledge::HeroState::dead) SDL_RenderFillRectF(renderer, &body);
    drawLayer(ledge::ObjectLayer::front);
    SDL_RenderPresent(renderer);
}

void play(const ledge::World& world, const std::filesystem::path& folder, const std::optional<ledge::Replay>& replay) {
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(960, 540, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0)
        throw std::runtime_error(SDL_GetError());
    SDL_RenderSetLogicalSize(renderer, static_cast<int>(world.view().x), static_cast<int>(world.view().y));

    TileDrawer tiles(renderer, folder);
    Game game{ledge::State(world)};
    double ticksOwed = 0;
    for (Uint64 before = SDL_GetTicks64(); !SDL_QuitRequested(); SDL_Delay(1)) {
        SDL_FlushEvents(SDL_KEYDOWN, SDL_LASTEVENT);  // the keyboard is polled instead
        if (SDL_GetKeyboardState(nullptr)[SDL_SCANCODE_R] != 0) game = {ledge::State(world)};

        // The simulation has a fixed tick, whatever the frame rate. After a long stall it does not try to catch up.
        const Uint64 now = SDL_GetTicks64();
        ticksOwed += std::min(static_cast<double>(now - before) / 1000, 0.25) * world.tickRate();
        before = now;
        for (; ticksOwed >= 1; --ticksOwed) game.step(replay ? replay->at(game.state.tick()) : heldButtons());

        const std::string score = "Score " + std::to_string(static_cast<long>(game.score));
        SDL_SetWindowTitle(window, (game.state.isFinished() ? "Finished! " + score : score).c_str());
        draw(renderer, tiles, world, game);
    }
    SDL_Quit();
}

/// With no spring in the level, this is the hash that `ledge run` prints.
void printLastHash(const ledge::World& world, const ledge::Replay& replay) {
    Game game{ledge::State(world)};
    while (game.state.tick() < replay.ticks() && !game.state.isFinished()) game.step(replay.at(game.state.tick()));
    std::cout << game.state.hash() << '\n';
}

}  // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const bool headless = arguments.size() == 3 && arguments[2] == "--headless";
    if (arguments.empty() || (arguments.size() > 2 && !headless)) {
        std::cerr << "Usage: embed LEVEL [REPLAY [--headless]]\n";
        return 2;
    }
    try {
        const ledge::World world = ledge::World::load(arguments[0]);
        const auto replay = arguments.size() > 1 ? std::optional(ledge::loadReplay(arguments[1])) : std::nullopt;
        if (headless)
            printLastHash(world, *replay);
        else
            play(world, std::filesystem::path(arguments[0]).parent_path(), replay);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
