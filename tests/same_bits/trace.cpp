// Plays games through the C interface, and prints a line for each tick: the game's name, the tick, the state's hash,
// and checksums of the poses and of the saved state. trace.mjs does the same in Node.
//
// Each line of its input is a name, a game's path and the path of a replay, with tabs between them. Unlike arguments,
// these stay UTF-8 on Windows.
#include <array>
#include <cstdint>
#include <iostream>
#include <ledge/ledge_c.h>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

void check(ledge_status status) {
    if (status != LEDGE_OK) throw std::runtime_error(ledge_last_error());
}

/// `call` takes a buffer, its capacity, and where to put the count.
template <typename Item, typename Call>
std::vector<Item> listOf(const Call& call) {
    std::uint32_t count = 0;
    if (const ledge_status status = call(nullptr, 0, &count); status != LEDGE_SHORT_BUFFER) check(status);
    std::vector<Item> items(count);
    check(call(items.data(), count, &count));
    return items;
}

/// FNV-1a.
std::uint32_t checksumOf(std::span<const std::byte> bytes) {
    std::uint32_t sum = 0x811c'9dc5;
    for (const std::byte byte : bytes) sum = (sum ^ std::to_integer<std::uint32_t>(byte)) * 0x0100'0193;
    return sum;
}

void printTick(const std::string& name, std::int64_t tick, ledge_game game) {
    const auto hash = listOf<char>([&](auto... list) { return ledge_game_hash(game, list...); });
    const auto saved = listOf<std::byte>([&](auto... list) { return ledge_game_save(game, list...); });
    std::vector<std::array<double, 4>> poses;
    for (const ledge_pose& pose : listOf<ledge_pose>([&](auto... list) { return ledge_game_poses(game, 1, list...); }))
        poses.push_back({pose.position.x, pose.position.y, pose.angle, pose.present != 0 ? 1.0 : 0.0});
    std::cout << name << ' ' << tick << ' ' << std::string(hash.begin(), hash.end()) << ' '
              << checksumOf(std::as_bytes(std::span(poses))) << ' ' << checksumOf(saved) << '\n';
}

void trace(const std::string& name, const std::string& gameFile, const std::string& replayFile) {
    ledge_game game = 0;
    check(ledge_game_load(gameFile.c_str(), &game));
    ledge_replay replay = 0;
    check(ledge_replay_load(replayFile.c_str(), &replay));
    std::int64_t ticks = 0;
    check(ledge_replay_ticks(replay, &ticks));

    printTick(name, 0, game);
    for (std::int64_t tick = 0; tick < ticks; ++tick) {
        std::uint32_t buttons = 0;
        check(ledge_replay_at(replay, tick, &buttons));
        check(ledge_game_step(game, buttons));
        printTick(name, tick + 1, game);
    }
    check(ledge_replay_free(replay));
    check(ledge_game_free(game));
}

}  // namespace

int main() {
    std::ios::sync_with_stdio(false);
    std::string name;
    std::string game;
    std::string replay;
    try {
        while (std::getline(std::cin, name, '\t') && std::getline(std::cin, game, '\t') &&
               std::getline(std::cin, replay))
            trace(name, game, replay);
    } catch (const std::exception& error) {
        std::cerr << name << ": " << error.what() << '\n';
        return 1;
    }
}
