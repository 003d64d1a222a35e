// native_tick LEVEL REPLAY ROUNDS: plays the replay that often, and prints the CPU seconds of it and the last hash.
#include <ctime>
#include <iostream>
#include <ledge/ledge.h>
#include <span>
#include <string>
#include <vector>

int main(int count, char** values) {
    const std::span arguments(values, count);
    if (arguments.size() != 4) return 2;
    const ledge::Game start = ledge::Game::load(arguments[1]);
    const ledge::Replay replay = ledge::loadReplay(arguments[2]);
    std::vector<ledge::Buttons> held(replay.ticks());
    for (std::int64_t tick = 0; tick < replay.ticks(); ++tick) held[tick] = replay.at(tick);

    ledge::Game game = start;
    const std::clock_t began = std::clock();
    for (int round = std::stoi(arguments[3]); round > 0; --round) {
        game = start;
        for (const ledge::Buttons buttons : held) game.step(buttons);
    }
    std::cout << static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC << ' ' << game.hash() << '\n';
}
