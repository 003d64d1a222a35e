#include <ledge/frame_list.h>
#include <optional>
#include <utility>

#include "api/game_content.h"
#include "api/state_content.h"
#include "frame/camera.h"
#include "frame/flat/flattener.h"
#include "frame/flat/image_uses.h"

namespace ledge {
namespace {

constexpr std::size_t mostShownCounters = 8;

/// Assigns in place, so that it allocates nothing from one frame to the next.
const Frame& keepFrame(std::optional<Frame>& kept, const sim::World& world, const sim::State& before,
                       const sim::State& after, double share) {
    if (!kept) return kept.emplace(Frame{world, before, after, share});
    kept->world = world;
    kept->before = before;
    kept->after = after;
    kept->share = share;
    return *kept;
}

}  // namespace

struct FrameList::Content {
    struct Level {
        Level(GameArt& game, std::size_t index, const std::filesystem::path& folder) : art(game, index, folder) {}

        LevelArt art;
        std::vector<CarriedCounter> carried;
    };

    /// Forgets what it has read if the game was swapped or reloaded, since that may have changed too.
    void follow(const sim::Game& latest) {
        if (game && &game->levels() == &latest.levels()) return;
        if (!game || !art->hasAtlas() || game->files() != latest.files())
            art = std::make_unique<GameArt>(latest.files(), latest.file().parent_path());
        game = latest;
        levels.clear();
        levels.resize(latest.levels().size());
    }

    Level& level(std::size_t index) {
        if (!levels[index]) {
            levels[index] = std::make_unique<Level>(*art, index, game->levels().fileOf(index).parent_path());
            levels[index]->carried = countersCarriedInto(*game, index);
        }
        return *levels[index];
    }

    Level& levelOf(const Game& played) {
        follow(played.content_->game);
        return level(played.level());
    }

    /// A state that is of none of the levels is taken to be of the first.
    Level& levelOf(const State& state) {
        for (std::size_t index = 1; index < levels.size(); ++index)
            if (&game->world(index).settings() == &state.content_->world.settings()) return level(index);
        return level(0);
    }

    const Frame& frameOf(const State& state, double share) {
        const State::Content& play = *state.content_;
        return keepFrame(frame, play.world, play.before, play.state, share);
    }

    std::vector<CounterView> counters(const State& state, Level& shownIn) {
        const Frame& now = frameOf(state, 1);
        shownCounters = countersToShow(now, mostShownCounters, shownIn.carried);
        std::vector<CounterView> views;
        views.reserve(shownCounters.size());
        for (const ShownCounter& counter : shownCounters)
            views.push_back({counter.name, counter.value, flattener.iconOf(now, *counter.pickup, shownIn.art)});
        return views;
    }

    static void loadImages(const sim::World& world, Level& shownIn) {
        forEachImageUse(world, shownIn.carried, shownIn.art.materials(), shownIn.art,
                        [&](const ImageUse& use) { shownIn.art.image(use.image, use.transparentColor); });
    }

    std::optional<sim::Game> game;  // none for a list that was made for a folder
    std::unique_ptr<GameArt> art;
    std::vector<std::unique_ptr<Level>> levels;  // each is made when it is first needed
    Flattener flattener;
    // These hold the texts of what was last listed.
    std::optional<Frame> frame;
    std::vector<ShownCounter> shownCounters;
};

FrameList::FrameList(const Game& game) : content_(std::make_unique<Content>()) {
    content_->follow(game.content_->game);
}

FrameList::FrameList(const std::filesystem::path& folder) : content_(std::make_unique<Content>()) {
    content_->art = std::make_unique<GameArt>(diskFiles(), folder);
    content_->levels.push_back(std::make_unique<Content::Level>(*content_->art, 0, folder));
}

FrameList::FrameList(FrameList&& other) noexcept = default;
FrameList& FrameList::operator=(FrameList&& other) noexcept = default;
FrameList::~FrameList() = default;

std::span<const DrawItem> FrameList::draw(const Game& game, const FrameView& view) {
    return content_->flattener.flatten(content_->frameOf(game.state(), view.share), view, content_->levelOf(game).art);
}

std::span<const DrawItem> FrameList::draw(const State& state, const FrameView& view) {
    return content_->flattener.flatten(content_->frameOf(state, view.share), view, content_->levelOf(state).art);
}

std::vector<CounterView> FrameList::counters(const Game& game) {
    return content_->counters(game.state(), content_->levelOf(game));
}

std::vector<CounterView> FrameList::counters(const State& state) {
    return content_->counters(state, content_->levelOf(state));
}

std::vector<std::string> FrameList::images(const Game& game) {
    const sim::Game& compiled = game.content_->game;
    content_->follow(compiled);
    for (std::size_t index = 0; index < compiled.levels().size(); ++index)
        Content::loadImages(compiled.world(index), content_->level(index));
    return content_->art->pages();
}

std::vector<std::string> FrameList::images(const State& state) {
    Content::loadImages(state.content_->world, content_->levelOf(state));
    return content_->art->pages();
}

std::string FrameList::readImage(std::string_view image) const { return content_->art->read(image); }

struct FollowCamera::Content {
    Camera camera;
    std::optional<Frame> frame;
};

FollowCamera::FollowCamera() : content_(std::make_unique<Content>()) {}
FollowCamera::FollowCamera(const FollowCamera& other) : content_(std::make_unique<Content>(*other.content_)) {}
FollowCamera::~FollowCamera() = default;

FollowCamera& FollowCamera::operator=(const FollowCamera& other) {
    if (this != &other) *content_ = *other.content_;
    return *this;
}

Rect FollowCamera::follow(const Game& game, double share, double scale) { return follow(game.state(), share, scale); }

Rect FollowCamera::follow(const State& state, double share, double scale) {
    requireSaneView({.share = share, .scale = scale});
    const State::Content& play = *state.content_;
    return content_->camera.follow(keepFrame(content_->frame, play.world, play.before, play.state, share),
                                   scale > 0 ? scale : mostViewScale);
}

}  // namespace ledge
