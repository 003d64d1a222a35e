#include <QApplication>
#include <QTimer>
#include <csignal>
#include <cstdio>
#include <exception>
#include <ledge/error.h>

#include "player/ask_for_game.h"
#include "player/player_window.h"

namespace {

/// This needs no display, so help and mistakes are answered anywhere.
ledge::PlayerOptions optionsFrom(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return ledge::parsePlayerOptions(QCoreApplication::arguments());
}

/// Without one Qt would abort.
void requireDisplay() {
#ifdef Q_OS_LINUX
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        if (!qEnvironmentVariableIsEmpty(variable)) return;
    throw ledge::Error("there is no display to play on; \"ledge run\" and \"ledge render\" need none");
#endif
}

volatile std::sig_atomic_t interrupted = 0;

/// So that Ctrl+C saves the recording. A signal handler may do no more than raise a flag.
void closeOnInterrupt(QWidget& window) {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { interrupted = 1; });
    auto* watch = new QTimer(&window);
    QObject::connect(watch, &QTimer::timeout, &window, [&window] {
        if (interrupted != 0) window.close();
    });
    watch->start(100);
}

void play(ledge::PlayerOptions options, int argc, char** argv) {
    std::optional<ledge::LoadedGame> game;
    if (!options.game.empty()) game = ledge::loadForPlay(options);
    requireDisplay();
    const QApplication application(argc, argv);
    if (!game) game = ledge::askForGame(options);
    if (!game) return;
    ledge::PlayerWindow window(std::move(*game), options);
    if (!options.record.empty()) closeOnInterrupt(window);
    window.show();
    window.start();
    QApplication::exec();
    if (!window.recordingError().empty()) throw ledge::Error(window.recordingError());
}

}  // namespace

int main(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN);  // past a file-size limit a write then fails, rather than ending the program
    try {
        const ledge::PlayerOptions options = optionsFrom(argc, argv);
        if (options.answer.isEmpty())
            play(options, argc, argv);
        else
            std::fputs(qUtf8Printable(options.answer), stdout);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "ledge-play: %s\n", error.what());
        return 2;
    }
}
