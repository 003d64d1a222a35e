#include <ledge/error.h>
#include <ledge/game.h>
#include <stdexcept>
#include <utility>

#include "api/game_content.h"
#include "fields/unicode.h"
#include "level/level_file.h"
#include "level/prefabs/prefab_library.h"
#include "sim/game_trace.h"
#include "sim/saved_state.h"
#include "sim/trace.h"
#include "sim/used_buttons.h"

namespace ledge {
namespace {

void requireLevel(const Game& game, std::size_t level) {
    if (level >= game.levels().size()) throw std::out_of_range("The game has no level " + std::to_string(level));
}

}  // namespace

Game::Game(std::unique_ptr<Content> content) : content_(std::move(content)) {}

Game Game::load(const std::filesystem::path& file) {
    return Game(std::make_unique<Content>(sim::loadGame(file), std::make_shared<const std::filesystem::path>(file)));
}

Game Game::parse(std::string_view bytes, const std::string& name) {
    return Game(std::make_unique<Content>(sim::parseGameInMemory(bytes, name)));
}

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
Buttons Game::usedButtons() const { return sim::buttonsUsedIn(content_->game); }

void Game::step(Buttons buttons) {
    State::Content& play = content_->play();
    const bool arrives = nextLevel().has_value();
    play.before = play.state;
    sim::step(content_->game, content_->visit, play.state, buttons);
    if (arrives) play.settleIn(content_->game.world(level()));
}

void Game::restart() { *content_ = Content(content_->game, content_->loadedFrom); }

std::size_t Game::level() const { return content_->visit.level; }
World Game::world() const { return content_->worldOf(level()); }

World Game::worldOf(std::size_t level) const {
    requireLevel(*this, level);
    return content_->worldOf(level);
}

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
    requireLevel(*this, level);
    content_->swapIn(content_->game.withLevel(level, *edited.compiled_));
}

void Game::swapLevelText(std::size_t level, std::string_view text) {
    requireLevel(*this, level);
    const sim::Game& game = content_->game;
    const Level edited = parseLevel(toUtf8(std::string(text)), fileOf(level), PrefabLibrary(game.files()));
    content_->swapIn(game.withLevel(level, sim::World(edited)));
}

void Game::reload() {
    if (!content_->loadedFrom) throw Error("The game was parsed from memory, so it has no file to reload");
    content_->swapIn(sim::loadGame(*content_->loadedFrom));
}

}  // namespace ledge
