#include <QTest>

#include "core/sim/trials.h"
#include "level/buttons.h"
#include "sim/hero/actions.h"
#include "sim/step.h"
#include "sim/trace.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// Leaves out the memory of the buttons themselves. A jump that is pressed early can as well be pressed on landing.
std::uint64_t effectOfHolding(const sim::World& world, sim::State state, Buttons buttons) {
    state.hero.bufferTicks = 0;
    sim::step(world, state, buttons);
    state.hero.held = {};
    state.hero.bufferTicks = 0;
    return sim::hashOf(world, state);
}

QString buttonsLeftOutDoNothing(const Moment& moment) {
    const sim::Presses presses = sim::usefulPresses(moment.world, moment.state);
    const Buttons holds = sim::usefulHolds(moment.world, moment.state);
    for (const ButtonInfo& button : allButtons) {
        if (button.held == &Buttons::left || button.held == &Buttons::right || holds.*button.held) continue;
        if (std::any_of(presses.begin(), presses.end(), [&](Buttons press) { return press.*button.held; })) continue;
        // It may do something only together with another. To cancel that one is nothing new.
        sim::Presses others = presses;
        others.append({});
        for (const Buttons other : others) {
            Buttons both = other;
            both.*button.held = true;
            const auto effectOf = [&](Buttons buttons) { return effectOfHolding(moment.world, moment.state, buttons); };
            if (effectOf(both) != effectOf(other) && effectOf(both) != effectOf({}))
                return QString::fromStdString(std::string(button.name) + " does something, and is not offered");
        }
    }
    return {};
}

}  // namespace

class ActionsTest : public QObject {
    Q_OBJECT

private slots:
    void aButtonThatIsNotOfferedDoesNothing() {
        checkProperty([](Trial& trial) { return firstFault(trial, buttonsLeftOutDoNothing); }, false);
    }
};

LEDGE_SUITE(ActionsTest)
#include "actions_test.moc"
