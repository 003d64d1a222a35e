using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Ledge;

/// <summary>The library's declarations against header.txt, which list_header.py makes.</summary>
class HeaderTests
{
    static readonly Type[] Types = typeof(Game).Assembly.GetTypes();
    static readonly Type[] Structs = [typeof(Vec2), typeof(Rect), typeof(Color), .. Types.Where(IsRaw)];
    static readonly MethodInfo[] Functions = Named("Native").GetMethods(BindingFlags.Public | BindingFlags.Static);

    public void Constants()
    {
        (string Type, string Prefix)[] enums = [("Status", ""), ("Buttons", ""), ("ObjectFlags", ""), ("DrawFlags", ""),
            ("HeroState", "Hero"), ("ObjectType", "Object"), ("EventType", "Event"), ("DeathCause", "Cause"),
            ("DrawKind", "Draw"), ("DrawSubject", "Subject")];
        Match("constant", from e in enums
                          from value in Enum.GetValues(Named(e.Type)).Cast<Enum>()
                          where !value.Equals(Buttons.None)
                          select $"LEDGE_{Snake(e.Prefix + value).ToUpper()} {value:D}");
    }

    public void Sizes() => Match("struct", Structs.Select(s => $"{CName(s)} {Marshal.SizeOf(s)}"));

    public void Fields() => Match("field",
        from s in Structs
        from field in s.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic)
        let name = Snake(Regex.Match(field.Name, @"\w+").Value) // that of a property's field is in brackets
        select $"{CName(s)} {name} {CName(field.FieldType)} {Marshal.OffsetOf(s, field.Name)}");

    public void Signatures() => Match("function",
        from function in Functions
        let types = function.GetParameters().Select(p => p.ParameterType).Prepend(function.ReturnType)
        select $"{function.Name} {string.Join(' ', types.Select(CName))}");

    public void EveryFunctionIsCalled()
    {
        byte[] code = [.. Types.SelectMany(type => type.GetTypeInfo().DeclaredMembers).OfType<MethodBase>()
            .SelectMany(method => method.GetMethodBody()?.GetILAsByteArray() ?? [])];
        var unused = Functions.Where(f => code.AsSpan().IndexOf(BitConverter.GetBytes(f.MetadataToken)) < 0);
        Expect.Equal(string.Join(' ', unused.Select(f => f.Name)), "");
    }

    static void Match(string word, IEnumerable<string> lines)
    {
        var differing = File.ReadLines("header.txt").Where(line => line.StartsWith(word)).ToHashSet();
        differing.SymmetricExceptWith(lines.Select(line => $"{word} {line}"));
        Expect.Equal(string.Join('\n', differing), "");
    }

    static bool IsRaw(Type type) => type.Name.StartsWith("Raw");
    static Type Named(string name) => Types.Single(type => type.Name == name);
    static string Snake(string name) => Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLower();

    static string CName(Type type) => type switch
    {
        _ when type == typeof(nint) || type.GetElementType() == typeof(byte) => "bytes",
        { HasElementType: true } => CName(type.GetElementType()!) + "*",
        { IsEnum: true } => CName(type.GetEnumUnderlyingType()),
        { Name: "Quad" } => $"ledge_vec2[{Marshal.SizeOf(type) / Marshal.SizeOf<Vec2>()}]",
        { Name: "Byte" } => "uint8_t",
        { Name: "Double" } => "double",
        { IsPrimitive: true } => type.Name.ToLower() + "_t",
        _ => "ledge_" + Snake(type.Name.Replace("Raw", "")),
    };
}
