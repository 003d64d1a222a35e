#include "level/level_schema.h"

#include "fields/describe.h"
#include "fields/json.h"
#include "level/tables.h"

namespace ledge {
namespace {

constexpr std::string_view introduction = R"(# Level format

<!-- Written by `ledge schema --markdown` from the field tables. Its prose is in core/level/level_schema.cpp. -->

A level is a JSON file. This one has a ferry between two banks:

```json
{
  "format": "ledge-level",
  "version": 2,
  "bounds": [0, 0, 960, 540],
  "spawn": [80, 460],
  "objects": [
    {"id": "near", "type": "solid", "rect": [0, 460, 200, 80]},
    {"id": "ferry", "type": "platform", "position": [248, 460],
      "motion": {"kind": "path", "nodes": [
        {"at": [0, 0], "wait": 1},
        {"at": [464, 0], "wait": 1}
      ]}},
    {"id": "far", "type": "solid", "rect": [760, 460, 200, 80]},
    {"id": "exit", "type": "goal", "rect": [880, 396, 32, 64]}
  ]
}
```

- Units are pixels, seconds and degrees. y points down, and a positive angle turns clockwise on screen.
- A rectangle is `[left, top, width, height]`. Its width and height, like any size, are above 0.
- A colour is `#rgb`, `#rrggbb` or `#aarrggbb`. A path is relative to the level; backslashes and wrong letter case in it
  are forgiven.
- An easing is `linear`, or one of `sine`, `quad`, `cubic`, `quart`, `expo` and `circ` followed by `In`, `Out` or
  `InOut`.
- A key that has no fixed default may be `null`, which is the same as leaving it out.
- Unknown keys survive a load and a save, and `ledge check` warns of them.
- The file is UTF-8 or UTF-16. A key may not appear twice in one object.
- An object's *anchor* is the middle of the top edge of its bounds. One with a `parent` is given as it lies when its
  ancestors are at home and unturned. A prop cannot have a `motion`, a `parent`, `upright` or `when`, nor be a parent.
- A condition is an object such as `{"red": true, "blue": false, "coin": 3}`, which asks for red above 0, blue at 0 and
  at least 3 coins. [Counters](counters.md) has the rules.

The editor and `ledge fmt` write one canonical form: keys in the order of the tables below, a legend's codes and free-form
and unknown keys sorted, defaults left out, and every number kept exactly. Moving an object changes one line, or two with a
`span`.

A text editor can complete and check levels with the JSON Schema that `ledge schema` prints, which is also installed
as `share/ledge/level.schema.json`. A `$schema` key may point to it: Ledge keeps that key, and does not warn of it.

## Versions

A level keeps its `version` when it is saved. A new level is version 2, and the editor raises an old one at the first
edit that needs it.

In version 1 only a platform has a `motion`. Only a hazard, a goal, a marker or a switch has a `parent`, which must be a
platform. There, those keys on anything else, and the keys that the tables mark as needing version 2, are unknown keys:
they have no effect, so a game may have its own use for them. When the editor raises the version, it moves them into
`properties`. To raise a level by hand, first rename the keys that `ledge check` says need version 2.
)";

constexpr std::string_view replays = R"(
## Replay file

```json
{"format": "ledge-replay", "version": 1, "inputs": [[45, "right"], [10, "right jump"], [90, ""]]}
```

Each pair holds buttons (`left`, `right`, `down`, `jump`, `dash`, `up`) for a whole number of ticks. The first applies to
the step from tick 0 to tick 1, and nothing is held after the last. A replay that holds `up` is version 2, and any other
is written as version 1.
)";

std::string limitsSection() {
    std::string text = "\n## Limits\n\nA file past one of these is refused, as is one with a newer `version`.\n\n";
    const auto addRow = [&text](const std::string& what, const std::string& limit) {
        text += "| " + what + " | " + limit + " |\n";
    };
    addRow("what", "limit");
    addRow("---", "---");
    addRow("size of a file", toText(limits::fileMegabytes) + " MB");
    addRow("nesting of lists and objects", toText(limits::nesting));
    addRow("objects", toText(limits::objects));
    addRow("cells of a terrain: its rows by its longest row", toText(limits::cells));
    addRow("entries of a legend", toText(Legend::mostEntries));
    addRow("ancestors of an object", toText(limits::ancestors));
    addRow("a number in a condition", toText(limits::count));
    addRow("coordinates, offsets, sizes and radii", "±" + toText(limits::coordinate) + " px");
    addRow("least number that counts as above 0", toText(limits::smallest));
    return text;
}

const Layout& levelLayout() { return *settingsTable().layouts.front(); }

}  // namespace

std::string levelSchema() { return toJsonFile(jsonSchemaOf(levelLayout())); }

std::string levelReference() {
    return std::string(introduction) + referenceOf(levelLayout()) + std::string(replays) + limitsSection();
}

}  // namespace ledge
