#nullable enable

namespace Ledge
{
    public readonly struct LevelObject
    {
        internal LevelObject(in RawObject raw, Texts texts)
        {
            Position = raw.Position;
            Velocity = raw.Velocity;
            Box = raw.Box;
            Angle = raw.Angle;
            Spin = raw.Spin;
            Id = texts[raw.Id];
            Type = raw.Type;
            IsPresent = (raw.Flags & ObjectFlags.Present) != 0;
            IsSurface = (raw.Flags & ObjectFlags.Surface) != 0;
            IsDeadly = (raw.Flags & ObjectFlags.Deadly) != 0;
            FacesRight = (raw.Flags & ObjectFlags.FacesRight) != 0;
        }

        /// <summary>The middle of a platform's unturned top, or the centre of anything else.</summary>
        public Vec2 Position { get; }
        public Vec2 Velocity { get; }
        /// <summary>Unturned. To draw it, turn this by <see cref="Angle"/> about its centre.</summary>
        public Rect Box { get; }
        /// <summary>Degrees clockwise.</summary>
        public double Angle { get; }
        /// <summary>Degrees a second.</summary>
        public double Spin { get; }
        public string Id { get; }
        public ObjectType Type { get; }
        public bool IsPresent { get; }
        /// <summary>Whether the hero can stand on it.</summary>
        public bool IsSurface { get; }
        public bool IsDeadly { get; }
        public bool FacesRight { get; }
    }

    /// <summary>The part of a <see cref="LevelObject"/> that is needed to place it.</summary>
    public readonly struct ObjectPose
    {
        internal ObjectPose(in RawPose raw, Texts texts)
        {
            Position = raw.Position;
            Angle = raw.Angle;
            Id = texts[raw.Id];
            IsPresent = raw.Present != 0;
        }

        public Vec2 Position { get; }
        public double Angle { get; }
        public string Id { get; }
        public bool IsPresent { get; }
    }

    public readonly struct RayHit
    {
        internal RayHit(in RawRayHit raw, Texts texts)
        {
            Target = new LevelObject(raw.Object, texts);
            Point = raw.Point;
            Normal = raw.Normal;
        }

        public LevelObject Target { get; }
        public Vec2 Point { get; }
        /// <summary>Of length 1, out of the face that was met; 0 if the ray starts inside.</summary>
        public Vec2 Normal { get; }
    }
}
