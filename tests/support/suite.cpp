#include "support/suite.h"

#include <QTest>
#include <iostream>
#include <map>

namespace ledge::test {
namespace {

std::multimap<std::string, SuiteMaker>& suites() {
    static std::multimap<std::string, SuiteMaker> registered;
    return registered;
}

}  // namespace

bool registerSuite(const char* file, SuiteMaker make) {
    suites().emplace(std::filesystem::path(file).stem().string(), make);
    return true;
}

int runSuites(int argc, char** argv) {
    QStringList arguments(argv, argv + argc);
    const std::string wanted = argc > 1 ? arguments.takeAt(1).toStdString() : "";
    if (!wanted.empty() && !suites().contains(wanted)) {
        std::cerr << "There is no suite " << wanted << ". Give the name of a file, such as riding_test.\n";
        return 2;
    }
    int failures = 0;
    for (const auto& [name, make] : suites())
        if (wanted.empty() || name == wanted) failures += QTest::qExec(make().get(), arguments);
    return failures == 0 ? 0 : 1;
}

std::filesystem::path sourceFolder() { return LEDGE_SOURCE_DIR; }

std::filesystem::path programFolder() { return LEDGE_PROGRAM_DIR; }

}  // namespace ledge::test
