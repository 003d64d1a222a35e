using System;

namespace Ledge
{
    /// <summary>Why a call failed.</summary>
    public enum Status { Ok, BadArgument, BadHandle, ShortBuffer, BadFile, NotFound, OutOfMemory, Failed }

    /// <summary>What the player holds during one tick.</summary>
    [Flags]
    public enum Buttons : uint { None = 0, Left = 1, Right = 2, Down = 4, Jump = 8, Dash = 16, Up = 32 }

    /// <summary>What the hero is doing. A still rider is idle.</summary>
    public enum HeroState
    {
        Idle, RunningLeft, RunningRight, Jumping, Falling, WallSliding, Dashing, Dead, Climbing, Swimming,
    }

    public enum ObjectType
    {
        Solid, Hazard, Goal, Checkpoint, Marker, SwitchZone, Prop, Platform, Pickup, Enemy, Ladder, Region, Portal,
        Terrain, Prefab,
    }

    public enum EventType
    {
        Jumped, Bounced, Landed, Checkpoint, Switched, Entered, Respawned, Finished, Died, Collected, Stomped,
        Teleported, Unlocked, Broke,
    }

    public enum DeathCause { None, Hazard, Crushed, Fell, Enemy }

    public enum DrawKind { Picture, Shape, Text }

    /// <summary>What an item shows, so that a game can leave it out and draw its own in that place.</summary>
    public enum DrawSubject { Background, ArtLayer, Object, Hero, Rigging, Caption }
}
