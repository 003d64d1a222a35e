#nullable enable
using System;

namespace Ledge
{
    /// <summary>A call that the library refused. The message is the library's.</summary>
    public sealed class LedgeException : Exception
    {
        public LedgeException(Status status, string message) : base(message) => Status = status;

        public Status Status { get; }
    }
}
