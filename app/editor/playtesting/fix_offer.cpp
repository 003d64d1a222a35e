#include "editor/playtesting/fix_offer.h"

#include <algorithm>
#include <utility>

#include "view/qt_conversions.h"

namespace ledge {
namespace {

sim::World worldWith(const sim::World& world, const Fix& fix) {
    std::vector<sim::ObjectChange> changes;
    changes.reserve(fix.objects.size());
    for (const Object& object : fix.objects) changes.push_back({object.id, &object});
    return world.edited(fix.settings ? *fix.settings : world.settings(), changes);
}

}  // namespace

FixOffer::FixOffer(Workbench& workbench, const PlaytestWatch& watch, const JumpChoice& choice)
    : workbench_(workbench), watch_(watch), choice_(choice), job_([this](Found found) {
          found_ = std::move(found);
          emit changed();
      }) {
    // A fix holds whole objects, so it would take back even an edit that changes no play.
    connect(&workbench.document(), &Document::changed, this, &FixOffer::clear);
    connect(&workbench.document(), &Document::wasReset, this, &FixOffer::clear);
    connect(&choice, &JumpChoice::changed, this, &FixOffer::clear);
    connect(&watch, &PlaytestWatch::changed, this, [this] {
        if (!place() || workbench_.playback().isPlaying()) clear();
    });
}

FixOffer::Status FixOffer::status() const {
    if (job_.isRunning()) return Status::searching;
    return found_ ? Status::found : Status::none;
}

std::optional<Vec2> FixOffer::place() const {
    const JumpChance* jump = choice_.jump();
    return jump ? jump->feet : watch_.stop();
}

void FixOffer::pointAt(std::optional<std::size_t> fix) {
    if (fix >= fixes().size()) fix.reset();
    if (std::exchange(pointedAt_, fix) != fix) emit changed();
}

void FixOffer::search() {
    if (!place() || status() != Status::none) return;
    std::function<Fixes(const Level&, const sim::World&, FixWatcher)> find;
    if (const JumpChance* jump = choice_.jump()) {
        find = [way = watch_.result()->way, tick = jump->tick](const Level& level, const sim::World& world,
                                                               FixWatcher goOn) {
            return fixJump(level, world, way, tick, fairWindow, goOn);
        };
    } else {
        find = [verdict = *watch_.failure()](const Level& level, const sim::World& world, FixWatcher goOn) {
            return fixBlockage(level, world, verdict, fairWindow, goOn);
        };
    }
    const Document& document = workbench_.document();
    job_.start([find, level = document.level(), world = document.world()](FunctionRef<bool()> cancelled) {
        const Fixes fixes = find(level, world, [&] { return !cancelled(); });
        Found found{{}, fixes.shortfall};
        found.fixes.reserve(fixes.fixes.size());
        for (const Fix& fix : fixes.fixes) found.fixes.push_back({fix, worldWith(world, fix)});
        return found;
    });
    emit changed();
}

void FixOffer::clear() {
    if (status() == Status::none) return;
    job_.cancel();
    found_.reset();
    pointedAt_.reset();
    emit changed();
}

void FixOffer::apply(std::size_t index) {
    workbench_.commitTyping();
    if (index >= fixes().size()) return;
    Fix fix = fixes()[index].fix;
    QString message = tr("Done: %1.").arg(toQString(fix.description));
    if (fix.settings && fix.settings->heroFile != workbench_.document().settings().heroFile)
        message += ' ' + tr("The level now keeps its own hero, so that no other level changes.");
    if (workbench_.editContext().apply({tr("Fix Jump"), std::move(fix.objects), {}, std::move(fix.settings)}))
        workbench_.showMessage(message);
}

}  // namespace ledge
