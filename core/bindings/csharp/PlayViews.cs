#nullable enable

namespace Ledge
{
    public readonly struct Level
    {
        internal Level(in RawLevel raw, Texts texts)
        {
            Bounds = raw.Bounds;
            View = raw.View;
            Name = texts[raw.Name];
            Path = texts[raw.Path];
            TickRate = raw.TickRate;
            Index = (int)raw.Index;
        }

        public Rect Bounds { get; }
        /// <summary>The width and height that the camera shows.</summary>
        public Vec2 View { get; }
        public string Name { get; }
        /// <summary>As the project lists it.</summary>
        public string Path { get; }
        /// <summary>How many times a second to step.</summary>
        public int TickRate { get; }
        /// <summary>Its place in the project, from 0.</summary>
        public int Index { get; }
    }

    /// <summary>How far the whole game has come.</summary>
    public readonly struct Progress
    {
        internal Progress(in RawProgress raw, Texts texts)
        {
            Tick = raw.Tick;
            LevelTick = raw.LevelTick;
            Seconds = raw.Seconds;
            Name = texts[raw.Name];
            Level = (int)raw.Level;
            LevelCount = (int)raw.LevelCount;
            NextLevel = raw.NextLevel >= 0 ? raw.NextLevel : null;
            Deaths = raw.Deaths;
            IsFinished = raw.Finished != 0;
            IsLevelFinished = raw.LevelFinished != 0;
            UpHasUse = raw.UpHasUse != 0;
        }

        public long Tick { get; }
        /// <summary>Since the hero came into this level.</summary>
        public long LevelTick { get; }
        public double Seconds { get; }
        /// <summary>The project's.</summary>
        public string Name { get; }
        public int Level { get; }
        public int LevelCount { get; }
        /// <summary>Where the next step arrives, if the last one reached a goal that leads on.</summary>
        public int? NextLevel { get; }
        public int Deaths { get; }
        public bool IsFinished { get; }
        public bool IsLevelFinished { get; }
        /// <summary>Up would now climb or open a door, so elsewhere its key may jump.</summary>
        public bool UpHasUse { get; }
    }

    public readonly struct Hero
    {
        internal Hero(in RawHero raw, Texts texts)
        {
            Position = raw.Position;
            Velocity = raw.Velocity;
            Box = raw.Box;
            State = raw.State;
            FacesRight = raw.FacesRight != 0;
            On = texts[raw.On];
        }

        /// <summary>The middle of its feet.</summary>
        public Vec2 Position { get; }
        public Vec2 Velocity { get; }
        public Rect Box { get; }
        public HeroState State { get; }
        public bool FacesRight { get; }
        /// <summary>The id of what it stands on or climbs; empty in the air.</summary>
        public string On { get; }
    }

    /// <summary>Something that happened during a step.</summary>
    public readonly struct GameEvent
    {
        internal GameEvent(in RawEvent raw, Texts texts)
        {
            Type = raw.Type;
            Cause = raw.Cause;
            ObjectId = texts[raw.Object];
        }

        public EventType Type { get; }
        public DeathCause Cause { get; }
        /// <summary>What was entered, landed on, stomped or broken, or the killer; else empty.</summary>
        public string ObjectId { get; }
    }
}
