#include <QApplication>
#include <iostream>

#include "bench/ratios.h"
#include "support/sandbox.h"

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;

    const ledge::test::Sandbox sandbox;
    const QApplication application(argc, argv);

    ledge::bench::RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    reporter.printTable(std::cout);
    benchmark::Shutdown();
}
