#include <ledge/sprite_art.h>

#include "api/game_content.h"
#include "level/hero_sprite.h"
#include "sim/pose.h"
#include "sim/sprite_cues.h"
#include "sprites/sprite_library.h"

namespace ledge {
namespace {

/// The library keeps the sprite, and so the view's texts, alive.
std::optional<SpriteView> viewOfSprite(const LoadedSprite& sprite, const SpriteCue& cue, const Rect& box, bool flipX,
                                       bool flipY) {
    if (!sprite.animator) return std::nullopt;
    const SpriteSheet& sheet = sprite.animator->sheet();
    const PlacedFrame frame = sprite.animator->place(cue, box, flipX, flipY);
    return SpriteView{sheet.image,
                      frame.crop,
                      frame.box,
                      frame.flipX,
                      frame.flipY,
                      sheet.transparentColor,
                      sprite.animator->animationFor(cue).name,
                      sheet.fit == SpriteFit::tile && box.width > 0 ? std::optional(frame.whole.size()) : std::nullopt};
}

}  // namespace

SpriteArt::SpriteArt(const std::filesystem::path& folder) : sprites_(std::make_shared<const SpriteLibrary>(folder)) {}

SpriteArt::SpriteArt(const Game& game, std::size_t level)
    : sprites_(std::make_shared<const SpriteLibrary>(game.fileOf(level).parent_path(), game.content_->game.files())) {}

std::optional<SpriteView> SpriteArt::heroOf(const State& state) const {
    const sim::World& world = state.content_->world;
    const sim::State& now = state.content_->state;
    if (world.hero().sprite.empty()) return std::nullopt;
    return viewOfSprite(*sprites_->find(heroSpriteOf(world.settings())), sim::heroCueOf(world, now),
                        sim::heroBox(world.hero(), now.hero.feet), false, false);
}

std::optional<SpriteView> SpriteArt::objectOf(const State& state, std::string_view id) const {
    const sim::World& world = state.content_->world;
    const sim::State& now = state.content_->state;
    const sim::Body* body = world.find(id);
    if (body == nullptr || body->hasParts || body->details->look.sprite.empty()) return std::nullopt;
    const Look& look = body->details->look;
    const Rect box = rectAround(sim::poseOf(world, now, *body).apply(body->box.centre()), body->box.size());
    return viewOfSprite(*sprites_->find(look.sprite), sim::cueOf(world, now, *body), box, look.imageFlipX,
                        look.imageFlipY);
}

std::string SpriteArt::faultOf(const std::string& sprite) const { return sprites_->find(sprite)->error; }

}  // namespace ledge
