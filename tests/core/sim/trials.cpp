#include "core/sim/trials.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>
#include <sstream>

#include "io/qt_io.h"
#include "level/level_file.h"
#include "sim/step.h"

namespace ledge::test {
namespace {

constexpr int ticksInTrial = 400;
constexpr int mostParts = 24;

/// A smaller seed is no simpler.
rc::Gen<std::uint32_t> anySeed() {
    return rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>()));
}

Trial drawTrial(bool withProps) {
    const auto parts = rc::gen::resize(mostParts, rc::gen::container<std::vector<std::uint32_t>>(anySeed()));
    Trial trial{randomLevel({*anySeed(), *parts, withProps}), {}, *anySeed()};
    trial.replay = randomReplay(trial.seed, ticksInTrial, trial.level.settings.tickRate);
    return trial;
}

QString save(const Trial& trial) {
    QTemporaryDir folder(QDir::temp().filePath(QString("ledge-") + QTest::currentTestFunction()));
    folder.setAutoRemove(false);
    const std::filesystem::path path = QDir(folder.path()).filesystemPath();
    writeFile(path / "level.json", formatLevel(trial.level));
    writeFile(path / "replay.json", formatReplay(trial.replay));
    return folder.path();
}

}  // namespace

int settingOf(const char* variable, int otherwise) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : otherwise;
}

void checkProperty(const Property& property, bool withProps) {
    rc::detail::TestParams params;
    params.seed = settingOf("LEDGE_PROPERTY_SEED", 1);
    params.maxSuccess = std::max(1, settingOf("LEDGE_PROPERTY_TICKS", 40'000) / ticksInTrial);

    Trial smallest;
    const auto run = [&] {
        Trial trial = drawTrial(withProps);
        const QString fault = property(trial);
        if (fault.isEmpty()) return;
        smallest = trial;
        RC_FAIL(fault.toStdString());
    };
    // Unlike `rc::check`, this takes its seed from the caller.
    rc::detail::TestListenerAdapter silence;
    const rc::detail::TestResult result =
        rc::detail::checkProperty(rc::detail::toProperty(run), {}, params, silence, {});
    if (result.is<rc::detail::SuccessResult>()) return;
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    QFAIL(qPrintable("saved in " + save(smallest) + "\n" + QString::fromStdString(message.str())));
}

QString firstFault(const Trial& trial, const std::function<QString(const Moment&)>& check) {
    const sim::World world(trial.level);
    sim::State state = sim::start(world);
    sim::State before = state;
    const Moment moment{world, before, state};
    while (true) {
        if (const QString fault = check(moment); !fault.isEmpty()) return moment.report(fault);
        if (state.tick == trial.replay.ticks()) return {};
        before = state;
        sim::step(world, state, trial.replay.at(state.tick));
    }
}

}  // namespace ledge::test
