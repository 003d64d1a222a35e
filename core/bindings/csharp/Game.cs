#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Text;
using static Ledge.Calls;
using static Ledge.Native;

namespace Ledge
{
    /// <summary>A level or a project being played. Use it on one thread at a time.</summary>
    /// <remarks>
    /// A <c>share</c> is how far drawing has come from the tick before (0) to this one (1). A <c>scale</c> is the
    /// screen's pixels for each of the level's, so that unturned boxes land on whole ones; 0 moves nothing.
    /// A span that a method returns is valid until that method is next called.
    /// </remarks>
    public sealed class Game : IDisposable
    {
        private readonly Handle handle;
        private readonly Texts texts;
        private readonly Buffer<RawEvent, GameEvent> events = new((in RawEvent raw, Texts t) => new(raw, t));
        private readonly Buffer<RawObject, LevelObject> objects = new((in RawObject raw, Texts t) => new(raw, t));
        private readonly Buffer<RawObject, LevelObject> shapes = new((in RawObject raw, Texts t) => new(raw, t));
        private readonly Buffer<RawPose, ObjectPose> poses = new((in RawPose raw, Texts t) => new(raw, t));
        private readonly Buffer<RawDrawItem, DrawItem> frame = new((in RawDrawItem raw, Texts t) => new(raw, t));
        private readonly Buffer<RawCounter, Counter> counters = new((in RawCounter raw, Texts t) => new(raw, t));
        private readonly Buffer<RawTile, Tile> tiles = new((in RawTile raw, Texts t) => new(raw, t));
        private readonly Buffer<uint, string> images = new((in uint raw, Texts t) => t[raw]);

        private Game(Status status, uint id)
        {
            Check(status);
            handle = new Handle(id, ledge_game_free, nameof(Game));
            texts = new Texts(handle);
        }

        /// <summary>The library's release. Hashes and saves compare within one.</summary>
        public static string Version => Marshal.PtrToStringUTF8(ledge_version());

        public Progress Progress
        {
            get
            {
                handle.Check(ledge_game_progress(handle.Id, out RawProgress raw));
                return new Progress(raw, texts);
            }
        }

        /// <summary>The one that the hero is in.</summary>
        public Level Level => GetLevel(Progress.Level);

        /// <summary>Reads a bundle, a level or a project from disk.</summary>
        public static Game Load(string path) => new(ledge_game_load(CString(path), out uint id), id);

        /// <summary>Takes a bundle's bytes, or a level's text. Errors call it <paramref name="name"/>.</summary>
        public static Game Parse(ReadOnlySpan<byte> bytes, string name = "level") =>
            new(ledge_game_parse(in Start(bytes), (uint)bytes.Length, CString(name), out uint id), id);

        public void Dispose() => handle.Dispose();

        /// <summary>A game that plays on by itself from this moment.</summary>
        public Game Clone()
        {
            handle.Check(ledge_game_copy(handle.Id, out uint id));
            return new Game(Status.Ok, id);
        }

        /// <summary>Takes on the state of another game. This is the quick way back to a clone.</summary>
        public void Assign(Game other)
        {
            handle.Check(ledge_game_assign(handle.Id, other.handle.Id));
            GC.KeepAlive(other);
        }

        /// <summary>Plays one tick. Call it <see cref="Level.TickRate"/> times a second.</summary>
        public void Step(Buttons buttons = Buttons.None) => handle.Check(ledge_game_step(handle.Id, buttons));

        /// <summary>Goes back to the first level, with nothing kept.</summary>
        public void Restart() => handle.Check(ledge_game_restart(handle.Id));

        public Level GetLevel(int index)
        {
            handle.Check(ledge_game_level(handle.Id, (uint)index, out RawLevel raw));
            return new Level(raw, texts);
        }

        /// <summary>Where that level's file is, on disk or within the bundle.</summary>
        public string GetLevelFile(int index)
        {
            var b = new Buffer<byte>();
            while (b.Grew(handle, ledge_game_level_file(handle.Id, (uint)index, b.Items, b.Capacity, out b.Count))) { }
            return Encoding.UTF8.GetString(b.Filled);
        }

        /// <summary>Those that do something in any level, for hints and touch controls.</summary>
        public Buttons GetUsedButtons()
        {
            handle.Check(ledge_game_used_buttons(handle.Id, out Buttons buttons));
            return buttons;
        }

