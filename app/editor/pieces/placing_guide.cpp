#include "editor/pieces/placing_guide.h"

#include <algorithm>
#include <array>

#include "fields/table.h"

namespace ledge {
namespace {

constexpr std::array<std::string_view, 3> groundRuleNames{"none", "near", "beneath"};

Table<PlacingGuide> makeGuideTable() {
    const Measure ground = as::choice(groundRuleNames);
    const Table<SecondSpot> second = makeTable<SecondSpot>(
        "second", "Where the other end of a piece goes.",
        {
            field(&SecondSpot::at, "at", as::point, "Where that is as the prefab is drawn.").required(),
            field(&SecondSpot::ground, "ground", ground, "Which ground it is brought to."),
            field(&SecondSpot::moves, "moves", as::ids, "The objects that go there."),
            field(&SecondSpot::spreads, "spreads", as::ids, "The objects that keep their share of the way there."),
            field(&SecondSpot::track, "track", as::id, "The object whose track ends there."),
            field(&SecondSpot::hint, "hint", as::text, "What the status bar asks for."),
        });
    return makeTable<PlacingGuide>(
        "placing", "How a prefab is placed.",
        {
            field(&PlacingGuide::scales, "scales", as::flag, "It takes its size from the level's hero and cells."),
            field(&PlacingGuide::ground, "ground", ground, "Which ground its origin is brought to."),
            field(&PlacingGuide::hint, "hint", as::text, "What the status bar asks for."),
            field(&PlacingGuide::bars, "bars", as::ids, "The boxes that the hero must not get over."),
            field(&PlacingGuide::stretches, "stretches", as::id, "The object whose box a drag gives."),
            field(&PlacingGuide::ways, "ways", as::freeForm, "A merge patch for that, by the way of the drag."),
            groupField(&PlacingGuide::second, "second", second, "Where its other end goes."),
            field(&PlacingGuide::picture, "picture", as::rect, "The part that its tile shows."),
            field(&PlacingGuide::pictureTime, "pictureTime", as::pause, "The moment that its tile shows."),
        });
}

}  // namespace

PlacingGuide guideOf(const LoadedPrefab& loaded) {
    static const Table<PlacingGuide> table = makeGuideTable();
    if (loaded.error) throw InputError(*loaded.error);
    const auto placing = std::ranges::find(loaded.prefab.editor, "placing", &Member::key);
    if (placing == loaded.prefab.editor.end()) return {};
    Reading reading{loaded.file.string()};
    PlacingGuide guide;
    const Value editor = Members{{"editor", loaded.prefab.editor}};
    const Input file{editor, reading};
    const Input inEditor = file.member("editor");
    table.read(guide, inEditor.member("placing"));
    reading.throwFirstError();
    return guide;
}

}  // namespace ledge
