"""list_header.py HEADER: prints a line for each constant, struct, field and function, as the C compiler has them.

Each binding's tests compare their own declarations with these lines.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path


def plain(c_type, aliases):
    """A type without const, typedefs of numbers or spaces. Any pointer to char or void is "bytes"."""
    name, stars = re.fullmatch(r"(\w+)(\**)", re.sub(r"\bconst\b|\s", "", c_type)).groups()
    if name in ("char", "void") and stars:
        return "bytes" + stars[1:]
    return aliases.get(name, name) + stars


def statements(source):
    """Those of a C program that prints the lines."""
    aliases = {alias: number for number, alias in re.findall(r"typedef (\w+) (\w+);", source)}
    for body in re.findall(r"enum\s*\w*\s*{(.*?)}", source, re.S):
        for name in re.findall(r"(?:^|,)\s*(\w+)", body):
            yield f'printf("constant {name} %d\\n", {name});'
    for body, struct in re.findall(r"typedef struct\s*\w*\s*{(.*?)}\s*(\w+);", source, re.S):
        yield f'printf("struct {struct} %zu\\n", sizeof({struct}));'
        for c_type, names in re.findall(r"(\w+) ([^;]+);", body):
            for field, length in re.findall(r"(\w+)(\[\d+\])?", names):
                kind = plain(c_type, aliases) + length
                yield f'printf("field {struct} {field} {kind} %zu\\n", offsetof({struct}, {field}));'
    for result, name, parameters in re.findall(r"(\w+\s*\*?)\s*\b(ledge_\w+)\(([^)]*)\);", source):
        types = [re.sub(r"\w+$", "", parameter) for parameter in parameters.split(",") if parameter != "void"]
        yield f'puts("function {name} {" ".join(plain(c_type, aliases) for c_type in [result, *types])}");'


def main(header):
    own_text = re.sub(r"#include.*", "", header.read_text())
    source = subprocess.check_output(["cc", "-E", "-P", "-w", "-x", "c", "-"], input=own_text, text=True)
    includes = "".join(f'#include "{file}"\n' for file in (header.resolve(), "stddef.h", "stdio.h"))
    with tempfile.TemporaryDirectory() as folder:
        program = f"{includes}int main(void) {{ {' '.join(statements(source))} }}"
        subprocess.run(["cc", "-x", "c", "-", "-o", f"{folder}/list"], input=program, text=True, check=True)
        subprocess.run([f"{folder}/list"], check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