        public Hero GetHero(double share = 1)
        {
            handle.Check(ledge_game_hero(handle.Id, share, out RawHero raw));
            return new Hero(raw, texts);
        }

        /// <summary>Those of the last step, and of a <see cref="Kill"/> since.</summary>
        public ReadOnlySpan<GameEvent> GetEvents()
        {
            var b = events;
            while (b.Grew(handle, ledge_game_events(handle.Id, b.Items, b.Capacity, out b.Count))) { }
            return b.Read(texts);
        }

        /// <summary>The value of a counter or a clock; 0 for a name that the level does not use.</summary>
        public long GetCounter(string name)
        {
            handle.Check(ledge_game_counter(handle.Id, CString(name), out long value));
            return value;
        }

        /// <summary>Covers the whole state, as <c>ledge run</c> prints it.</summary>
        public string Hash()
        {
            var b = new Buffer<byte>();
            while (b.Grew(handle, ledge_game_hash(handle.Id, b.Items, b.Capacity, out b.Count))) { }
            return Encoding.UTF8.GetString(b.Filled);
        }

        public byte[] Save()
        {
            var b = new Buffer<byte>();
            while (b.Grew(handle, ledge_game_save(handle.Id, b.Items, b.Capacity, out b.Count))) { }
            return b.Filled.ToArray();
        }

        /// <summary>Plays on from what <see cref="Save"/> gave, for the same levels and release.</summary>
        public void Restore(ReadOnlySpan<byte> bytes) =>
            handle.Check(ledge_game_restore(handle.Id, in Start(bytes), (uint)bytes.Length));

        /// <summary>Those that are present and touch the area, from back to front.</summary>
        public ReadOnlySpan<LevelObject> GetObjects(Rect area, double share = 1)
        {
            var b = objects;
            while (b.Grew(handle, ledge_game_objects(handle.Id, area, share, b.Items, b.Capacity, out b.Count))) { }
            return b.Read(texts);
        }

        /// <summary>The objects, with each terrain as the solids, hazards and ladders that its cells make.</summary>
        public ReadOnlySpan<LevelObject> GetShapes(Rect area)
        {
            var b = shapes;
            while (b.Grew(handle, ledge_game_shapes(handle.Id, area, b.Items, b.Capacity, out b.Count))) { }
            return b.Read(texts);
        }

        /// <summary>Of all that move or vanish by themselves, in the level's order.</summary>
        public ReadOnlySpan<ObjectPose> GetPoses(double share = 1)
        {
            var b = poses;
            while (b.Grew(handle, ledge_game_poses(handle.Id, share, b.Items, b.Capacity, out b.Count))) { }
            return b.Read(texts);
        }

        /// <summary>Present or not; null if the level has no such id.</summary>
        public LevelObject? Find(string id, double share = 1)
        {
            Status status = ledge_game_find(handle.Id, CString(id), share, out RawObject raw);
            return handle.Found(status) ? new LevelObject(raw, texts) : null;
        }

        /// <summary>The corners of an object's shape, moved and turned.</summary>
        public Vec2[] GetOutline(string id)
        {
            var b = new Buffer<Vec2>();
            while (b.Grew(handle, ledge_game_outline(handle.Id, CString(id), b.Items, b.Capacity, out b.Count))) { }
            return b.Filled.ToArray();
        }

        /// <summary>JSON with an object's "type", "settings", "properties", "look", "text" and "layer".</summary>
        public string Describe(string id)
        {
            var b = new Buffer<byte>();
            while (b.Grew(handle, ledge_game_describe(handle.Id, CString(id), b.Items, b.Capacity, out b.Count))) { }
            return Encoding.UTF8.GetString(b.Filled);
        }

        /// <summary>The first object of those types on the line, or with no types the first surface.</summary>
        public RayHit? CastRay(Vec2 from, Vec2 to, params ObjectType[] types)
        {
            uint mask = 0;
            foreach (ObjectType type in types)
                mask |= (uint)type < 32 ? 1u << (int)type : throw new ArgumentOutOfRangeException(nameof(types));
            Status status = ledge_game_cast_ray(handle.Id, from, to, mask, out RawRayHit raw);
            return handle.Found(status) ? new RayHit(raw, texts) : null;
        }

