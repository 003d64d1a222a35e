#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>
#include <csignal>

#include "editor/window/main_window.h"
#include "editor/window/startup.h"
#include "editor/window/theme.h"
#include "view/qt_conversions.h"

int main(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN);  // past a file-size limit a write then fails, rather than ending the program
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Ledge");
    QApplication::setApplicationName("ledge-editor");
    QApplication::setApplicationVersion(LEDGE_VERSION);
    QApplication::setDesktopFileName("ledge-editor");

    QCommandLineParser parser;
    parser.setApplicationDescription("Edits and plays levels with moving platforms.");
    parser.addPositionalArgument("FILE", "A project, level or prefab to open, or a Tiled or LDtk map to import.",
                                 "[FILE...]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    ledge::applyTheme();
    ledge::MainWindow window;
    window.show();
    // Once the window is up, so that questions and progress have it behind them.
    QTimer::singleShot(0, &window, [&] {
        std::vector<std::filesystem::path> files;
        for (const QString& name : parser.positionalArguments()) files.push_back(ledge::toPath(name));
        ledge::openAtStart(window.workspace(), files);
    });
    return QApplication::exec();
}
