#include "frame/hero_look.h"

#include <cmath>

#include "frame/colors.h"
#include "frame/figures.h"
#include "frame/pictures.h"
#include "frame/scene.h"
#include "frame/whole_pixels.h"
#include "level/hero_sprite.h"
#include "sim/pose.h"
#include "sim/sprite_cues.h"

namespace ledge {
namespace {

/// How far from its home the hero's support or ladder is.
Vec2 offsetOfSupport(const Frame& frame) {
    const sim::Body* support = frame.after.hero.isInAir() ? nullptr : frame.world.find(frame.after.hero.on);
    return support ? sim::poseBetween(frame.world, frame.before, frame.after, *support, frame.share).offset : Vec2{};
}

/// A run to the left is one to the right, facing the other way.
HeroState stanceFor(HeroState state) { return state == HeroState::runningLeft ? HeroState::runningRight : state; }

int phaseOfHero(const Frame& frame) {
    constexpr double strideRate = 22;  // radians/s
    constexpr double strokeRate = 9;   // radians/s
    constexpr double climbRate = 0.2;  // radians/px
    const double seconds = secondsOf(frame);
    switch (stanceFor(frame.after.hero.state)) {
        case HeroState::idle:
            return std::fmod(seconds, 3.2) > 3.08 ? 1 : 0;
        case HeroState::runningRight:
            return phaseAt(seconds * strideRate);
        case HeroState::swimming:
            return phaseAt(seconds * strokeRate);
        case HeroState::climbing: {
            // Its limbs follow its place on the ladder, so they stop when it does.
            const Vec2 onLadder = sim::feetBetween(frame.before, frame.after, frame.share) - offsetOfSupport(frame);
            return phaseAt((onLadder.x + onLadder.y) * climbRate);
        }
        default:
            return 0;
    }
}

int lastPhaseOfHero(HeroState stance) {
    const bool cycles =
        stance == HeroState::runningRight || stance == HeroState::swimming || stance == HeroState::climbing;
    return cycles ? FigureItem::phases - 1 : stance == HeroState::idle ? 1 : 0;
}

/// Its feet are at the origin.
FigureItem heroFigure(const HeroSettings& settings, HeroState stance, int facing, int phase) {
    const Color color = stance == HeroState::dashing ? colors::mixed(colors::hero, colors::accent, 0.6)
                        : stance == HeroState::dead  ? colors::mixed(colors::hero, colors::danger, 0.6)
                                                     : colors::hero;
    return {.hero = stance, .box = sim::heroBox(settings, {}), .color = color, .facing = facing, .phase = phase};
}

void listHeroAt(const LevelSettings& settings, Vec2 feet, const SpriteCue& cue, const FigureItem& figure,
                SceneFiles& files, SceneVisitor visit) {
    const std::shared_ptr<const LoadedSprite> sprite =
        settings.hero.sprite.empty() ? nullptr : files.spriteFile(heroSpriteOf(settings));
    SceneItem item{figure, DrawSubject::hero, nullptr, {{}, feet}};
    if (sprite && sprite->animator) item.content = spritePicture(*sprite->animator, cue, figure.box);
    visit(item);
}

}  // namespace

Vec2 drawnFeet(const Frame& frame, double scale) {
    const Vec2 feet = sim::feetBetween(frame.before, frame.after, frame.share);
    const Vec2 carried = offsetOfSupport(frame);
    return snapped(carried, scale) + snapped(feet - carried, scale);
}

void listHero(const Frame& frame, const SceneView& view, SceneFiles& files, SceneVisitor visit) {
    const Vec2 feet =
        view.snaps ? drawnFeet(frame, view.scale) : sim::feetBetween(frame.before, frame.after, frame.share);
    const SpriteCue cue = sim::heroCueOf(frame.world, frame.after);
    const FigureItem figure =
        heroFigure(frame.world.hero(), stanceFor(frame.after.hero.state), cue.facing, phaseOfHero(frame));
    listHeroAt(frame.world.settings(), feet, cue, figure, files, visit);
}

void listHero(const LevelSettings& settings, Vec2 feet, SceneFiles& files, SceneVisitor visit) {
    listHeroAt(settings, feet, {}, heroFigure(settings.hero, HeroState::idle, 1, 0), files, visit);
}

void forEachFigureOf(const HeroSettings& hero, FunctionRef<void(const FigureItem&)> visit) {
    for (const HeroState stance :
         {HeroState::idle, HeroState::runningRight, HeroState::jumping, HeroState::falling, HeroState::wallSliding,
          HeroState::dashing, HeroState::dead, HeroState::climbing, HeroState::swimming})
        for (const int facing : {1, -1})
            for (int phase = 0; phase <= lastPhaseOfHero(stance); ++phase)
                visit(heroFigure(hero, stance, facing, phase));
}

}  // namespace ledge
