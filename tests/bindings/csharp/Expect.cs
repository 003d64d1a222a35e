static class Expect
{
    public static void Equal<T>(T actual, T expected)
    {
        if (!EqualityComparer<T>.Default.Equals(actual, expected)) throw new Exception($"{actual} is not {expected}");
    }

    public static T Throws<T>(Action call) where T : Exception
    {
        try { call(); }
        catch (T thrown) { return thrown; }
        throw new Exception($"no {typeof(T).Name} was thrown");
    }
}
