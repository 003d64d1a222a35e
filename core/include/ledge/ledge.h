#pragma once

/// \file
/// All that a game needs to play a Ledge level:
///
///     const ledge::World world = ledge::World::load("level.json");
///     ledge::State state(world);
///     state.step({.right = true});  // world.tickRate() times a second
///     draw(state.hero(), state.objectsIn(camera));
///
/// `ledge::Game` does the same for a project of several levels.
///
/// Units are pixels, seconds and degrees. y points down, and a positive angle turns clockwise on screen.

#include <ledge/error.h>
#include <ledge/frame_list.h>
#include <ledge/game.h>
#include <ledge/pose_list.h>
#include <ledge/replay.h>
#include <ledge/sprite_art.h>
#include <ledge/state.h>
#include <ledge/terrain_art.h>
#include <ledge/world.h>
