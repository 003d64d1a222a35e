#include "c/handles.h"

#include <cstdint>
#include <limits>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

namespace ledge::c {
namespace {

constexpr std::string_view gameKind = "game";
constexpr std::string_view replayKind = "replay";

/// Both kinds are numbered together, so that a handle of one kind is never also one of the other.
class HandleTable {
public:
    std::uint32_t add(std::string_view kind, std::shared_ptr<void> object) {
        const std::lock_guard lock(mutex_);
        if (last_ == std::numeric_limits<std::uint32_t>::max())
            throw Refusal(LEDGE_OUT_OF_MEMORY, "Every handle has been given out");
        entries_[++last_] = {kind, std::move(object)};
        return last_;
    }

    std::shared_ptr<void> find(std::string_view kind, std::uint32_t handle) {
        const std::lock_guard lock(mutex_);
        return entryOf(kind, handle).object;
    }

    /// Returns the object, so that other threads need not wait while it is destroyed.
    std::shared_ptr<void> take(std::string_view kind, std::uint32_t handle) {
        const std::lock_guard lock(mutex_);
        std::shared_ptr<void> object = std::move(entryOf(kind, handle).object);
        entries_.erase(handle);
        return object;
    }

private:
    struct Entry {
        std::string_view kind;
        std::shared_ptr<void> object;
    };

    Entry& entryOf(std::string_view kind, std::uint32_t handle) {
        const auto found = entries_.find(handle);
        if (found != entries_.end() && found->second.kind == kind) return found->second;
        const std::string cause = found != entries_.end()          ? "it is a " + std::string(found->second.kind)
                                  : handle != 0 && handle <= last_ ? "it has been freed"
                                                                   : "it was never given out";
        throw Refusal(LEDGE_BAD_HANDLE,
                      "Handle " + std::to_string(handle) + " is not a " + std::string(kind) + ": " + cause);
    }

    std::mutex mutex_;
    std::unordered_map<std::uint32_t, Entry> entries_;
    std::uint32_t last_ = 0;
};

// One of the core's two globals; the last error is the other. Only a table can tell a freed or made-up handle from a
// good one. It is never destroyed, since a garbage collector may free a handle while the process exits.
HandleTable& handleTable() {
    static HandleTable& table = *new HandleTable;
    return table;
}

}  // namespace

ledge_game addGame(std::shared_ptr<OpenGame> game) { return handleTable().add(gameKind, std::move(game)); }

std::shared_ptr<OpenGame> gameOf(ledge_game handle) {
    return std::static_pointer_cast<OpenGame>(handleTable().find(gameKind, handle));
}

void removeGame(ledge_game handle) { handleTable().take(gameKind, handle); }

ledge_replay addReplay(Replay replay) {
    return handleTable().add(replayKind, std::make_shared<Replay>(std::move(replay)));
}

std::shared_ptr<Replay> replayOf(ledge_replay handle) {
    return std::static_pointer_cast<Replay>(handleTable().find(replayKind, handle));
}

void removeReplay(ledge_replay handle) { handleTable().take(replayKind, handle); }

}  // namespace ledge::c
