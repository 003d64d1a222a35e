#include <QTest>
#include <set>

#include "fields/input_error.h"
#include "fields/json.h"
#include "level/field_access.h"
#include "level/level_file.h"
#include "level/tables.h"
#include "sim/world.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/terrains.h"

using namespace ledge;
using namespace ledge::test;

namespace {

bool isOnlyForShow(const std::string& path) {
    const std::set<std::string> keys{"color",    "filled", "opacity", "properties", "text",      "name",       "view",
                                     "material", "seed",   "layer",   "sprite",     "animation", "hero.sprite"};
    return keys.contains(path) || path.starts_with("image") || path.starts_with("art.");
}

/// A level alone plays the same wherever its goals lead, and an instance counts through its members.
bool namesAnotherFile(const Object& object, const std::string& path) {
    return std::holds_alternative<Goal>(object.role) ? path == "to" || path == "arrive"
                                                     : path == "source" || path == "set";
}

bool namesAnotherFile(const LevelSettings&, const std::string&) { return false; }

/// Some of them suit each type of field.
Items valuesToTry(const FieldInfo& info) {
    Items values = parseJson(R"([true, false, 0, 0.375, 31, "#123456", [3, 5], [1, 2, 3, 5], ["elsewhere"],
                                 [[0, 0], [9, 0], [0, 9]], {"worth": 1}])",
                             "")
                       .items();
    for (const std::string_view choice : info.choices) values.emplace_back(std::string(choice));
    return values;
}

std::vector<FieldState> fieldsWithPointsOf(const Object& object) {
    std::vector<FieldState> fields = fieldsOf(object);
    for (std::size_t point = 0; point < 3; ++point)
        for (FieldState& field : fieldsOfPoint(object, point)) fields.push_back(std::move(field));
    return fields;
}

void addPlainFields(const Layouts& layouts, std::set<const FieldInfo*>& fields) {
    for (const auto& layout : layouts) {
        for (const Key& key : layout->keys) {
            // terrain_file_test covers a terrain's cells, which are no plain fields.
            const bool isCells = key.info.key == "firstCell" || key.info.key == "legend" || key.info.key == "rows";
            if (!key.info.refusal.empty() || isCells) continue;
            if (!key.layouts.empty())
                addPlainFields(key.layouts, fields);
            else if (!key.isTag && key.info.key != "id")
                fields.insert(&key.info);
        }
    }
}

std::uint64_t fingerprintOf(const Level& level) { return sim::World(level).fingerprint(); }

}  // namespace

class FingerprintTest : public QObject {
    Q_OBJECT

    Level level_;
    std::set<const FieldInfo*> changed_;

    /// Gives each field of a part of the level every value that it accepts.
    template <typename Part>
    void changeEach(Part& part, const std::vector<FieldState>& fields) {
        const Part original = part;
        const std::uint64_t before = fingerprintOf(level_);
        for (const FieldState& field : fields) {
            for (const Value& value : valuesToTry(*field.info)) {
                try {
                    part = withField(original, field.path, value);
                } catch (const InputError&) {
                    continue;
                }
                if (part == original) continue;
                changed_.insert(field.info);
                const bool playsAlike = isOnlyForShow(field.path) || namesAnotherFile(part, field.path);
                QVERIFY2((fingerprintOf(level_) == before) == playsAlike, (field.path + " = " + toJson(value)).c_str());
            }
        }
        part = original;
    }

private slots:
    void init() {
        level_ = loadLevel(sourceFolder() / "tests/frozen/level-v1.json");
        level_.settings.version = newestLevelVersion;
        level_.objects.push_back(pickupAt("gem", 0));
        for (const Role& role : {Role(Enemy{}), Role(Ladder{}), Role(Region{}), Role(Portal{"gem"})})
            level_.objects.push_back({std::string(infoOf(role).name), Rect{0, 0, 9, 9}, role});
        level_.objects.push_back({"pool", Polygon{{0, 0}, {9, 0}, {9, 9}}, Region{}});
        level_.objects.push_back({"piece", Vec2{}, Instance{":spring"}, {.parent = "gem"}});
        level_.objects.push_back(terrain("land", {}, {"#/"}));
        level_.objects.push_back(platform("seesaw", {}, Seesaw{}));
        level_.objects.push_back(platform("swing", {}, Pendulum{}));
    }

    void followsEveryFieldOfEveryTableThatPlayDependsOn() {
        for (Object& object : level_.objects) changeEach(object, fieldsWithPointsOf(object));
        changeEach(level_.settings, fieldsOf(level_.settings));

        std::set<const FieldInfo*> all;
        addPlainFields(objectTable().layouts, all);
        addPlainFields(heroTable().layouts, all);
        for (const char* key : {"bounds", "spawn", "tickRate"})
            all.insert(&settingsTable().layouts[0]->find(key)->info);
        for (const FieldInfo* field : all) QVERIFY2(changed_.contains(field), std::string(field->key).c_str());
    }

    void followsTheKindOfMotionAndTheId() {
        std::set<std::uint64_t> seen;
        for (const Motion& motion : {Motion(), Motion(Vanishing{}), Motion(Falling{}), Motion(Pendulum{})})
            for (const char* id : {"a", "b"}) seen.insert(fingerprintOf(sceneOf({platform(id, {}, motion)})));
        QCOMPARE(seen.size(), 8U);
    }

    void ignoresUnknownKeysAndWhereTheHeroIsKept() {
        const std::uint64_t before = fingerprintOf(level_);
        level_.settings.heroFile = "hero.json";
        level_.settings.unknown = level_.settings.hero.unknown = level_.settings.editor = {{"x-note", 1}};
        for (Object& object : level_.objects) object.unknown = {{"x-note", 1}};
        std::get<Pendulum>(level_.objects.back().placement.motion).unknown = {{"x-note", 1}};
        QCOMPARE(fingerprintOf(level_), before);
    }
};

LEDGE_SUITE(FingerprintTest)
#include "fingerprint_test.moc"
