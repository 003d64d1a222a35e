"""The package's declarations against header.txt, which list_header.py makes."""

import ctypes
import re
import unittest
from pathlib import Path

import ledge
from ledge import _native as native

HEADER = Path("header.txt").read_text().splitlines()
STRUCTS = [kind for kind in vars(native).values() if kind in ctypes.Structure.__subclasses__()]
PREFIXES = {
    ledge.Status: "",
    ledge.Buttons: "",
    native.ObjectFlags: "",
    native.DrawFlags: "",
    ledge.HeroState: "HERO_",
    ledge.ObjectType: "OBJECT_",
    ledge.EventType: "EVENT_",
    ledge.DeathCause: "CAUSE_",
    ledge.DrawKind: "DRAW_",
    ledge.DrawSubject: "SUBJECT_",
}


def c_name(kind):
    if kind in (ctypes.c_char_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_char)):
        return "bytes"
    if issubclass(kind, ctypes.Array):
        return f"{c_name(kind._type_)}[{kind._length_}]"
    if hasattr(kind, "contents"):
        return c_name(kind._type_) + "*"
    if kind in STRUCTS:
        return "ledge" + re.sub("([A-Z])", r"_\1", kind.__name__).lower()
    numbers = {getattr(ctypes, f"c_{name}"): f"{name}_t" for name in ("uint8", "int32", "uint32", "int64")}
    return {**numbers, ctypes.c_double: "double"}[kind]


class HeaderTest(unittest.TestCase):
    def expect(self, word, lines):
        self.assertCountEqual([f"{word} {line}" for line in lines], [line for line in HEADER if line.startswith(word)])

    def test_constants(self):
        members = [(prefix, member) for kind, prefix in PREFIXES.items() for member in kind.__members__.values()]
        named = [f"LEDGE_{prefix}{m.name} {m.value}" for prefix, m in members if m is not ledge.Buttons.NONE]
        self.expect("constant", named)

    def test_structs(self):
        self.expect("struct", [f"{c_name(struct)} {ctypes.sizeof(struct)}" for struct in STRUCTS])

    def test_fields(self):
        fields = [(struct, *field) for struct in STRUCTS for field in struct._fields_]
        self.expect(
            "field", [f"{c_name(s)} {name} {c_name(kind)} {getattr(s, name).offset}" for s, name, kind in fields]
        )

    def test_functions(self):
        functions = [
            getattr(native.library, name) for name in ["ledge_version", "ledge_last_error", *native.PARAMETERS]
        ]
        self.expect("function", [" ".join([f.__name__, *map(c_name, [f.restype, *f.argtypes])]) for f in functions])

    def test_every_function_and_field_is_offered(self):
        code = "".join(f.read_text() for f in Path(ledge.__file__).parent.glob("*.py") if f.name != "_native.py")
        for word, name, field, *_ in map(str.split, HEADER):
            if word == "function":
                self.assertIn(name, re.findall(r"library\.(\w+)", code))
            elif word == "field" and field != "reserved":
                self.assertIn(field, re.findall(r"raw\.(\w+)", code))
