#pragma once

#include <QObject>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "analysis/problems/problem.h"

namespace ledge {

struct Verdict;

/// What the open project tells the panels of a level. Each level is named by its file.
class ProjectOutline : public QObject {
    Q_OBJECT

public:
    class Source {
    public:
        virtual ~Source() = default;

        /// What a goal in that level or prefab may have as its `to`, in the order of play.
        virtual std::vector<std::string> destinationsFrom(const std::filesystem::path& holder) const = 0;
        /// The ids in the level that a goal with this `to` leads to, the likeliest first.
        virtual std::vector<std::string> arrivalsFrom(const std::filesystem::path& holder, const std::string& to) = 0;
        /// The kept counters that some level may raise; none if it is not listed.
        virtual std::vector<std::string> keptIn(const std::filesystem::path& level) const = 0;
        /// The goals of the level whose `to` or `arrive` names nothing; none if it is not listed.
        virtual Problems brokenLinksOf(const std::filesystem::path& level) const = 0;
        /// Takes a verdict that was found elsewhere, on the world with that fingerprint.
        virtual void noteVerdict(std::uint64_t fingerprint, const Verdict& verdict) = 0;
    };

    /// Null unless a project is open.
    Source* source() const { return source_; }
    void setSource(Source* source) {
        source_ = source;
        emit changed();
    }

signals:
    /// An answer may be another.
    void changed();

private:
    Source* source_ = nullptr;
};

}  // namespace ledge
