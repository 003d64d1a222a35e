// A small game on Ledge's core, SDL2 and libpng. Ledge plays a level, a project or a bundle and lists what to draw. The
// game gives markers a meaning: one with a "worth" property is a coin, and one with "spring" throws the hero up.
//
//     embed GAME                      play it with the arrows, Space and X; R starts again
//     embed GAME REPLAY               watch a replay
//     embed GAME REPLAY --headless    play it with no window, and print the last hash

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <algorithm>
#include <iostream>
#include <ledge/ledge.h>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "item_drawer.h"

namespace {

/// A value, like the game in it, so starting again is an assignment.
struct Run {
    ledge::Game game;
    std::set<std::string_view> taken = {};
    double score = 0;

    void step(ledge::Buttons buttons) {
        game.step(buttons);
        if (game.state().tick() == 0) taken.clear();  // it has arrived in another level
        for (const ledge::Event& event : game.events())
            if (event.type == ledge::EventType::entered) touch(*game.state().find(event.object));
    }

    void touch(const ledge::ObjectView& marker) {
        if (const auto worth = marker.numberProperty("worth"); worth && taken.insert(marker.id()).second)
            score += *worth;
        if (const auto speed = marker.numberProperty("spring")) game.state().launch({0, -*speed});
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

/// The largest area in the middle of the window that has the shape of the level's view. Returns its scale.
double fitViewport(SDL_Renderer* renderer, ledge::Vec2 view) {
    SDL_Point window;
    SDL_GetRendererOutputSize(renderer, &window.x, &window.y);
    const double scale = std::min(std::max(window.x, 1) / view.x, std::max(window.y, 1) / view.y);
    const SDL_Point size = {static_cast<int>(view.x * scale), static_cast<int>(view.y * scale)};
    const SDL_Rect viewport = {(window.x - size.x) / 2, (window.y - size.y) / 2, size.x, size.y};
    SDL_RenderSetViewport(renderer, &viewport);
    return scale;
}

void play(const ledge::Game& start, const std::optional<ledge::Replay>& replay) {
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(960, 540, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0)
        throw std::runtime_error(SDL_GetError());

    ledge::FrameList frames(start);
    const ItemDrawer drawer(renderer, frames, frames.images(start));
    ledge::FollowCamera camera;
    Run run{start};
    double ticksOwed = 0;
    for (Uint64 before = SDL_GetTicks64(); !SDL_QuitRequested(); SDL_Delay(1)) {
        SDL_FlushEvents(SDL_KEYDOWN, SDL_LASTEVENT);  // the keyboard is polled instead
        if (SDL_GetKeyboardState(nullptr)[SDL_SCANCODE_R] != 0) run = {start};

        // The simulation has a fixed tick, whatever the frame rate. After a long stall it does not try to catch up.
        const Uint64 now = SDL_GetTicks64();
        ticksOwed += std::min(static_cast<double>(now - before) / 1000, 0.25) * run.game.world().tickRate();
        before = now;
        for (; ticksOwed >= 1; --ticksOwed) run.step(replay ? replay->at(run.game.tick()) : heldButtons());

        const std::string score = "Score " + std::to_string(static_cast<long>(run.score));
        SDL_SetWindowTitle(window, (run.game.isFinished() ? "Finished! " + score : score).c_str());

        const double scale = fitViewport(renderer, run.game.world().view());
        const ledge::FrameView view{camera.follow(run.game, ticksOwed, scale), ticksOwed, scale};
        SDL_RenderClear(renderer);
        // SDL has no fonts, so captions are left out.
        for (const ledge::DrawItem& item : frames.draw(run.game, view))
            if (!run.taken.contains(item.object) && item.subject != ledge::DrawSubject::caption)
                drawer.draw(item, view);
        SDL_RenderPresent(renderer);
    }
    SDL_Quit();
}

/// With no spring in the level, this is the hash that `ledge run` prints.
void printLastHash(const ledge::Game& start, const ledge::Replay& replay) {
    Run run{start};
    while (run.game.tick() < replay.ticks() && !run.game.isFinished()) run.step(replay.at(run.game.tick()));
    std::cout << run.game.hash() << '\n';
}

}  // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const bool headless = arguments.size() == 3 && arguments[2] == "--headless";
    if (arguments.empty() || (arguments.size() > 2 && !headless)) {
        std::cerr << "Usage: embed GAME [REPLAY [--headless]]\n";
        return 2;
    }
    try {
        const ledge::Game game = ledge::Game::load(arguments[0]);
        const auto replay = arguments.size() > 1 ? std::optional(ledge::loadReplay(arguments[1])) : std::nullopt;
        if (headless)
            printLastHash(game, *replay);
        else
            play(game, replay);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
