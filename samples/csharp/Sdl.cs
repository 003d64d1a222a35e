using System.Runtime.InteropServices;
using Color = Ledge.Color;

/// <summary>The little of SDL2 that the sample needs, on Linux. An engine takes the place of this file.</summary>
static class Sdl
{
    public const int Quit = 0x100, KeyDown = 0x300, Nearest = 0, Linear = 1;
    const int InitVideo = 0x20, Centered = 0x2FFF0000, Vsync = 4, Blend = 1;
    const string Core = "libSDL2-2.0.so.0", Image = "libSDL2_image-2.0.so.0", Ttf = "libSDL2_ttf-2.0.so.0";

    public enum Key { R = 21, X = 27, Escape = 41, Space = 44, Right = 79, Left = 80, Down = 81, Up = 82 }
    public record struct Point(float X, float Y);
    public record struct Vertex(Point Position, Color Color, float U, float V);
    public record struct Texture(nint Handle, int Width, int Height);

    [StructLayout(LayoutKind.Explicit, Size = 56)]
    public record struct Event([field: FieldOffset(0)] int Type, [field: FieldOffset(16)] Key Key);

    /// <summary>Gives the window's renderer.</summary>
    public static nint OpenWindow(string title, int width, int height)
    {
        if (SDL_Init(InitVideo) != 0 || TTF_Init() != 0) throw Failure();
        nint window = Made(SDL_CreateWindow(title, Centered, Centered, width, height, 0));
        nint renderer = Made(SDL_CreateRenderer(window, -1, Vsync));
        SDL_SetRenderDrawBlendMode(renderer, Blend);
        return renderer;
    }

    public static nint OpenFont(string file) => Made(TTF_OpenFont(file, 16));

    public static bool IsDown(Key key) => Marshal.ReadByte(SDL_GetKeyboardState(0), (int)key) != 0;

    public static Texture LoadTexture(nint renderer, byte[] file)
    {
        GCHandle pinned = GCHandle.Alloc(file, GCHandleType.Pinned);
        nint surface = IMG_Load_RW(SDL_RWFromConstMem(pinned.AddrOfPinnedObject(), file.Length), 1);
        pinned.Free();
        return TextureOf(renderer, Made(surface));
    }

    public static void DrawText(nint renderer, nint font, string text, double size, Color color, Point at)
    {
        TTF_SetFontSize(font, Math.Max(1, (int)Math.Round(size)));
        nint surface = TTF_RenderUTF8_Blended(font, text, color);
        if (surface == 0) return; // nothing in the text has a width
        (nint texture, int w, int h) = TextureOf(renderer, surface);
        SDL_RenderCopy(renderer, texture, 0, [(int)at.X - w / 2, (int)at.Y - h / 2, w, h]);
        SDL_DestroyTexture(texture);
    }

    static Texture TextureOf(nint renderer, nint surface)
    {
        nint texture = Made(SDL_CreateTextureFromSurface(renderer, surface));
        SDL_FreeSurface(surface);
        SDL_QueryTexture(texture, 0, 0, out int width, out int height);
        return new Texture(texture, width, height);
    }

    static nint Made(nint thing) => thing != 0 ? thing : throw Failure();
    static IOException Failure() => new($"SDL: {Marshal.PtrToStringUTF8(SDL_GetError())}");

    [DllImport(Core)] public static extern int SDL_PollEvent(out Event input);
    [DllImport(Core)] public static extern int SDL_RenderSetViewport(nint renderer, int[] rect);
    [DllImport(Core)] public static extern int SDL_RenderClear(nint renderer);
    [DllImport(Core)] public static extern int SDL_SetTextureScaleMode(nint texture, int mode);
    [DllImport(Core)] public static extern int SDL_RenderGeometry(
        nint renderer, nint texture, Vertex[] vertices, int vertexCount, int[] indices, int indexCount);
    [DllImport(Core)] public static extern void SDL_RenderPresent(nint renderer);
    [DllImport(Core)] static extern int SDL_Init(uint flags);
    [DllImport(Core)] static extern nint SDL_GetError();
    [DllImport(Core)] static extern nint SDL_GetKeyboardState(nint count);
    [DllImport(Core)] static extern nint SDL_CreateWindow(string title, int x, int y, int w, int h, uint flags);
    [DllImport(Core)] static extern nint SDL_CreateRenderer(nint window, int driver, uint flags);
    [DllImport(Core)] static extern int SDL_SetRenderDrawBlendMode(nint renderer, int mode);
    [DllImport(Core)] static extern int SDL_RenderCopy(nint renderer, nint texture, nint from, int[] to);
    [DllImport(Core)] static extern nint SDL_RWFromConstMem(nint bytes, int size);
    [DllImport(Core)] static extern nint SDL_CreateTextureFromSurface(nint renderer, nint surface);
    [DllImport(Core)] static extern int SDL_QueryTexture(nint texture, nint format, nint access, out int w, out int h);
    [DllImport(Core)] static extern void SDL_DestroyTexture(nint texture);
    [DllImport(Core)] static extern void SDL_FreeSurface(nint surface);
    [DllImport(Image)] static extern nint IMG_Load_RW(nint source, int closesSource);
    [DllImport(Ttf)] static extern int TTF_Init();
    [DllImport(Ttf)] static extern nint TTF_OpenFont(string file, int size);
    [DllImport(Ttf)] static extern int TTF_SetFontSize(nint font, int size);
    [DllImport(Ttf)] static extern nint TTF_RenderUTF8_Blended(nint font, string text, Color color);
}