        /// <summary>Throws the hero into the air at that velocity, px/s.</summary>
        public void Launch(Vec2 velocity) => handle.Check(ledge_game_launch(handle.Id, velocity.X, velocity.Y));

        /// <summary>Puts the hero's feet there, at rest.</summary>
        public void Teleport(Vec2 position) => handle.Check(ledge_game_teleport(handle.Id, position.X, position.Y));

        /// <summary>The hero dies as by a hazard, and respawns as usual.</summary>
        public void Kill() => handle.Check(ledge_game_kill(handle.Id));

        /// <summary>Makes an object gone, as a collected pickup is.</summary>
        public void Remove(string id) => handle.Check(ledge_game_remove(handle.Id, CString(id)));

        public void SetCounter(string name, long value) =>
            handle.Check(ledge_game_set_counter(handle.Id, CString(name), value));

        /// <summary>Sets off an object that waits for the hero or a switch.</summary>
        public void Trigger(string id) => handle.Check(ledge_game_trigger(handle.Id, CString(id)));

        /// <summary>Plays on in an edited version of one level, given as the bytes of its file.</summary>
        public void SwapLevel(int index, ReadOnlySpan<byte> text) =>
            handle.Check(ledge_game_swap_level(handle.Id, (uint)index, in Start(text), (uint)text.Length));

        /// <summary>Plays on in what the files that <see cref="Load"/> read now hold.</summary>
        public void Reload() => handle.Check(ledge_game_reload(handle.Id));

        /// <summary>Moves the camera of <c>ledge-play</c>, and gives what it shows. Call it once a frame.</summary>
        public Rect Follow(double share = 1, double scale = 0)
        {
            handle.Check(ledge_game_follow(handle.Id, share, scale, out Rect view));
            return view;
        }

        /// <summary>All that is to be drawn for a camera, from back to front.</summary>
        public ReadOnlySpan<DrawItem> GetFrame(Rect view, double share = 1, double scale = 0)
        {
            var b = frame;
            while (b.Grew(handle, ledge_game_frame(handle.Id, view, share, scale, b.Items, b.Capacity, out b.Count)))
            { }
            return b.Read(texts);
        }

        /// <summary>Those that a player should see.</summary>
        public ReadOnlySpan<Counter> GetCounters()
        {
            var b = counters;
            while (b.Grew(handle, ledge_game_counters(handle.Id, b.Items, b.Capacity, out b.Count))) { }
            return b.Read(texts);
        }

        /// <summary>Every image that a frame may name.</summary>
        public string[] GetImages()
        {
            var b = images;
            while (b.Grew(handle, ledge_game_images(handle.Id, b.Items, b.Capacity, out b.Count))) { }
            return b.Read(texts).ToArray();
        }

        /// <summary>The bytes of an image's file, which for a bundle is always a PNG.</summary>
        public byte[] ReadImage(string image)
        {
            GetImages(); // so that each has its number
            uint number = texts.NumberOf(image);
            var b = new Buffer<byte>();
            while (b.Grew(handle, ledge_game_read_image(handle.Id, number, b.Items, b.Capacity, out b.Count))) { }
            return b.Filled.ToArray();
        }

        /// <summary>Those of a terrain that may show in the area, for drawing from sheets and not frames.</summary>
        public ReadOnlySpan<Tile> GetTiles(string id, Rect area)
        {
            var b = tiles;
            while (b.Grew(handle, ledge_game_tiles(handle.Id, CString(id), area, b.Items, b.Capacity, out b.Count))) { }
            return b.Read(texts);
        }

        public SpriteFrame? GetHeroSprite() =>
            handle.Found(ledge_game_hero_sprite(handle.Id, out RawSprite raw)) ? new SpriteFrame(raw, texts) : null;

        public SpriteFrame? GetObjectSprite(string id)
        {
            Status status = ledge_game_object_sprite(handle.Id, CString(id), out RawSprite raw);
            return handle.Found(status) ? new SpriteFrame(raw, texts) : null;
        }

        /// <summary>The bytes of the image file that a tile or a sprite of this level has named.</summary>
        public byte[] ReadSheet(string image)
        {
            uint number = texts.NumberOf(image);
            var b = new Buffer<byte>();
            while (b.Grew(handle, ledge_game_read_sheet(handle.Id, number, b.Items, b.Capacity, out b.Count))) { }
            return b.Filled.ToArray();
        }
    }
}
