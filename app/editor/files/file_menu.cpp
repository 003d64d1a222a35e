#include "editor/files/file_menu.h"

#include <QSettings>

#include "editor/files/file_dialogs.h"
#include "editor/files/messages.h"
#include "editor/files/recent_files.h"
#include "editor/files/samples.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

void chooseAndOpen(OpenLevel& level, QWidget& window) {
    const QString filter = QObject::tr("Levels and maps (*.json *.tmx *.tmj *.ldtk)");
    if (const auto file = chooseFileToRead(window, QObject::tr("Open"), filter, level.homeFolder())) level.open(*file);
}

void fillRecentMenu(QMenu& menu, OpenLevel& level) {
    // Not at once, since it may be one of these that opened the level.
    for (QAction* action : menu.actions()) {
        menu.removeAction(action);
        action->deleteLater();
    }
    const QStringList files = recentFiles();
    for (const QString& file : files)
        menu.addAction(plainMenuText(file), &level, [&level, file] { level.open(toPath(file)); });
    menu.addSeparator();
    menu.addAction(QObject::tr("&Clear Recent Files"), &level, [&] {
        clearRecentFiles();
        fillRecentMenu(menu, level);
    });
    menu.setEnabled(!files.isEmpty());
}

void addRecentMenu(QMenu& fileMenu, OpenLevel& level) {
    QMenu* recent = fileMenu.addMenu(QObject::tr("Open &Recent"));
    const auto refill = [recent, &level] { fillRecentMenu(*recent, level); };
    QObject::connect(&fileMenu, &QMenu::aboutToShow, &level, refill);
    QObject::connect(&level, &OpenLevel::originChanged, recent, refill);
    refill();
}

void addSamplesMenu(QMenu& fileMenu, OpenLevel& level) {
    QMenu* samples = fileMenu.addMenu(QObject::tr("Sa&mples"));
    for (const Sample& sample : findSamples())
        samples->addAction(plainMenuText(sample.title), &level, [&level, sample] { level.openSample(sample.file); });
    samples->setEnabled(!samples->isEmpty());
}

}  // namespace

void fillFileMenu(QMenu& menu, OpenLevel& level, Exporter& exporter, QWidget& window) {
    menu.addAction(QObject::tr("&New"), QKeySequence("Ctrl+N"), &level, &OpenLevel::startNew);
    menu.addAction(QObject::tr("&Open…"), QKeySequence("Ctrl+O"), &level, [&] { chooseAndOpen(level, window); });
    addRecentMenu(menu, level);
    addSamplesMenu(menu, level);
    menu.addSeparator();
    menu.addAction(QObject::tr("&Save"), QKeySequence("Ctrl+S"), &level, &OpenLevel::save);
    menu.addAction(QObject::tr("Save &As…"), QKeySequence("Ctrl+Shift+S"), &level, &OpenLevel::saveAs);
    exporter.addActionsTo(menu);
}

void openAtStart(OpenLevel& level, const std::filesystem::path& asked) {
    QSettings settings;
    const bool isFirstStart = !settings.value("files/started").toBool();
    settings.setValue("files/started", true);
    if (level.offerRecovery()) return;

    const std::vector<Sample> samples = findSamples();
    const QString latest = recentFiles().value(0);
    if (!asked.empty())
        level.open(asked);
    else if (isFirstStart && !samples.empty())
        level.openSample(samples.front().file);
    else if (QFileInfo::exists(latest))
        level.open(toPath(latest));
}

}  // namespace ledge
