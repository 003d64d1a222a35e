// Plays a bundle with SDL2. The arrows run and climb, Space jumps, X dashes, R starts again and Esc quits.
using System.Diagnostics;
using Ledge;
using static Sdl;

const int Width = 960, Height = 540;
const double LongestFrame = 0.25; // seconds; after a longer stall the game does not hurry to catch up
(Key Key, Buttons Button)[] keys = [(Key.Left, Buttons.Left), (Key.Right, Buttons.Right), (Key.Up, Buttons.Up),
    (Key.Down, Buttons.Down), (Key.Space, Buttons.Jump), (Key.X, Buttons.Dash)];
try
{
    if (args.Length is not (1 or 2)) throw new IOException("Usage: Play GAME.ledge [FONT.ttf]. Text needs the font.");
    using Game game = Game.Load(args[0]);
    Play(game, OpenWindow("Ledge", Width, Height), args.Length == 2 ? OpenFont(args[1]) : 0);
    return 0;
}
catch (Exception error) when (error is LedgeException or IOException)
{
    Console.Error.WriteLine(error.Message);
    return 1;
}

void Play(Game game, nint renderer, nint font)
{
    var textures = game.GetImages().ToDictionary(image => image, image => LoadTexture(renderer, game.ReadImage(image)));
    double share = 0; // how much of the next tick has gone by
    for (var clock = Stopwatch.StartNew(); ; Thread.Sleep(1))
    {
        while (SDL_PollEvent(out Event input) != 0)
        {
            if (input is { Type: Quit } or { Type: KeyDown, Key: Key.Escape }) return;
            if (input is { Type: KeyDown, Key: Key.R }) game.Restart();
        }
        Buttons held = keys.Where(key => IsDown(key.Key)).Aggregate(Buttons.None, (all, key) => all | key.Button);
        share += Math.Min(clock.Elapsed.TotalSeconds, LongestFrame) * game.Level.TickRate;
        for (clock.Restart(); share >= 1; share--) game.Step(held);

        double scale = Math.Min(Width / game.Level.View.X, Height / game.Level.View.Y);
        Rect view = game.Follow(share, scale);
        int width = (int)Math.Round(view.Width * scale), height = (int)Math.Round(view.Height * scale);
        SDL_RenderSetViewport(renderer, [(Width - width) / 2, (Height - height) / 2, width, height]);
        SDL_RenderClear(renderer);
        foreach (DrawItem item in game.GetFrame(view, share, scale))
        {
            if (item.Kind == DrawKind.Picture) DrawQuad(renderer, textures[item.Image], item, view, scale);
            else if (item.Kind == DrawKind.Shape) DrawQuad(renderer, new Texture(0, 1, 1), item, view, scale);
            else if (font != 0) DrawText(renderer, font, item.Text, item.TextSize * scale, item.Color,
                OnScreen(item.Box.Center, view, scale));
        }
        SDL_RenderPresent(renderer);
    }
}

// A picture's corners already hold its flips and its turn, so it is drawn as a shape is.
static void DrawQuad(nint renderer, Texture texture, DrawItem item, Rect view, double scale)
{
    Vertex Corner(int index, int right, int down) => new(OnScreen(item.Corners[index], view, scale), item.Color,
        (float)(item.Crop.Left + right * item.Crop.Width) / texture.Width,
        (float)(item.Crop.Top + down * item.Crop.Height) / texture.Height);

    if (texture.Handle != 0) SDL_SetTextureScaleMode(texture.Handle, item.IsSmooth ? Linear : Nearest);
    Vertex[] corners = [Corner(0, 0, 0), Corner(1, 1, 0), Corner(2, 1, 1), Corner(3, 0, 1)];
    SDL_RenderGeometry(renderer, texture.Handle, corners, 4, [0, 1, 2, 0, 2, 3], 6);
}

static Point OnScreen(Vec2 point, Rect view, double scale) =>
    new((float)((point.X - view.Left) * scale), (float)((point.Y - view.Top) * scale));
