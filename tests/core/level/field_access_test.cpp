#include <QTest>
#include <algorithm>

#include "fields/files.h"
#include "fields/json.h"
#include "level/field_access.h"
#include "level/level_file.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

QString pathsOfFields(const std::vector<FieldState>& fields) {
    QStringList paths;
    for (const FieldState& field : fields) paths << field.path.c_str();
    return paths.join(' ');
}

}  // namespace

class FieldAccessTest : public QObject {
    Q_OBJECT

private slots:
    void listsFieldsInTableOrder() {
        QVERIFY(pathsOfFields(fieldsOf(ground()))
                    .startsWith("rect oneWay bounce grip lock breaks parent upright when color filled"));
        QVERIFY(pathsOfFields(fieldsOf(platform("a", {}, Falling{})))
                    .contains("breaks motion.speed motion.depth motion.riseSpeed motion.partner parent"));
        const Object lift = platform("a", {}, elevatorThrough({{0, 0}, {0, -100}}));
        QCOMPARE(pathsOfFields(fieldsOfPoint(lift, 1)), "motion.floors.1.at motion.floors.1.call");
        QVERIFY(fieldsOfPoint(lift, 2).empty());
        QVERIFY(fieldsOfPoint(ground(), 0).empty());
    }

    void settingAnyFieldToItsOwnValueChangesNothing() {
        const Level level = loadLevel(sourceFolder() / "tests/frozen/level-v1.json");
        QVERIFY(pathsOfFields(fieldsOf(level.settings)).contains("art.layers.1.cellSize"));
        for (const FieldState& field : fieldsOf(level.settings))
            QVERIFY2(withField(level.settings, field.path, field.value) == level.settings, field.path.c_str());
        for (const Object& object : level.objects)
            for (const auto& fields : {fieldsOf(object), fieldsOfPoint(object, 1)})
                for (const FieldState& field : fields)
                    QVERIFY2(withField(object, field.path, field.value) == object, field.path.c_str());
    }

    void anAlternativeClearsTheOtherAndNullResets() {
        const Object byTime = withField(platform("a", {}, shuttle({100, 0})), "motion.nodes.0.time", 2);
        const Object bySpeed = withField(byTime, "motion.nodes.0.speed", 50);
        const PathNode node = std::get<Path>(bySpeed.placement.motion).nodes[0];
        QVERIFY(node.speed == 50.0 && !node.time);
        QVERIFY(withField(bySpeed, "motion.nodes.0.speed", {}) == platform("a", {}, shuttle({100, 0})));
    }

    void aFieldCanBeResetUnlessItSaysOtherwise() {
        std::vector<Object> objects = loadLevel(sourceFolder() / "tests/frozen/level-v1.json").objects;
        objects.push_back({"point", Vec2{1, 2}, Marker{}});
        objects.push_back(solid("ramp", Polygon{{0, 0}, {9, 0}, {9, -9}}));
        for (const Object& object : objects)
            for (const auto& fields : {fieldsOf(object), fieldsOfPoint(object, 1)})
                for (const FieldState& field : fields) {
                    const InputError refusal({.object = object.id, .field = field.path},
                                             "needs a value, as it has no default");
                    QCOMPARE(errorOf([&] { withField(object, field.path, {}); }),
                             field.canBeReset ? "" : refusal.what());
                }
    }

    void refusesWhatWouldNotBeValid() {
        const Object deck = platform("a", {});
        QCOMPARE(errorOf([&] { withField(deck, "bounce", -1); }),
                 "object \"a\", field bounce: must be at least 0, but is -1");
        for (const char* path : {"wings", "motion.speed", "size.0", ""})
            QVERIFY2(errorOf([&] { withField(deck, path, 1); }).endsWith("there is no such field"), path);
    }

    void changingTheHeroFreesItFromItsFile() {
        const LevelSettings settings = {.heroFile = "hero.json"};
        QCOMPARE(withField(settings, "name", "Quay").heroFile, "hero.json");
        QVERIFY(withField(settings, "name", "Quay").art == settings.art);
        QCOMPARE(withField(settings, "hero.gravity", 900).heroFile, "");
    }

    void theHeroPresetsAreValidAndAllDiffer() {
        std::vector<HeroSettings> heroes;
        for (const std::string name : {"default", "retro", "eased", "precise", "floaty"}) {
            const HeroSettings hero =
                readHero(parseJson(readTextFile(sourceFolder() / "resources/heroes" / (name + ".json")), name), name);
            QVERIFY2(hero.unknown.empty() && std::count(heroes.begin(), heroes.end(), hero) == 0, name.c_str());
            heroes.push_back(hero);
        }
        QVERIFY(heroes.front() == HeroSettings());
    }
};

LEDGE_SUITE(FieldAccessTest)
#include "field_access_test.moc"
