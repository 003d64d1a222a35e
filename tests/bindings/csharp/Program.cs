// Tests               runs every test, in a folder that holds header.txt, game/ and its bundle, game.ledge
// Tests GAME REPLAY   prints the hash that the replay ends on
using System.Reflection;
using Ledge;

if (args is [string file, string replayFile])
{
    using Game game = Game.Load(file);
    using Replay replay = Replay.Load(replayFile);
    while (game.Progress.Tick < replay.Ticks && !game.Progress.IsFinished) game.Step(replay[game.Progress.Tick]);
    Console.WriteLine(game.Hash());
    return 0;
}

int passed = 0, failed = 0;
const BindingFlags Own = BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly;
foreach (MethodInfo test in typeof(HeaderTests).GetMethods(Own).Concat(typeof(GameTests).GetMethods(Own)))
{
    try
    {
        test.Invoke(Activator.CreateInstance(test.DeclaringType!), null);
        passed++;
    }
    catch (TargetInvocationException failure)
    {
        Console.WriteLine($"{test.Name}: {failure.InnerException}");
        failed++;
    }
}
Console.WriteLine($"{passed} passed, {failed} failed");
return passed > 0 && failed == 0 ? 0 : 1;
