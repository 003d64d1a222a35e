#pragma once

#include <cstdint>
#include <filesystem>
#include <ledge/ledge_c.h>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// The C interface, made short to call where nothing is expected to go wrong.
namespace ledge::test {

inline void must(ledge_status status) {
    if (status != LEDGE_OK) throw std::runtime_error(ledge_last_error());
}

inline std::uint32_t sizeOf(std::string_view bytes) { return static_cast<std::uint32_t>(bytes.size()); }

/// What a function gives through its last argument.
template <typename Value, typename Function, typename... Arguments>
Value valueFrom(Function function, Arguments... arguments) {
    Value value{};
    must(function(arguments..., &value));
    return value;
}

/// What a function gives through `out, capacity, count`, asked for as a caller would: first for the count.
template <typename Element, typename Function, typename... Arguments>
std::vector<Element> listFrom(Function function, Arguments... arguments) {
    std::uint32_t count = 0;
    if (const ledge_status status = function(arguments..., nullptr, 0, &count); status != LEDGE_SHORT_BUFFER)
        must(status);
    std::vector<Element> list(count);
    must(function(arguments..., list.data(), count, &count));
    return list;
}

template <typename Function, typename... Arguments>
std::string stringFrom(Function function, Arguments... arguments) {
    const std::vector<char> bytes = listFrom<char>(function, arguments...);
    return {bytes.begin(), bytes.end()};
}

/// A handle that is freed with this.
class OwnedGame {
public:
    static OwnedGame load(const std::filesystem::path& file) {
        return OwnedGame(valueFrom<ledge_game>(ledge_game_load, file.c_str()));
    }
    static OwnedGame parse(std::string_view text) {
        return OwnedGame(valueFrom<ledge_game>(ledge_game_parse, text.data(), sizeOf(text), "level.json"));
    }

    OwnedGame(const OwnedGame& other) : handle_(valueFrom<ledge_game>(ledge_game_copy, other.handle_)) {}
    OwnedGame& operator=(const OwnedGame&) = delete;
    ~OwnedGame() { ledge_game_free(handle_); }

    operator ledge_game() const { return handle_; }
    ledge_game handle() const { return handle_; }

    void hold(int ticks, std::uint32_t buttons = 0) const {
        for (; ticks > 0; --ticks) must(ledge_game_step(handle_, buttons));
    }
    void swapIn(std::string_view level) const { must(ledge_game_swap_level(handle_, 0, level.data(), sizeOf(level))); }

    std::string hash() const { return stringFrom(ledge_game_hash, handle_); }
    std::string save() const { return stringFrom(ledge_game_save, handle_); }
    std::vector<ledge_pose> poses(double share = 1) const {
        return listFrom<ledge_pose>(ledge_game_poses, handle_, share);
    }
    std::string spell(ledge_text text) const {
        const char* utf8 = nullptr;
        std::uint32_t size = 0;
        must(ledge_game_text(handle_, text, &utf8, &size));
        return {utf8, size};
    }

private:
    explicit OwnedGame(ledge_game handle) : handle_(handle) {}

    ledge_game handle_;
};

}  // namespace ledge::test
