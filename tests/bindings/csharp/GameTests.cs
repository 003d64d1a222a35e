using System.Reflection;
using System.Text;
using System.Text.Json.Nodes;
using Ledge;
using static Expect;

class GameTests
{
    static readonly Rect All = new(0, 0, 960, 540);
    readonly Game game = Game.Load("game.ledge");

    public void ThePackageHasTheLibrarysVersion() =>
        Equal(typeof(Game).Assembly.GetName().Version!.ToString(3), Game.Version);

    public void Levels()
    {
        Level first = game.Level, second = game.GetLevel(1);
        Equal((first.Bounds, first.Name, first.Path, first.TickRate), (All, "Première 🌲", "first.json", 60));
        Equal((second.View, second.Name, second.TickRate, second.Index), (new Vec2(320, 180), "", 120, 1));
        Equal(game.GetUsedButtons() & (Buttons.Jump | Buttons.Dash), Buttons.Jump);
    }

    public void TheHeroRunsAndCollects()
    {
        Equal(Run(game, 60).Single(e => e.Type == EventType.Collected).ObjectId, "coin");
        Hero hero = game.GetHero();
        Equal((hero.Velocity, hero.State, hero.FacesRight, hero.On),
            (new(200, 0), HeroState.RunningRight, true, "grund-ä"));
        Equal(Math.Round(hero.Position.X - game.GetHero(0.5).Position.X, 3), 1.667);
        Equal((game.GetCounter("coin"), game.GetCounters()[0].Name, game.GetCounters()[0].Value), (3, "coin", 3));
    }

    public void GoalsLeadToTheEnd()
    {
        game.Teleport(new(890, 460));
        game.Step();
        Progress now = game.Progress;
        Equal((now.Tick, now.Seconds, now.Name, now.LevelCount, now.NextLevel), (1, 1.0 / 60, "Ölçü 世界", 2, 1));
        Equal((now.IsFinished, now.IsLevelFinished, now.UpHasUse), (false, true, false));
        Run(game, 500);
        Equal((game.Level.Index, game.Progress.IsFinished), (1, true));
        game.Restart();
        Equal((game.Progress.Level, game.Progress.NextLevel), (0, null));
    }

    public void Objects()
    {
        LevelObject spikes = game.Find("spikes")!.Value;
        Equal((spikes.Position, spikes.Box, spikes.Type), (new(520, 450), new(500, 440, 40, 20), ObjectType.Hazard));
        Equal((spikes.IsPresent, spikes.IsSurface, spikes.IsDeadly), (true, false, true));
        Equal(game.GetObjects(new(510, 441, 5, 5)).ToArray().Single(), spikes);
        Equal(game.GetShapes(new(510, 441, 5, 5)).ToArray().Single(), spikes);
        Equal(game.GetOutline("spikes").Count(corner => corner.X is 500 or 540 && corner.Y is 440 or 460), 4);
        Equal(game.GetPoses().ToArray().Single(pose => pose.Id == "lift").Position, new(600, 300));
        Equal((int)JsonNode.Parse(game.Describe("看板"))!["properties"]!["größe"]!, 7);
        Equal(game.Find("nothing"), null);
    }

    public void Rays()
    {
        RayHit hit = game.CastRay(new(80, 450), new(900, 450))!.Value;
        Equal((hit.Target.Id, hit.Point, hit.Normal), ("wall", new(400, 450), new(-1, 0)));
        Equal(game.CastRay(new(80, 450), new(900, 450), ObjectType.Hazard)?.Target.Id, "spikes");
        Equal(game.CastRay(new(0, 10), new(50, 10)), null);
    }

    public void AGamesOwnChanges()
    {
        game.Launch(new(30, -400));
        Equal(game.GetHero().Velocity, new(30, -400));
        game.Remove("wall");
        game.SetCounter("coin", 9);
        game.Trigger("trapdoor");
        Run(game, 60, Buttons.None);
        Equal((game.Find("wall")?.IsPresent, game.GetCounter("coin")), (false, 9));
        Equal(game.Find("trapdoor")?.Position.Y > 200, true);
        game.Kill();
        Equal(game.GetEvents().ToArray().Single(e => e.Type == EventType.Died).Cause, DeathCause.Hazard);
    }

    public void SavesAndClonesPlayOnAlike()
    {
        Run(game, 20);
        (byte[] saved, string before) = (game.Save(), game.Hash());
        using Game twin = game.Clone(), restored = Game.Parse(File.ReadAllBytes("game.ledge"));
        Run(game, 40);
        Equal(twin.Hash(), before);
        restored.Restore(saved);
        Run(restored, 40);
        Equal(restored.Hash(), game.Hash());
        game.Assign(twin);
        Equal(game.Hash(), before);
    }

    public void Frame()
    {
        Run(game, 60);
        Equal(game.Follow(), All);
        DrawItem[] items = game.GetFrame(All).ToArray();
        Equal(items.Single(item => item.Kind == DrawKind.Text).Text, "Grüße, 世界");
        DrawItem flag = items.First(item => item.ObjectId == "flag"); // the piece at its image's top left
        Equal((flag.Kind, flag.Color.Alpha, flag.FlipX, flag.FlipY), (DrawKind.Picture, 255, true, false));
        Equal((flag.Corners[0], flag.Corners[1]), (new(180, 100), new(flag.Box.Left, 100)));
        Equal(Encoding.Latin1.GetString(game.ReadImage(flag.Image), 1, 3), "PNG");
    }

