#include "bench/ratios.h"

#include <QLocale>
#include <QString>
#include <utility>

namespace ledge::bench {
namespace {

std::vector<Row>& allRows() {
    static std::vector<Row> rows;
    return rows;
}

std::string figure(double value) {
    const bool isWhole = value >= 100 || value == static_cast<int>(value);
    return QLocale(QLocale::English).toString(value, 'f', isWhole ? 0 : value >= 10 ? 1 : 2).toStdString();
}

std::string durationText(double seconds) {
    if (seconds < 1e-6) return figure(seconds * 1e9) + " ns";
    if (seconds < 1e-3) return figure(seconds * 1e6) + " µs";
    return figure(seconds * 1e3) + " ms";
}

void printCells(std::ostream& out, const std::vector<std::string>& cells) {
    for (const std::string& cell : cells) out << "| " << cell << ' ';
    out << "|\n";
}

}  // namespace

Row fasterBy(double times, std::string measure, std::string benchmark, std::string peer) {
    return {Row::Kind::fasterBy, times, std::move(measure), std::move(benchmark), std::move(peer)};
}

Row atMostTimes(double times, std::string measure, std::string benchmark, std::string peer) {
    return {Row::Kind::atMostTimes, times, std::move(measure), std::move(benchmark), std::move(peer)};
}

Row counterAtMost(double limit, std::string measure, std::string benchmark, std::string counter) {
    return {Row::Kind::counterAtMost, limit, std::move(measure), std::move(benchmark), std::move(counter)};
}

bool addRows(const std::vector<Row>& rows) {
    allRows().insert(allRows().end(), rows.begin(), rows.end());
    return true;
}

void RatioReporter::ReportRuns(const std::vector<Run>& runs) {
    ConsoleReporter::ReportRuns(runs);
    for (const Run& run : runs) {
        if (run.run_type != Run::RT_Iteration || run.iterations == 0) continue;
        const std::string name =
            run.run_name.function_name + (run.run_name.args.empty() ? "" : "/" + run.run_name.args);
        const Result result{run.real_accumulated_time / static_cast<double>(run.iterations), run.counters};
        if (!results_.contains(name) || result.seconds < results_[name].seconds) results_[name] = result;
    }
}

void RatioReporter::printTable(std::ostream& out) const {
    out << "\n| measure | Ledge | against | result | target | met |\n|---|---|---|---|---|---|\n";
    for (const Row& row : allRows()) printRow(out, row);
}

void RatioReporter::printRow(std::ostream& out, const Row& row) const {
    if (!results_.contains(row.benchmark)) return;
    const Result& ours = results_.at(row.benchmark);
    const auto verdict = [](bool met) { return met ? "yes" : "no"; };

    if (row.kind == Row::Kind::counterAtMost) {
        if (!ours.counters.contains(row.against)) return;
        const double count = ours.counters.at(row.against);
        return printCells(out, {row.measure, figure(count) + " " + row.against, "", "", "at most " + figure(row.target),
                                verdict(count <= row.target)});
    }
    if (!results_.contains(row.against)) return;
    const double peer = results_.at(row.against).seconds;
    const bool isSpeedUp = row.kind == Row::Kind::fasterBy;
    const double ratio = isSpeedUp ? peer / ours.seconds : ours.seconds / peer;
    printCells(out, {row.measure, durationText(ours.seconds), durationText(peer),
                     figure(ratio) + (isSpeedUp ? "x faster" : "x the time"),
                     (isSpeedUp ? "at least " : "at most ") + figure(row.target) + "x",
                     verdict(isSpeedUp ? ratio >= row.target : ratio <= row.target)});
}

}  // namespace ledge::bench
