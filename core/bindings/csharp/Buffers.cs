#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Ledge
{
    /// <summary>
    /// Room for a list that the library fills in: <c>while (buffer.Grew(handle, call(buffer.Items, ...))) { }</c>.
    /// </summary>
    internal class Buffer<TRaw> where TRaw : struct
    {
        public TRaw[] Items = new TRaw[16];
        public uint Count;

        public uint Capacity => (uint)Items.Length;
        public ReadOnlySpan<TRaw> Filled => Items.AsSpan(0, (int)Count);

        /// <summary>Checks a call's status. True if there was too little room, so that it must be made again.</summary>
        public bool Grew(Handle handle, Status status)
        {
            if (status == Status.ShortBuffer) Items = new TRaw[Math.Max(Count, 2 * Capacity)];
            else handle.Check(status);
            return status == Status.ShortBuffer;
        }
    }

    /// <summary>A buffer that also keeps room for what a game is given, so that a frame allocates nothing.</summary>
    internal sealed class Buffer<TRaw, TView> : Buffer<TRaw> where TRaw : struct
    {
        private readonly Reader read;
        private TView[] views = Array.Empty<TView>();

        public Buffer(Reader read) => this.read = read;

        public delegate TView Reader(in TRaw raw, Texts texts);

        public ReadOnlySpan<TView> Read(Texts texts)
        {
            if (views.Length < Count) views = new TView[Capacity];
            for (int i = 0; i < Count; i++) views[i] = read(in Items[i], texts);
            return views.AsSpan(0, (int)Count);
        }
    }

    /// <summary>The strings that one game's text numbers stand for, each fetched once.</summary>
    internal sealed class Texts
    {
        private readonly Dictionary<uint, string> known = new();
        private readonly Handle game;

        public Texts(Handle game) => this.game = game;

        public string this[uint number]
        {
            get
            {
                if (number == 0) return "";
                if (known.TryGetValue(number, out string text)) return text;
                game.Check(Native.ledge_game_text(game.Id, number, out IntPtr utf8, out uint size));
                text = known[number] = Marshal.PtrToStringUTF8(utf8, (int)size);
                GC.KeepAlive(game);
                return text;
            }
        }

        /// <summary>The newest, since a swap may have made the library forget an older one.</summary>
        public uint NumberOf(string image)
        {
            uint newest = 0;
            foreach ((uint number, string text) in known)
                if (text == image) newest = Math.Max(newest, number);
            if (newest == 0) throw new LedgeException(Status.NotFound, $"the game has named no image \"{image}\"");
            return newest;
        }
    }
}
