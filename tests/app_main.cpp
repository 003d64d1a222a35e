#include <QApplication>
#include <QTemporaryDir>

#include "editor/window/theme.h"
#include "support/suite.h"

int main(int argc, char** argv) {
    // Tests need no display, and must not touch the user's settings or recovery files.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toLocal8Bit());

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Ledge");
    QApplication::setApplicationName("ledge-tests");
    ledge::applyTheme();
    return ledge::test::runSuites(argc, argv);
}
