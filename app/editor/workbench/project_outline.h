#pragma once

#include <QObject>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "analysis/problems/problem.h"

namespace ledge {

struct Verdict;

/// An object at whose foot the hero can arrive.
struct Arrival {
    std::string id;
    bool isLikely = false;  // a goal, a checkpoint or a marker, which is what doors are made of
};

/// What the open project tells the panels of a level. Each level is named by its file. The answers are empty for one
/// that is in no project.
class ProjectOutline : public QObject {
    Q_OBJECT

public:
    class Source {
    public:
        virtual ~Source() = default;

        /// What a goal of the level may have as its `to`, in the order of play.
        virtual std::vector<std::string> destinationsFrom(const std::filesystem::path& level) const = 0;
        /// The objects of the level that a goal with this `to` leads to.
        virtual std::vector<Arrival> arrivalsFrom(const std::filesystem::path& level, const std::string& to) = 0;
        /// The counters that the hero brings to the level.
        virtual std::vector<std::string> keptIn(const std::filesystem::path& level) const = 0;
        /// The goals of the level whose `to` or `arrive` names nothing.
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
