#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Ledge
{
    /// <summary>Owns one of the library's handles until it is disposed or collected.</summary>
    internal sealed class Handle : IDisposable
    {
        private readonly Func<uint, Status> free;
        private readonly string owner;
        private uint id;

        public Handle(uint id, Func<uint, Status> free, string owner) =>
            (this.id, this.free, this.owner) = (id, free, owner);

        ~Handle() => free(id);

        public uint Id => id != 0 ? id : throw new ObjectDisposedException(owner);

        public void Dispose()
        {
            if (id != 0) free(id);
            id = 0;
            GC.SuppressFinalize(this);
        }

        /// <summary>Follows each call on this handle, and so keeps the finalizer away until it returns.</summary>
        public void Check(Status status)
        {
            GC.KeepAlive(this);
            Calls.Check(status);
        }

        /// <summary>Checks the status of a search, for which finding nothing is no error.</summary>
        public bool Found(Status status)
        {
            Check(status == Status.NotFound ? Status.Ok : status);
            return status == Status.Ok;
        }
    }

    /// <summary>The C interface's conventions for errors and text.</summary>
    internal static class Calls
    {
        public static void Check(Status status)
        {
            if (status != Status.Ok)
                throw new LedgeException(status, Marshal.PtrToStringUTF8(Native.ledge_last_error()));
        }

        public static byte[] CString(string text)
        {
            if (text is null) throw new ArgumentNullException(nameof(text));
            if (text.Contains('\0')) throw new LedgeException(Status.BadArgument, "a name holds a NUL character");
            return Encoding.UTF8.GetBytes(text + '\0');
        }

        /// <summary>Never a null reference, even for no bytes, since the library refuses one.</summary>
        public static ref readonly byte Start(ReadOnlySpan<byte> bytes) => ref (bytes.IsEmpty ? new byte[1] : bytes)[0];
    }
}
