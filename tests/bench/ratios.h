#pragma once

#include <benchmark/benchmark.h>
#include <map>
#include <ostream>
#include <string>
#include <vector>

// The table that the benchmarks end with. A file adds its rows beside its benchmarks:
//
//     const bool rows = addRows({fasterBy(20, "a played tick", "playedTick/100", "box2dTick/100")});
namespace ledge::bench {

constexpr double frameMilliseconds = 16;

/// Benchmarks are named as they are printed, without options such as "/iterations:3".
struct Row {
    enum class Kind { fasterBy, atMostTimes, counterAtMost };

    Kind kind = Kind::fasterBy;
    double target = 0;
    std::string measure;
    std::string benchmark;
    std::string against;  // another benchmark, or a counter of this one
};

Row fasterBy(double times, std::string measure, std::string benchmark, std::string peer);
Row atMostTimes(double times, std::string measure, std::string benchmark, std::string peer);
Row counterAtMost(double limit, std::string measure, std::string benchmark, std::string counter);

bool addRows(const std::vector<Row>& rows);

/// Prints each run as usual and remembers it. Of repeated runs the fastest counts, being the least disturbed.
class RatioReporter final : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override;

    /// In Markdown. It leaves out the rows whose benchmarks did not run.
    void printTable(std::ostream& out) const;

private:
    struct Result {
        double seconds = 0;  // an iteration
        benchmark::UserCounters counters;
    };

    void printRow(std::ostream& out, const Row& row) const;

    std::map<std::string, Result> results_;
};

}  // namespace ledge::bench
