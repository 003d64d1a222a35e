// The structs of ledge_c.h. All are blittable, so no runtime copies or marshals them.
using System;
using System.Runtime.InteropServices;

namespace Ledge
{
    [Flags]
    internal enum ObjectFlags : uint { Present = 1, Surface = 2, Deadly = 4, FacesRight = 8 }

    [Flags]
    internal enum DrawFlags : uint { FlipX = 1, FlipY = 2, Smooth = 4, FlipDiagonal = 8 }

    [StructLayout(LayoutKind.Sequential)]
    internal struct RawLevel
    {
        public Rect Bounds;
        public Vec2 View;
        public uint Name, Path;
        public int TickRate;
        public uint Index;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct RawProgress
    {
        public long Tick, LevelTick;
        public double Seconds;
        public uint Name, Level, LevelCount;
        public int NextLevel, Deaths, Finished, LevelFinished, UpHasUse;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct RawHero
    {
        public Vec2 Position, Velocity;
        public Rect Box;
        public HeroState State;
        public int FacesRight;
        public uint On, Reserved;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct RawEvent
    {
        public EventType Type;
        public DeathCause Cause;
        public uint Object;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct RawObject
    {
        public Vec2 Position, Velocity;
        public Rect Box;
        public double Angle, Spin;
        public uint Id;
        public ObjectType Type;
        public ObjectFlags Flags;
        public uint Reserved;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct RawPose
    {
        public Vec2 Position;
        public double Angle;
        public uint Id, Present;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct RawRayHit
    {
        public RawObject Object;
        public Vec2 Point, Normal;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct RawDrawItem
    {
        public Rect Box, Crop;
        public Quad Corners;
        public double Angle, TextSize;
        public DrawKind Kind;
        public DrawSubject Subject;
        public uint Object, Image, Text;
        public Color Color;
        public DrawFlags Flags;
        public uint Reserved;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct RawCounter
    {
        public RawDrawItem Icon;
        public long Value;
        public uint Name, Reserved;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct RawTile
    {
        public Rect Box, Crop;
        public uint Image, TransparentColor;
        public DrawFlags Flags;
        public uint Reserved;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct RawSprite
    {
        public Rect Box, Crop;
        public Vec2 Repeat;
        public uint Image, TransparentColor, Animation;
        public DrawFlags Flags;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct RawHold
    {
        public long Until;
        public Buttons Buttons;
        public uint Reserved;
    }
}
