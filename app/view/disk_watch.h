#pragma once

#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>
#include <filesystem>
#include <optional>
#include <vector>

namespace ledge {

/// Tells when another program has changed, replaced or removed one of some files, or has put one back, even together
/// with its folders.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    explicit DiskWatch(QObject* parent = nullptr);

    /// Watches these in place of the last, from how they are now.
    void watch(const std::vector<std::filesystem::path>& files);
    /// Watches one more, from how it is now.
    void add(const std::filesystem::path& file);
    /// Reports the last change again in a moment, for a listener that is busy.
    void remindLater();
    /// The same, if one of the files may have been written since then.
    void remindIfWrittenSince(std::filesystem::file_time_type moment);

signals:
    /// Once the files have been still for a moment, so that none is half written.
    void changed();

private:
    struct Stamp {
        std::filesystem::file_time_type written;
        std::uintmax_t size = 0;

        friend bool operator==(const Stamp&, const Stamp&) = default;
    };
    using Stamps = std::vector<std::optional<Stamp>>;

    std::optional<Stamp> watchAndStamp(const std::filesystem::path& file);
    Stamps renewWatches();
    void look();

    std::vector<std::filesystem::path> files_;
    Stamps reported_;
    Stamps lastSeen_;
    QSet<QString> watchedPaths_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
};

}  // namespace ledge
