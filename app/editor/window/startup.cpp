#include "editor/window/startup.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QSettings>
#include <ledge/error.h>

#include "editor/files/long_work.h"
#include "editor/files/messages.h"
#include "editor/files/recent_files.h"
#include "editor/files/samples.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr auto lastProjectKey = "files/project";
constexpr auto lastTabsKey = "files/tabs";
constexpr auto lastCurrentKey = "files/currentTab";

enum class Offered : std::uint8_t { recover, recoverAll, discard, later };

std::optional<RecoveredLevel> readOrSetAside(QWidget& window, const AbandonedWork& work) {
    try {
        return awaitResult(window, Tabs::tr("Reading unsaved work…"),
                           [file = work.file](WorkProgress&) { return readAbandonedWork(file); });
    } catch (const std::exception& error) {
        const QString kept = work.file + ".damaged";
        QFile::rename(work.file, kept);
        showError(window, Tabs::tr("Unsaved work could not be recovered."),
                  Tabs::tr("%1\n\nIt is kept as %2.").arg(error.what(), kept));
        return std::nullopt;
    }
}

Offered askToRecover(QWidget& window, const QString& name, const QDateTime& written, std::size_t others) {
    std::vector meanings{Offered::recover, Offered::discard, Offered::later};
    QStringList answers{Tabs::tr("&Recover"), Tabs::tr("&Discard"), Tabs::tr("&Later")};
    QString detail = Tabs::tr("Ledge did not close properly. They are from %1.")
                         .arg(QLocale().toString(written, QLocale::ShortFormat));
    if (others > 0) {
        meanings.insert(meanings.begin(), Offered::recoverAll);
        answers.prepend(Tabs::tr("Recover &All"));
        detail += ' ' + (others == 1 ? Tabs::tr("One more file has unsaved changes.")
                                     : Tabs::tr("%1 more files have unsaved changes.").arg(others));
    }
    return *(meanings.begin() +
             ask(window, Tabs::tr("Recover the unsaved changes to “%1”?").arg(name), detail, answers));
}

void rememberTabs(const Tabs& tabs) {
    QStringList files;
    for (const Workbench* tab : tabs.tabs())
        if (!tab->levelFile().empty()) files.append(fromPath(tab->levelFile()));
    QSettings settings;
    settings.setValue(lastProjectKey, fromPath(tabs.projectFile()));
    settings.setValue(lastTabsKey, files);
    settings.setValue(lastCurrentKey, fromPath(tabs.current().levelFile()));
}

void reopenLastTabs(Tabs& tabs) {
    const QSettings settings;
    const QString project = settings.value(lastProjectKey).toString();
    const QString current = settings.value(lastCurrentKey).toString();
    QStringList files = settings.value(lastTabsKey).toStringList();
    if (!settings.contains(lastTabsKey)) files = recentFiles().mid(0, 1);  // which is all that older releases noted

    files.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    for (const QString& file : files) tabs.openAny(toPath(file));
    if (QFileInfo::exists(project)) tabs.openAny(toPath(project));
    if (Workbench* tab = tabs.tabOf(toPath(current))) tabs.setCurrent(*tab);
}

}  // namespace

bool offerRecovery(Tabs& tabs) {
    const std::vector<AbandonedWork> found = findAbandonedWork();
    std::size_t others = found.size();
    Offered answer = Offered::later;
    bool tookAny = false;
    for (const AbandonedWork& work : found) {
        --others;
        std::optional<RecoveredLevel> recovered = readOrSetAside(tabs.window(), work);
        if (!recovered) continue;
        if (answer != Offered::recoverAll)
            answer = askToRecover(tabs.window(), recovered->origin.name, work.written, others);
        if (answer == Offered::discard) QFile::remove(work.file);
        if (answer == Offered::recover || answer == Offered::recoverAll)
            tookAny = tabs.recover(std::move(*recovered), work.file) || tookAny;
    }
    return tookAny;
}

void openAtStart(Tabs& tabs, const std::vector<std::filesystem::path>& asked) {
    QSettings settings;
    const bool isFirstStart = !settings.value("files/started").toBool();
    settings.setValue("files/started", true);
    const bool hasRecovered = offerRecovery(tabs);

    const std::vector<Sample> samples = findSamples();
    for (const std::filesystem::path& file : asked) tabs.openAny(file);
    if (asked.empty() && !isFirstStart) reopenLastTabs(tabs);
    if (asked.empty() && isFirstStart && !hasRecovered && !samples.empty()) tabs.openSample(samples.front().file);

    const auto remember = [&tabs] { rememberTabs(tabs); };
    QObject::connect(&tabs, &Tabs::listChanged, &tabs, remember);
    QObject::connect(&tabs, &Workspace::projectChanged, &tabs, remember);
    remember();
}

}  // namespace ledge
