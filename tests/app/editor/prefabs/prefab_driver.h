#pragma once

#include <QLineEdit>
#include <QPushButton>

#include "app/editor/prefabs/prefab_files.h"
#include "fields/files.h"
#include "sim/step.h"

namespace ledge::test {

constexpr Vec2 keyOfA{136, 328};
constexpr Vec2 doorOfA{264, 320};

/// The editor on a level in a folder with the sample prefabs. Unless told otherwise it holds the gates "a" and "b".
class PrefabDriver : private Scratch, public CanvasDriver {
public:
    using Scratch::folder;
    using Scratch::write;

    explicit PrefabDriver(std::vector<Object> objects = {instanceOf("a", "gate.prefab.json", {192, 352}),
                                                         instanceOf("b", "gate.prefab.json", {448, 192})}) {
        writeSamplePrefabs(*this);
        document().reset(smallLevel(std::move(objects)), folder());
        canvas().setZoom(1);
        canvas().panBy(canvas().toPixel({-24, -8}).toPoint());
    }

    void select(Ids ids) {
        selection().set(std::move(ids));
        settle();
    }

    void change(const std::string& id, FunctionRef<void(Object&)> edit) {
        Object changed = object(id);
        edit(changed);
        QCOMPARE(document().apply({"Change", {changed}}), std::nullopt);
    }

    void pressButton(const QString& name, const QString& within = "instance") {
        settle();
        find<QWidget>(within).findChild<QAbstractButton*>(name)->click();
        settle();
    }

    void nameThePrefab(const QString& name) {
        expectDialog([name](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("name")->setText(name);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
    }

    const Members& setOf(const std::string& id) { return roleOf<Instance>(id).set; }
    Prefab prefabIn(const std::string& file) { return parsePrefab(readFile(folder() / file), file); }
    /// The level as a game would read it.
    Level reread() { return parseLevel(text(), folder() / "level.json"); }
};

/// Where the hero is on each tick of running to the right.
inline std::vector<Vec2> runThrough(const Level& level) {
    const sim::World world(level);
    sim::State state = sim::start(world);
    std::vector<Vec2> places;
    for (int tick = 0; tick < 180; ++tick) {
        sim::step(world, state, buttonsOf("right"));
        places.push_back(state.hero.feet);
    }
    return places;
}

}  // namespace ledge::test
