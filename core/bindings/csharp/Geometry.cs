#nullable enable
using System;

namespace Ledge
{
    /// <summary>In level pixels. Y points down.</summary>
    public readonly struct Vec2 : IEquatable<Vec2>
    {
        public Vec2(double x, double y) => (X, Y) = (x, y);

        public double X { get; }
        public double Y { get; }

        public static bool operator ==(Vec2 a, Vec2 b) => a.Equals(b);
        public static bool operator !=(Vec2 a, Vec2 b) => !a.Equals(b);
        public bool Equals(Vec2 other) => (X, Y).Equals((other.X, other.Y));
        public override bool Equals(object? obj) => obj is Vec2 other && Equals(other);
        public override int GetHashCode() => HashCode.Combine(X, Y);
        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }

    public readonly struct Rect : IEquatable<Rect>
    {
        public Rect(double left, double top, double width, double height) =>
            (Left, Top, Width, Height) = (left, top, width, height);

        public double Left { get; }
        public double Top { get; }
        public double Width { get; }
        public double Height { get; }
        public Vec2 Center => new(Left + Width / 2, Top + Height / 2);

        public static bool operator ==(Rect a, Rect b) => a.Equals(b);
        public static bool operator !=(Rect a, Rect b) => !a.Equals(b);
        public bool Equals(Rect other) =>
            (Left, Top, Width, Height).Equals((other.Left, other.Top, other.Width, other.Height));
        public override bool Equals(object? obj) => obj is Rect other && Equals(other);
        public override int GetHashCode() => HashCode.Combine(Left, Top, Width, Height);
        public override string ToString() => FormattableString.Invariant($"({Left}, {Top}, {Width}, {Height})");
    }

    /// <summary>The four corners of a shape, or where those of a picture's crop land, from its top left.</summary>
    public readonly struct Quad
    {
        public Vec2 A { get; }
        public Vec2 B { get; }
        public Vec2 C { get; }
        public Vec2 D { get; }

        public Vec2 this[int index] =>
            index switch { 0 => A, 1 => B, 2 => C, 3 => D, _ => throw new ArgumentOutOfRangeException(nameof(index)) };
    }

    /// <summary>sRGB, not premultiplied.</summary>
    public readonly struct Color
    {
        public byte Red { get; }
        public byte Green { get; }
        public byte Blue { get; }
        public byte Alpha { get; }
    }
}
