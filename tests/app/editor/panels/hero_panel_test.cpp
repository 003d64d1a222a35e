#include <QSlider>
#include <QStyle>
#include <cmath>

#include "app/editor/panels/form_driver.h"
#include "editor/panels/hero/hero_plot.h"
#include "editor/panels/hero/hero_presets.h"
#include "fields/files.h"
#include "level/level_file.h"
#include "support/near.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "view/qt_conversions.h"

namespace ledge::test {

class HeroPanelTest : public QObject {
    Q_OBJECT

private slots:
    void everyFieldOfTheLevelAndTheHeroHasARow() {
        FormDriver editor;
        for (const FieldState& field : fieldsOf(editor.document().settings())) {
            if (field.info->type == FieldType::named) continue;  // the clocks are a list
            editor.action(field.path.starts_with("hero.") ? "Hero Settings" : "Level Settings").trigger();
            const bool applies = field.path != "art.parallaxOrigin";  // no layer has parallax
            QVERIFY2((editor.shown(toQString(field.path)) != nullptr) == applies, field.path.c_str());
        }
    }

    void presetsApplyAndAreRecognised() {
        FormDriver editor;
        editor.action("Hero Settings").trigger();
        auto& presets = *editor.shown<QComboBox>("preset");
        QVERIFY(heroPresets().size() > 1);
        for (const HeroPreset& preset : heroPresets()) {
            editor.pick(presets, preset.title);
            QVERIFY(editor.document().settings().hero == with(preset.hero, &HeroSettings::size, HeroSettings().size));
        }
        editor.enter("hero.runSpeed", "201");
        QCOMPARE(presets.currentIndex(), -1);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(presets.currentText(), heroPresets().back().title);
    }

    void aPresetChangesTheFeelAndKeepsTheSize() {
        FormDriver editor(sceneOf({ground()}, HeroSettings{.size = {6, 8}}));
        editor.action("Hero Settings").trigger();
        auto& presets = *editor.shown<QComboBox>("preset");
        editor.pick(presets, "Precise");
        const HeroSettings& hero = editor.document().settings().hero;
        QCOMPARE(hero.size, (Vec2{6, 8}));
        QCOMPARE(hero.runSpeed, 60);
        QCOMPARE(hero.dashDistance, 27.5);
        QCOMPARE(hero.coyoteTime, 0.08);
        QCOMPARE(presets.currentText(), "Precise");
        const HeroTrial small = editor.find<HeroPlot>().trial();
        LEDGE_NEAR(small.jumpHeight(), 25, 0.3);
        LEDGE_NEAR(small.airTime(), 2 * std::sqrt(2 * 100.0 / 2600), 0.03);  // as for the preset's own numbers
    }

    void onePullOfASliderIsOneStep() {
        FormDriver editor;
        editor.action("Hero Settings").trigger();
        auto& slider = editor.control<QSlider>("hero.runSpeed");
        for (const int pulls : {1, 2}) {
            const double before = editor.document().settings().hero.runSpeed;
            const int handle = 6 + QStyle::sliderPositionFromValue(slider.minimum(), slider.maximum(), slider.value(),
                                                                   slider.width() - 12);
            const auto at = [&](int x) {
                return slider.mapTo(&editor.window(), QPoint(handle + x, slider.height() / 2));
            };
            QTest::mousePress(editor.window().windowHandle(), Qt::LeftButton, {}, at(0));
            for (const int x : {4, 8, 12}) QTest::mouseMove(editor.window().windowHandle(), at(x));
            QTest::mouseRelease(editor.window().windowHandle(), Qt::LeftButton, {}, at(12));
            QVERIFY(editor.document().settings().hero.runSpeed > before);
            QCOMPARE(editor.document().undoStack().count(), pulls);
        }
    }

    void plotShowsThePlayedJump() {
        FormDriver editor;
        editor.action("Hero Settings").trigger();
        editor.enter("hero.jumpHeight", "144");
        const HeroTrial& trial = editor.find<HeroPlot>().trial();
        LEDGE_NEAR(trial.jumpHeight(), 144, 0.3);
        LEDGE_NEAR(trial.airTime(), 0.8, 0.02);
        LEDGE_NEAR(trial.jumpLength(), 160, 4);
        QVERIFY(trial.tappedJump.size() < trial.heldJump.size());
        QCOMPARE(trial.runSpeeds.back(), 0.0);
    }

    void heroInAFileKeepsItsEdits() {
        const Scratch scratch;
        const auto heroFile = scratch.write("hero.json", json("{ 'gravity':  900 }"));
        FormDriver editor(sceneOf({ground()}));
        QVERIFY(editor.window().openLevel().saveTo(scratch / "level.json"));
        editor.chooseFile(fromPath(heroFile));
        editor.action("Use a Hero File").trigger();
        editor.action("Hero Settings").trigger();
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readTextFile(heroFile), json("{ 'gravity':  900 }"));  // not written while it holds the same hero

        editor.enter("hero.runSpeed", "250");
        editor.key(Qt::Key_S, Qt::ControlModifier);
        const LevelSettings saved = loadLevel(scratch / "level.json").settings;
        QCOMPARE(saved.heroFile, "hero.json");
        QCOMPARE(saved.hero.runSpeed, 250.0);
        QCOMPARE(saved.hero.gravity, 900.0);

        editor.action("Keep the Hero in This Level").trigger();
        editor.enter("hero.runSpeed", "260");
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadLevel(scratch / "level.json").settings.hero.runSpeed, 260.0);
        QCOMPARE(readHeroFile(heroFile).runSpeed, 250.0);
    }
};

LEDGE_SUITE(HeroPanelTest)

}  // namespace ledge::test

#include "hero_panel_test.moc"
