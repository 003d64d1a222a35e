#pragma once

#include <QFileSystemWatcher>
#include <QTimer>
#include <filesystem>
#include <optional>
#include <vector>

namespace ledge {

/// Tells when another program has changed, replaced or removed one of a few files.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    explicit DiskWatch(QObject* parent = nullptr);

    /// Watches these in place of the last, from how they are now.
    void watch(const std::vector<std::filesystem::path>& files);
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

    Stamps stamps() const;
    void renewWatches();
    void look();

    std::vector<std::filesystem::path> files_;
    Stamps reported_;
    Stamps lastSeen_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
};

}  // namespace ledge
