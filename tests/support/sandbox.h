#pragma once

#include <QCoreApplication>
#include <QTemporaryDir>

namespace ledge::test {

/// Made before the application, it keeps that off the display and away from the user's settings and recovery files.
class Sandbox {
public:
    Sandbox() {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
            qputenv(folder, home_.path().toLocal8Bit());
        QCoreApplication::setOrganizationName("Ledge");
        QCoreApplication::setApplicationName("ledge-tests");
    }

private:
    QTemporaryDir home_;
};

}  // namespace ledge::test
