#include <ledge/game.h>
#include <stdexcept>
#include <utility>

#include "api/state_content.h"
#include "sim/game_trace.h"
#include "sim/saved_state.h"
#include "sim/trace.h"

namespace ledge {

struct Game::Content {
    explicit Content(sim::Game loaded) : game(std::move(loaded)), level(world()) {}

    World world() const { return World(std::make_shared<const sim::World>(game.world(visit.level))); }
    State::Content& play() const { return *level.content_; }

    void swapIn(sim::Game edited) {
        sim::adapt(game, edited, visit, play().state);
        game = std::move(edited);
        play().settleIn(game.world(visit.level));
    }

    sim::Game game;
    sim::Visit visit;
    State level;
};

Game::Game(std::unique_ptr<Content> content) : content_(std::move(content)) {}
Game Game::load(const std::filesystem::path& file) { return Game(std::make_unique<Content>(sim::loadGame(file))); }

Game::Game(const Game& other) : content_(std::make_unique<Content>(*other.content_)) {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

Game& Game::operator=(const Game& other) {
    if (!content_) return *this = Game(other);
    *content_ = *other.content_;  // in place, so that rolling back every frame allocates nothing
    return *this;
}

std::string_view Game::name() const { return content_->game.project().name; }
const std::vector<std::string>& Game::levels() const { return content_->game.project().levels; }
const std::filesystem::path& Game::fileOf(std::size_t level) const { return content_->game.levels().fileOf(level); }

void Game::step(Buttons buttons) {
    State::Content& play = content_->play();
    const bool arrives = nextLevel().has_value();
    play.before = play.state;
    sim::step(content_->game, content_->visit, play.state, buttons);
    if (arrives) play.settleIn(content_->game.world(level()));
}

void Game::restart() { *content_ = Content(content_->game); }

std::size_t Game::level() const { return content_->visit.level; }
World Game::world() const { return content_->world(); }

std::optional<std::size_t> Game::nextLevel() const {
    const auto entrance = sim::entranceAhead(content_->game, content_->visit, content_->play().state);
    return entrance ? std::optional(entrance->level) : std::nullopt;
}

const State& Game::state() const { return content_->level; }
State& Game::state() { return content_->level; }

std::int64_t Game::tick() const { return content_->visit.firstTick + state().tick(); }
double Game::seconds() const {
    return content_->visit.secondsBefore + content_->play().world.secondsAt(state().tick());
}
int Game::deaths() const { return state().deaths(); }
bool Game::isFinished() const { return state().isFinished() && !nextLevel(); }

std::vector<Event> Game::events() const {
    std::vector<Event> events = state().events();
    if (!isFinished()) std::erase_if(events, [](const Event& event) { return event.type == EventType::finished; });
    return events;
}

std::string Game::hash() const {
    return sim::hashText(sim::hashOf(content_->game, content_->visit, content_->play().state));
}

std::vector<std::byte> Game::save() const {
    const State::Content& play = content_->play();
    return sim::saveState(content_->game, {content_->visit, {play.before, play.state}});
}

void Game::restore(std::span<const std::byte> bytes) {
    const sim::LastGameStep last = sim::restoreState(content_->game, bytes);
    content_->play() = {content_->game.world(last.visit.level), last.step.after, last.step.before};
    content_->visit = last.visit;
}

void Game::swapLevel(std::size_t level, const World& edited) {
    if (level >= levels().size()) throw std::out_of_range("The game has no level " + std::to_string(level));
    content_->swapIn(content_->game.withLevel(level, *edited.compiled_));
}

void Game::reload() { content_->swapIn(sim::loadGame(content_->game.file())); }

}  // namespace ledge
