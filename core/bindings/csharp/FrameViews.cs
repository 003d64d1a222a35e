#nullable enable

namespace Ledge
{
    /// <summary>A picture, a convex quadrilateral or a text, in level pixels.</summary>
    public readonly struct DrawItem
    {
        internal DrawItem(in RawDrawItem raw, Texts texts)
        {
            Box = raw.Box;
            Crop = raw.Crop;
            Corners = raw.Corners;
            Angle = raw.Angle;
            TextSize = raw.TextSize;
            Kind = raw.Kind;
            Subject = raw.Subject;
            ObjectId = texts[raw.Object];
            Image = texts[raw.Image];
            Text = texts[raw.Text];
            Color = raw.Color;
            FlipX = (raw.Flags & DrawFlags.FlipX) != 0;
            FlipY = (raw.Flags & DrawFlags.FlipY) != 0;
            IsSmooth = (raw.Flags & DrawFlags.Smooth) != 0;
        }

        /// <summary>What a picture fills. A text is one line, centred in it.</summary>
        public Rect Box { get; }
        /// <summary>The part of the image, in its pixels.</summary>
        public Rect Crop { get; }
        public Quad Corners { get; }
        /// <summary>Degrees clockwise about the centre of the box, after any flips.</summary>
        public double Angle { get; }
        /// <summary>Pixels to the em.</summary>
        public double TextSize { get; }
        public DrawKind Kind { get; }
        public DrawSubject Subject { get; }
        /// <summary>The object that it belongs to, or empty.</summary>
        public string ObjectId { get; }
        /// <summary>A name to keep a texture under, and to give to <see cref="Game.ReadImage"/>.</summary>
        public string Image { get; }
        public string Text { get; }
        /// <summary>That of a shape or a text. It multiplies a picture.</summary>
        public Color Color { get; }
        public bool FlipX { get; }
        public bool FlipY { get; }
        /// <summary>Whether to filter it when scaled. False for pixel art.</summary>
        public bool IsSmooth { get; }
    }

    /// <summary>A counter that a player should see.</summary>
    public readonly struct Counter
    {
        internal Counter(in RawCounter raw, Texts texts)
        {
            Icon = new DrawItem(raw.Icon, texts);
            Value = raw.Value;
            Name = texts[raw.Name];
        }

        /// <summary>In a box of 1 by 1.</summary>
        public DrawItem Icon { get; }
        public long Value { get; }
        public string Name { get; }
    }
}
