#nullable enable
using System;
using System.Text;
using static Ledge.Calls;
using static Ledge.Native;

namespace Ledge
{
    /// <summary>The buttons held on each tick of a run.</summary>
    public sealed class Replay : IDisposable
    {
        private readonly Handle handle;

        /// <summary>An empty one, to record in.</summary>
        public Replay() : this(ledge_replay_create(out uint id), id) { }

        private Replay(Status status, uint id)
        {
            Check(status);
            handle = new Handle(id, ledge_replay_free, nameof(Replay));
        }

        public long Ticks
        {
            get
            {
                handle.Check(ledge_replay_ticks(handle.Id, out long ticks));
                return ticks;
            }
        }

        /// <summary>What is held on the step from that tick to the next; nothing after the end.</summary>
        public Buttons this[long tick]
        {
            get
            {
                handle.Check(ledge_replay_at(handle.Id, tick, out Buttons buttons));
                return buttons;
            }
        }

        public static Replay Load(string path) => new(ledge_replay_load(CString(path), out uint id), id);

        /// <summary>Takes the bytes of a replay file. Errors call it <paramref name="name"/>.</summary>
        public static Replay Parse(ReadOnlySpan<byte> text, string name = "replay") =>
            new(ledge_replay_parse(in Start(text), (uint)text.Length, CString(name), out uint id), id);

        public void Dispose() => handle.Dispose();

        public Replay Clone()
        {
            handle.Check(ledge_replay_copy(handle.Id, out uint id));
            return new Replay(Status.Ok, id);
        }

        /// <summary>Each stretch with the same buttons, and the first tick after it.</summary>
        public (long Until, Buttons Buttons)[] GetHolds()
        {
            var b = new Buffer<RawHold>();
            while (b.Grew(handle, ledge_replay_holds(handle.Id, b.Items, b.Capacity, out b.Count))) { }
            return Array.ConvertAll(b.Filled.ToArray(), raw => (raw.Until, raw.Buttons));
        }

        public void Append(Buttons buttons, long ticks = 1) =>
            handle.Check(ledge_replay_append(handle.Id, buttons, ticks));

        /// <summary>Forgets what comes after the first <paramref name="ticks"/>.</summary>
        public void Truncate(long ticks) => handle.Check(ledge_replay_truncate(handle.Id, ticks));

        /// <summary>The text of a replay file.</summary>
        public string Format()
        {
            var b = new Buffer<byte>();
            while (b.Grew(handle, ledge_replay_format(handle.Id, b.Items, b.Capacity, out b.Count))) { }
            return Encoding.UTF8.GetString(b.Filled);
        }
    }
}
