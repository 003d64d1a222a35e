#include "editor/files/disk_watch.h"

#include <QFileInfo>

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
    renewWatches();
    reported_ = lastSeen_ = stamps();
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

DiskWatch::Stamps DiskWatch::stamps() const {
    Stamps now;
    for (const std::filesystem::path& file : files_) {
        std::error_code missing;
        const Stamp stamp{std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing)};
        now.push_back(missing ? std::nullopt : std::optional(stamp));
    }
    return now;
}

// A file that is replaced drops out of the watcher, and only its folder can tell when a removed one is back.
void DiskWatch::renewWatches() {
    const QStringList watched = watcher_.files() + watcher_.directories();
    if (!watched.isEmpty()) watcher_.removePaths(watched);
    for (const std::filesystem::path& file : files_)
        for (const QString& path : {fromPath(file), fromPath(file.parent_path())})
            if (QFileInfo::exists(path)) watcher_.addPath(path);
}

void DiskWatch::look() {
    renewWatches();
    const Stamps now = stamps();
    if (now != lastSeen_) {
        lastSeen_ = now;
        settle_.start();
    } else if (now != reported_) {
        reported_ = now;
        emit changed();
    }
}

}  // namespace ledge
