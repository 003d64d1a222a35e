#include "editor/importing/map_follower.h"

#include <QGuiApplication>

#include "editor/files/messages.h"
#include "fields/files.h"
#include "fields/json.h"
#include "io/qt_io.h"
#include "view/qt_conversions.h"

namespace ledge {

MapFollower::MapFollower(Workbench& workbench)
    : workbench_(workbench),
      document_(workbench.document()),
      job_([this](Outcome outcome) { take(std::move(outcome)); }) {
    workbench.addMenuSeparator(Menu::level);
    workbench.addMenuAction(Menu::level, update_);
    workbench.addMenuAction(Menu::level, stop_);
    connect(update_, &QAction::triggered, this, [this] { reimport(Cause::asked); });
    connect(stop_, &QAction::triggered, this, &MapFollower::stopFollowing);
    connect(&watch_, &DiskWatch::changed, this,
            [this] { reimport(isAsked_ && job_.isRunning() ? Cause::asked : Cause::changedOnDisk); });
    connect(&document_, &Document::wasReset, this, [this] {
        ++revision_;
        follow(Cause::opened);
    });
    connect(&document_, &Document::changed, this, [this](const Change& change) {
        ++revision_;
        if (change.settings && mapOriginOf(document_.settings()) != origin_) follow(Cause::originChanged);
    });
    follow(Cause::opened);
}

/// Importing once also tells which files the map is made of.
void MapFollower::follow(Cause cause) {
    origin_ = mapOriginOf(document_.settings());
    update_->setEnabled(origin_.has_value());
    stop_->setEnabled(origin_.has_value());
    job_.cancel();
    watched_.clear();
    if (origin_) watched_.push_back(resolvePath(document_.folder(), origin_->map));
    watch_.watch(watched_);
    reimport(cause);
}

void MapFollower::reimport(Cause cause) {
    if (!origin_) return;
    isAsked_ = cause == Cause::asked;
    importBegan_ = std::filesystem::file_time_type::clock::now();
    const auto level = std::make_shared<Level>(document_.level());
    level->settings = document_.settings();
    job_.start([cause, level, origin = *origin_, folder = document_.folder(),
                revision = revision_](FunctionRef<bool()> cancelled) -> std::optional<Outcome> {
        const ImportOptions options{origin.rules, "the level's import rules", origin.level,
                                    [&](double) { return !cancelled(); }, origin.levelVersion};
        const std::filesystem::path map = resolvePath(folder, origin.map);
        try {
            const Import fresh = importMap(map, folder, qtIo(), options);
            Outcome outcome{.cause = cause, .sources = fresh.sources, .revision = revision};
            if (cause == Cause::originChanged) return outcome;  // an update would undo an undo
            outcome.update = updateFromMap(*level, fresh.level, qtIo());
            // Tiles cut by a guess must not replace good ones, unless the user asks for it.
            if (outcome.update && cause != Cause::asked && !fresh.unmeasuredImage.empty())
                outcome.refusal = tr("the image %1 is missing").arg(toQString(inQuotes(fresh.unmeasuredImage)));
            return outcome;
        } catch (const ImportCancelled&) {
            return std::nullopt;
        } catch (const std::exception& error) {
            return Outcome{.cause = cause, .sources = sourcesOfMap(map, origin.level, qtIo()), .refusal = error.what()};
        }
    });
}

void MapFollower::take(Outcome outcome) {
    if (outcome.sources != watched_) {
        watch_.watch(watched_ = outcome.sources);
        watch_.remindIfWrittenSince(importBegan_);  // which the import may have missed, and the new watch would too
    }
    if (!outcome.refusal.isEmpty()) {
        tell(outcome.refusal, outcome.cause);
    } else if (!outcome.update) {
        if (outcome.cause == Cause::asked) workbench_.showMessage(tr("The level is up to date with %1").arg(mapName()));
    } else if (QGuiApplication::mouseButtons() != Qt::NoButton) {
        watch_.remindLater();  // a drag in hand must stay one undo step
    } else if (outcome.revision != revision_) {
        reimport(outcome.cause);
    } else {
        apply(std::move(*outcome.update), outcome.cause);
    }
}

void MapFollower::apply(MapUpdate update, Cause cause) {
    Edit edit{tr("Update from Map"), std::move(update.put), std::move(update.remove), std::move(update.settings)};
    if (const std::optional<QString> refusal = document_.apply(std::move(edit))) return tell(*refusal, cause);
    QString message = tr("Updated from %1").arg(mapName());
    if (update.kept > 0) message += tr("; objects kept as you edited them here: %1").arg(update.kept);
    if (update.keptCells > 0) message += tr("; cells kept as you painted them here: %1").arg(update.keptCells);
    workbench_.showMessage(message);
}

void MapFollower::stopFollowing() {
    LevelSettings settings = document_.settings();
    forgetMapOrigin(settings);
    document_.apply({.text = tr("Stop Following the Map"), .settings = std::move(settings)});
}

void MapFollower::tell(const QString& problem, Cause cause) {
    if (cause == Cause::asked) return showError(workbench_.window(), tr("The level could not be updated."), problem);
    workbench_.showMessage(tr("Not updated from the map: %1").arg(problem));
}

QString MapFollower::mapName() const { return fromPath(std::filesystem::path(origin_->map).filename()); }

}  // namespace ledge
