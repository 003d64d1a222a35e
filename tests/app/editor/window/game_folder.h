#pragma once

#include "app/editor/editor_driver.h"
#include "level/level_file.h"
#include "level/prefabs/prefab.h"
#include "support/scenes.h"
#include "support/scratch.h"

namespace ledge::test {

/// An editor, and files for its tabs: the levels one.json and caves/two.json. Each has a solid of its own name, the
/// hero of hero.json, and an instance "lift" of lift.prefab.json, which holds a "deck".
struct GameFolder {
    GameFolder() { scratch.write("hero.json", "{}"); }

    static std::string levelText(const std::string& solidId, const std::string& up = {}) {
        Level level = sceneOf({ground(),
                               solid(solidId, Rect{0, -200, 64, 16}),
                               {"lift", Vec2{200, -100}, Instance{up + "lift.prefab.json"}}});
        level.settings.heroFile = up + "hero.json";
        return formatLevel(level);
    }
    static std::string prefabText(double deckWidth) {
        return formatPrefab({.name = "Lift", .objects = {solid("deck", Rect{0, 0, deckWidth, 16})}});
    }
    /// 0 if the tab has none.
    static double deckWidthIn(Workbench& tab) {
        const Object* deck = tab.document().find(tab.editsPrefab() ? "deck" : "lift/deck");
        return deck ? boundsOf(*deck).width : 0;
    }
    static void addSolid(Workbench& tab, const std::string& id) {
        tab.document().apply({"Add", {solid(id, Rect{0, -400, 64, 16})}});
    }
    static void widenDeck(Workbench& prefabTab, double width) {
        prefabTab.document().apply({"Resize", {solid("deck", Rect{0, 0, width, 16})}});
    }

    /// The test stops if it cannot.
    LevelTab& open(const std::filesystem::path& file) {
        if (!editor.workspace().open(file)) qFatal("%s did not open", file.c_str());
        editor.settle();
        return editor.window().tab();
    }

    Scratch scratch;
    std::filesystem::path one = scratch.write("one.json", levelText("one"));
    std::filesystem::path two = scratch.write("caves/two.json", levelText("two", "../"));
    std::filesystem::path lift = scratch.write("lift.prefab.json", prefabText(64));
    EditorDriver editor;
};

}  // namespace ledge::test
