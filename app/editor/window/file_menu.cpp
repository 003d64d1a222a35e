#include "editor/window/file_menu.h"

#include "editor/files/file_dialogs.h"
#include "editor/files/messages.h"
#include "editor/files/recent_files.h"
#include "editor/files/samples.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

void chooseAndOpen(Tabs& tabs, const std::filesystem::path& folder) {
    const QString filter = QObject::tr("Levels, prefabs, projects and maps (*.json *.tmx *.tmj *.ldtk)");
    if (const auto file = chooseFileToRead(tabs.window(), QObject::tr("Open"), filter, folder)) tabs.openAny(*file);
}

void fillRecentMenu(QMenu& menu, Tabs& tabs) {
    // Not at once, since it may be one of these that opened the level.
    for (QAction* action : menu.actions()) {
        menu.removeAction(action);
        action->deleteLater();
    }
    const QStringList files = recentFiles();
    for (const QString& file : files)
        menu.addAction(plainMenuText(file), &tabs, [&tabs, file] { tabs.openAny(toPath(file)); });
    menu.addSeparator();
    menu.addAction(QObject::tr("&Clear Recent Files"), &tabs, [&] {
        clearRecentFiles();
        fillRecentMenu(menu, tabs);
    });
    menu.setEnabled(!files.isEmpty());
}

void addRecentMenu(QMenu& fileMenu, Tabs& tabs) {
    QMenu* recent = fileMenu.addMenu(QObject::tr("Open &Recent"));
    const auto refill = [recent, &tabs] { fillRecentMenu(*recent, tabs); };
    QObject::connect(&fileMenu, &QMenu::aboutToShow, recent, refill);
    QObject::connect(&tabs, &Workspace::tabOpened, recent, refill);
    QObject::connect(&tabs, &Workspace::tabFileChanged, recent, refill);
    refill();
}

void addSamplesMenu(QMenu& fileMenu, Tabs& tabs) {
    QMenu* samples = fileMenu.addMenu(QObject::tr("Sa&mples"));
    for (const Sample& sample : findSamples())
        samples->addAction(plainMenuText(sample.title), &tabs, [&tabs, sample] { tabs.openSample(sample.file); });
    samples->setEnabled(!samples->isEmpty());
}

}  // namespace

void fillFileMenu(QMenu& menu, Tabs& tabs, OpenLevel& level) {
    menu.addAction(QObject::tr("&New"), QKeySequence("Ctrl+N"), &tabs, &Tabs::startNew);
    menu.addAction(QObject::tr("&Open…"), QKeySequence("Ctrl+O"), &level,
                   [&] { chooseAndOpen(tabs, level.homeFolder()); });
    addRecentMenu(menu, tabs);
    addSamplesMenu(menu, tabs);
    menu.addSeparator();
    menu.addAction(QObject::tr("&Save"), QKeySequence("Ctrl+S"), &level, &OpenLevel::save);
    menu.addAction(QObject::tr("Save &As…"), QKeySequence("Ctrl+Shift+S"), &level, &OpenLevel::saveAs);
    menu.addAction(QObject::tr("Save A&ll"), QKeySequence("Ctrl+Alt+S"), &tabs, &Tabs::saveAll);
}

}  // namespace ledge
