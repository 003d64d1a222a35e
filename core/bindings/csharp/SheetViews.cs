#nullable enable

namespace Ledge
{
    /// <summary>A tile of a terrain, or a part of one.</summary>
    public readonly struct Tile
    {
        internal Tile(in RawTile raw, Texts texts)
        {
            Box = raw.Box;
            Crop = raw.Crop;
            Image = texts[raw.Image];
            TransparentColor = texts[raw.TransparentColor];
            FlipDiagonal = (raw.Flags & DrawFlags.FlipDiagonal) != 0;
            FlipX = (raw.Flags & DrawFlags.FlipX) != 0;
            FlipY = (raw.Flags & DrawFlags.FlipY) != 0;
        }

        /// <summary>Turn it by the terrain's angle about its own centre.</summary>
        public Rect Box { get; }
        public Rect Crop { get; }
        /// <summary>For <see cref="Game.ReadSheet"/>.</summary>
        public string Image { get; }
        /// <summary>A colour of the image that is not drawn, as #rrggbb; or empty.</summary>
        public string TransparentColor { get; }
        /// <summary>Swaps rows and columns, before the other flips.</summary>
        public bool FlipDiagonal { get; }
        public bool FlipX { get; }
        public bool FlipY { get; }
    }

    /// <summary>The frame that a sprite shows.</summary>
    public readonly struct SpriteFrame
    {
        internal SpriteFrame(in RawSprite raw, Texts texts)
        {
            Box = raw.Box;
            Crop = raw.Crop;
            Repeat = raw.Repeat;
            Image = texts[raw.Image];
            TransparentColor = texts[raw.TransparentColor];
            Animation = texts[raw.Animation];
            FlipX = (raw.Flags & DrawFlags.FlipX) != 0;
            FlipY = (raw.Flags & DrawFlags.FlipY) != 0;
        }

        /// <summary>Turn it by the object's angle about the object's centre.</summary>
        public Rect Box { get; }
        public Rect Crop { get; }
        /// <summary>Unless this is 0, the picture is repeated at these steps and cut off at the shape.</summary>
        public Vec2 Repeat { get; }
        public string Image { get; }
        public string TransparentColor { get; }
        public string Animation { get; }
        public bool FlipX { get; }
        public bool FlipY { get; }
    }
}
