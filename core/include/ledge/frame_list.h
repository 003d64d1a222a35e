#pragma once

#include <filesystem>
#include <ledge/draw_item.h>
#include <ledge/game.h>
#include <ledge/state.h>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

/// Lists all that is to be drawn for a camera, as pictures, shapes and text:
///
///     ledge::FrameList frames(game);
///     for (const ledge::DrawItem& item : frames.draw(game, {camera.follow(game, share, scale), share, scale}))
///         draw(item);
///
/// It keeps its buffer and what it has read, so make one for a game and use it on one thread at a time. One that was
/// moved from may only be assigned to.
class FrameList {
public:
    /// For that game and its copies. It follows their swaps and reloads.
    explicit FrameList(const Game& game);
    /// For the states of a lone level. `folder` is the one that the level's file is in.
    explicit FrameList(const std::filesystem::path& folder);

    FrameList(FrameList&& other) noexcept;
    FrameList& operator=(FrameList&& other) noexcept;
    ~FrameList();

    /// Back to front. The items and their texts are valid until the next `draw`, or until the list is given another
    /// level or an edited game. Throws an `Error` for a view that is out of range, or holds too much to list.
    std::span<const DrawItem> draw(const Game& game, const FrameView& view);
    std::span<const DrawItem> draw(const State& state, const FrameView& view);

    /// Those that `ledge-play` shows. Their texts are valid likewise, until the next `counters`.
    std::vector<CounterView> counters(const Game& game);
    std::vector<CounterView> counters(const State& state);

    /// Every image that a frame of any of its levels may name, for loading them ahead.
    std::vector<std::string> images(const Game& game);
    std::vector<std::string> images(const State& state);

    /// The bytes of an image's file, which for a bundle is always a PNG. Throws an `Error` if there is no such image.
    std::string readImage(std::string_view image) const;

private:
    struct Content;
    std::unique_ptr<Content> content_;
};

/// The camera of `ledge-play`: it follows the hero softly, and stays within the level's bounds. It is a value.
class FollowCamera {
public:
    FollowCamera();
    FollowCamera(const FollowCamera& other);
    FollowCamera& operator=(const FollowCamera& other);
    ~FollowCamera();

    /// What to show, once for each frame. `share` and `scale` are those of the `FrameView`.
    Rect follow(const Game& game, double share, double scale);
    Rect follow(const State& state, double share, double scale);

private:
    struct Content;
    std::unique_ptr<Content> content_;
};

}  // namespace ledge
