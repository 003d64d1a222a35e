#include "view/disk_watch.h"

#include <QFileInfo>
#include <algorithm>

#include "fields/files.h"
#include "view/qt_conversions.h"

namespace ledge {

DiskWatch::DiskWatch(QObject* parent) : QObject(parent) {
    settle_.setSingleShot(true);
    settle_.setInterval(150);
    const auto lookSoon = [this] {
        if (!settle_.isActive()) settle_.start();
    };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, lookSoon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    connect(&settle_, &QTimer::timeout, this, &DiskWatch::look);
}

void DiskWatch::watch(const std::vector<std::filesystem::path>& files) {
    files_ = files;
    reported_ = lastSeen_ = renewWatches();
}

void DiskWatch::add(const std::filesystem::path& file) {
    if (std::ranges::count(files_, file) > 0) return;
    lastSeen_.push_back(watchAndStamp(files_.emplace_back(file)));
    reported_.push_back(lastSeen_.back());
}

void DiskWatch::remindLater() {
    reported_.clear();
    settle_.start();
}

void DiskWatch::remindIfWrittenSince(std::filesystem::file_time_type moment) {
    constexpr std::chrono::seconds coarsestStamp(2);  // FAT's
    for (const std::optional<Stamp>& stamp : lastSeen_)
        if (stamp && stamp->written >= moment - coarsestStamp) return remindLater();
}

// Any folder on the way may be removed or renamed, which only the one above it sees. They are watched from the top
// down and before the file is looked at, so that nothing can appear unnoticed in between.
std::optional<DiskWatch::Stamp> DiskWatch::watchAndStamp(const std::filesystem::path& file) {
    std::error_code missing;
    const std::filesystem::path whole = resolvePath({}, absolute(file, missing).string());
    std::filesystem::path reached;
    for (const std::filesystem::path& step : whole) {
        const QString path = fromPath(reached /= step);
        if (watchedPaths_.contains(path) || !QFileInfo(path).isReadable()) continue;
        watchedPaths_.insert(path);
        watcher_.addPath(path);
    }
    const Stamp stamp{last_write_time(whole, missing), file_size(whole, missing)};
    return missing ? std::nullopt : std::optional(stamp);
}

// A watch stays with a file or folder that has been replaced, and not with its name.
DiskWatch::Stamps DiskWatch::renewWatches() {
    const QStringList watched = watcher_.files() + watcher_.directories();
    if (!watched.isEmpty()) watcher_.removePaths(watched);
    watchedPaths_.clear();
    Stamps now;
    for (const std::filesystem::path& file : files_) now.push_back(watchAndStamp(file));
    return now;
}

void DiskWatch::look() {
    const Stamps now = renewWatches();
    if (now != lastSeen_) {
        lastSeen_ = now;
        settle_.start();
    } else if (now != reported_) {
        reported_ = now;
        emit changed();
    }
}

}  // namespace ledge
