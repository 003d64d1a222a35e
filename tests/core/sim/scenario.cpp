#include "core/sim/scenario.h"

#include <QTest>
#include <memory>

#include "core/sim/invariants.h"
#include "sim/step.h"
#include "support/mirror.h"

namespace ledge::test {
namespace {

/// A row of the table.
struct Staging {
    std::shared_ptr<const Scenario> scenario;
    int tickRate = 0;
    bool inMirror = false;
};

sim::World worldOf(const Staging& staging) {
    Level level = sceneOf(staging.scenario->objects, staging.scenario->hero, staging.tickRate);
    level.settings.spawn = staging.scenario->spawn;
    level.settings.clocks = staging.scenario->clocks;
    return sim::World(staging.inMirror ? mirrorImage(level) : level);
}

std::vector<sim::State> statesOf(const sim::World& world, const Staging& staging) {
    std::vector<sim::State> states = {sim::start(world)};
    double end = 0;
    for (const Press& press : staging.scenario->inputs) {
        const Buttons buttons = buttonsOf(press.buttons);
        end += press.seconds;
        while (states.back().tick < std::lround(end * staging.tickRate)) {
            states.push_back(states.back());
            sim::step(world, states.back(), staging.inMirror ? mirrorImage(buttons) : buttons);
        }
    }
    return states;
}

}  // namespace

void beginScenarios() { QTest::addColumn<Staging>("staging"); }

void scenario(const QString& name, const Scenario& scenario) {
    const auto shared = std::make_shared<const Scenario>(scenario);
    for (const int rate : scenario.tickRates) {
        QTest::addRow("%s, %d Hz", qPrintable(name), rate) << Staging{shared, rate, false};
        if (scenario.hasMirrorImage)
            QTest::addRow("%s, %d Hz, mirrored", qPrintable(name), rate) << Staging{shared, rate, true};
    }
}

void playScenario() {
    QFETCH(Staging, staging);
    const sim::World world = worldOf(staging);
    const std::vector<sim::State> states = statesOf(world, staging);
    Run run;
    run.reserve(states.size());
    for (std::size_t i = 0; i < states.size(); ++i)
        run.push_back({world, states[i == 0 ? 0 : i - 1], states[i], staging.inMirror});

    const int deaths = staging.scenario->deaths;
    const Check lives =
        holds("the hero lives", [deaths](const Moment& moment) { return moment.state.deaths <= deaths; });
    std::vector<Expectation> expectations = staging.scenario->expect;
    expectations.insert(expectations.begin(),
                        throughout({numbersAreFinite, heroIsOutsideSolids, propsAreBetweenTheSides, lives}));
    for (const Expectation& expectation : expectations) {
        const QString fault = expectation(run);
        QVERIFY2(fault.isEmpty(), qPrintable(fault));
    }
    QCOMPARE(states.back().deaths, deaths);
}

}  // namespace ledge::test
