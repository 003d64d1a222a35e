#pragma once

#include <QProcess>

#include "support/suite.h"

namespace ledge::test {

struct ShellOutcome {
    int status = 0;
    QString output;
    QString errors;
};

/// Runs a line of shell in that folder, with `ledge` on the path.
inline ShellOutcome runShell(const QString& line, const std::filesystem::path& folder) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", QString(programFolder().c_str()) + ":" + environment.value("PATH"));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.c_str());
    process.start("bash", {"-o", "pipefail", "-c", line});
    if (!process.waitForFinished(300'000)) return {-1, {}, "it did not end"};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

}  // namespace ledge::test
