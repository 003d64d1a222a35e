#pragma once

#include <QObject>
#include <filesystem>
#include <memory>

namespace ledge::test {

using SuiteMaker = std::unique_ptr<QObject> (*)();

/// The suite is known by the name of its file.
bool registerSuite(const char* file, SuiteMaker make);

/// Runs the suite that the first argument names, or all of them. The other arguments are Qt Test's.
int runSuites(int argc, char** argv);

std::filesystem::path sourceFolder();

/// Where `ledge` and the other programs are built.
std::filesystem::path programFolder();

}  // namespace ledge::test

/// Takes the place of QTEST_MAIN, so that many suites share one program.
#define LEDGE_SUITE(Suite)                                                               \
    [[maybe_unused]] static const bool registered##Suite = ::ledge::test::registerSuite( \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });

/// Starts a test that takes many seconds, which `./dev quick` leaves out.
#define LEDGE_SKIP_IF_QUICK() \
    if (qEnvironmentVariableIsSet("LEDGE_QUICK")) QSKIP("too long for a quick run")