    public void AFrameAllocatesNothingOnceWarm()
    {
        long Allocated()
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            game.Step();
            game.GetEvents();
            game.GetPoses();
            game.GetFrame(game.Follow());
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
        Allocated();
        Equal(Allocated(), 0);
    }

    public void TilesAndSprites()
    {
        Equal(game.GetHeroSprite() ?? game.GetObjectSprite("wall"), null);
        game.Teleport(new(890, 460));
        Run(game, 2);
        Tile tile = game.GetTiles("land", All)[0];
        Equal((tile.Box.Left, tile.Box.Top, Encoding.Latin1.GetString(game.ReadSheet(tile.Image), 1, 3)),
            (96, 96, "PNG"));
        SpriteFrame sprite = game.GetObjectSprite("end")!.Value;
        Equal((sprite.Crop, sprite.Animation, sprite.FlipY), (new(40, 0, 40, 40), "idle", true));
        byte[] sheet = game.ReadSheet(game.GetHeroSprite()!.Value.Image);
        Equal(Encoding.UTF8.GetString(sheet), File.ReadAllText("game/flag.svg"));
        Equal(Path.GetFileName(game.GetLevelFile(1)), "second.json");
    }

    public void EditsAreTakenIn()
    {
        using Game edited = Game.Load("game/project.json");
        edited.SwapLevel(0, Encoding.UTF8.GetBytes(File.ReadAllText("game/first.json").Replace("\"wall\"", "\"new\"")));
        Equal(edited.Find("new")?.Id, "new");
        edited.Reload();
        Equal(edited.Find("wall")?.Id, "wall");
    }

    public void BadInputThrowsAndChangesNothing()
    {
        string before = game.Hash();
        (Status, string, Action)[] cases = [
            (Status.BadFile, "nö.ledge", () => Game.Load("nö.ledge")),
            (Status.BadFile, "brøken", () => Game.Parse("{"u8, "brøken")),
            (Status.BadFile, "empty", () => Game.Parse([], "empty")),
            (Status.BadFile, "cut", () => Game.Parse(File.ReadAllBytes("game.ledge").AsSpan(0, 500), "cut")),
            (Status.BadFile, "run", () => Replay.Parse("[]"u8, "run")),
            (Status.BadFile, " ", () => game.Restore(game.Save().AsSpan()[..^1])),
            (Status.NotFound, "nöne", () => game.Remove("nöne")),
            (Status.NotFound, "none.png", () => game.ReadImage("none.png")),
            (Status.BadArgument, "NUL", () => game.Remove("wall\0")),
            (Status.BadArgument, "share", () => game.GetHero(2)),
            (Status.BadArgument, " ", () => game.GetLevel(-1)),
            (Status.BadArgument, " ", () => game.Teleport(new(double.NaN, 0))),
            (Status.BadArgument, " ", () => game.Step((Buttons)64))];
        foreach (var (status, words, call) in cases)
        {
            LedgeException error = Throws<LedgeException>(call);
            Equal((error.Status, error.Message.Contains(words) ? words : error.Message), (status, words));
        }
        Throws<ArgumentNullException>(() => game.Find(null!));
        Equal(game.Hash(), before);
    }

    public void HandlesAreFreed()
    {
        uint disposed = IdOf(game), dropped = ((Func<uint>)(() => IdOf(game.Clone()))).Invoke();
        game.Dispose();
        game.Dispose();
        Throws<ObjectDisposedException>(() => game.Step());
        GC.Collect();
        GC.WaitForPendingFinalizers();
        MethodInfo kill = typeof(Game).Assembly.GetType("Ledge.Native")!.GetMethod("ledge_game_kill")!;
        Equal((kill.Invoke(null, [disposed]), kill.Invoke(null, [dropped])), (Status.BadHandle, Status.BadHandle));
    }

    public void Replays()
    {
        using Replay replay = new();
        replay.Append(Buttons.Right | Buttons.Jump, 2);
        replay.Append(Buttons.Up, 5);
        replay.Truncate(3);
        using Replay parsed = Replay.Parse(Encoding.UTF8.GetBytes(replay.Format()));
        Equal((parsed.Ticks, parsed[1], parsed[2], parsed[3]),
            (3, Buttons.Right | Buttons.Jump, Buttons.Up, Buttons.None));
        Equal(replay.Clone().GetHolds()[^1], (3, Buttons.Up));
    }

    static List<GameEvent> Run(Game game, int ticks, Buttons buttons = Buttons.Right)
    {
        List<GameEvent> events = [];
        for (int tick = 0; tick < ticks; tick++)
        {
            game.Step(buttons);
            events.AddRange(game.GetEvents());
        }
        return events;
    }

    static uint IdOf(Game game)
    {
        FieldInfo field = typeof(Game).GetField("handle", BindingFlags.NonPublic | BindingFlags.Instance)!;
        object handle = field.GetValue(game)!;
        return (uint)handle.GetType().GetProperty("Id")!.GetValue(handle)!;
    }
}
