#include "editor/files/exporter.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QSettings>
#include <QUrl>
#include <array>

#include "editor/files/file_dialogs.h"
#include "editor/files/long_work.h"
#include "editor/files/messages.h"
#include "editor/files/used_files.h"
#include "editor/workbench/project_snapshot.h"
#include "editor/workbench/workspace.h"
#include "exporting/game_export.h"
#include "formats/project_export.h"
#include "io/qt_io.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

using FilePath = std::filesystem::path;

struct ExportFormat {
    std::string_view name;
    const char* title;
    const char* filter;
    const char* ending;
    decltype(ExportTarget::write) writeLevel = nullptr;  // null for a game in one file
};

constexpr std::array exportFormats{
    ExportFormat{runtimeTarget.name, "&Runtime Level…", "Ledge levels (*.json)", ".runtime.json", runtimeTarget.write},
    ExportFormat{bundleTargetName, "B&undle for Game Engines…", "Ledge bundles (*.ledge)", ".ledge"},
    ExportFormat{bakedTarget.name, "&Baked Motion…", "Baked motion (*.json)", ".baked.json", bakedTarget.write},
    ExportFormat{tiledTarget.name, "&Tiled Map…", "Tiled maps (*.tmx)", ".tmx", tiledTarget.write},
    ExportFormat{webTargetName, "Export for the &Web…", "Web pages (*.html)", ".html"}};

constexpr auto exportTargetsKey = "files/exports";

void warnOfExport(QWidget& window, const FilePath& file, const std::vector<std::string>& warnings) {
    if (warnings.empty()) return;
    showWarning(window, Exporter::tr("“%1” was exported, but not all is well.").arg(fromPath(file.filename())),
                shortListOf(warnings));
}

void offerToOpenExport(QWidget& window, const FilePath& file, bool isPage) {
    const QString news = isPage ? Exporter::tr("“%1” is ready to send.") : Exporter::tr("“%1” is ready.");
    const QString advice = isPage ? Exporter::tr("This one file plays in a browser, with no connection.")
                                  : Exporter::tr("Load this one file in your game, or play it with ledge-play.");
    QStringList answers{Exporter::tr("Open &Folder"), Exporter::tr("Close")};
    if (isPage) answers.prepend(Exporter::tr("&Play in Browser"));
    const int answer = tellGoodNews(window, news.arg(fromPath(file.filename())), advice, answers);
    if (answer == answers.size() - 1) return;
    const QString chosen = fromPath(isPage && answer == 0 ? file : file.parent_path());
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(chosen)))
        showError(window, Exporter::tr("No program was found to open it."), chosen);
}

}  // namespace

Io cancellableIo(const WorkProgress& progress) {
    Io io = qtIo();
    io.writeFile = [&progress](const FilePath& file, std::string_view bytes) {
        progress.throwIfCancelled();
        writeFile(file, bytes);
    };
    return io;
}

Exporter::Exporter(Workbench& workbench, const OpenLevel& level) : workbench_(workbench), level_(level) {
    connect(&workbench.document(), &Document::wasReset, this, [this] { unsavedTarget_.reset(); });
    connect(&level, &OpenLevel::originChanged, this, [this] {
        if (const std::optional<Target> target = std::exchange(unsavedTarget_, {})) remember(*target);
    });
}

void Exporter::addActionsTo(QMenu& fileMenu) {
    QMenu* formats = fileMenu.addMenu(tr("&Export"));
    for (std::size_t format = 0; format < exportFormats.size(); ++format) {
        QMenu* menu = exportFormats[format].name == webTargetName ? &fileMenu : formats;
        menu->addAction(tr(exportFormats[format].title), this, [this, format] { exportAs(format); });
    }
    fileMenu.addAction(tr("Export A&gain"), QKeySequence("Ctrl+E"), this, &Exporter::exportAgain);
}

void Exporter::exportAs(std::size_t format) {
    QWidget& window = workbench_.window();
    const ExportFormat& chosen = exportFormats[format];
    const bool isOneFile = chosen.writeLevel == nullptr;
    try {
        if (chosen.name == webTargetName) WebPage();  // if it is missing, say so before asking anything
    } catch (const Error& error) {
        return showError(window, tr("This copy of Ledge cannot export for the web yet."), error.what());
    }
    const std::optional<FilePath> project = isOneFile ? chooseScope() : FilePath();
    if (!project) return;

    FilePath suggested =
        project->empty()
            ? level_.homeFolder() / toPath(QFileInfo(level_.origin().name).completeBaseName() + chosen.ending)
            : project->parent_path() / (gameNameFor(*project) + chosen.ending);
    if (const std::optional<Target> last = lastTarget(); last && last->format == format && last->project == *project)
        suggested = last->file;
    const std::optional<FilePath> file = chooseFileToWrite(window, tr("Export"), tr(chosen.filter), suggested);
    if (file && exportTo({format, *file, *project}) && isOneFile)
        offerToOpenExport(window, *file, chosen.name == webTargetName);
}

void Exporter::exportAgain() {
    const std::optional<Target> last = lastTarget();
    if (!last) return exportAs(0);
    if (!last->project.empty() && last->project != workbench_.workspace().projectFile()) return exportAs(last->format);
    exportTo(*last);
}

std::optional<FilePath> Exporter::chooseScope() {
    const FilePath project = workbench_.workspace().projectFile();
    if (project.empty()) return FilePath();
    enum Answer { wholeGame, thisLevel, cancel };
    const int answer = askToChoose(workbench_.window(), tr("Export the whole game, or only this level?"),
                                   tr("Either way, your unsaved changes go along."),
                                   {tr("Whole &Game"), tr("This &Level"), tr("Cancel")});
    if (answer == cancel) return std::nullopt;
    return answer == wholeGame ? project : FilePath();
}

bool Exporter::exportTo(const Target& target) {
    workbench_.commitTyping();
    QWidget& window = workbench_.window();
    const QString name = fromPath(target.file.filename());
    try {
        const Work work = target.project.empty() ? workForLevel(target) : workForProject(target);
        if (!checkNotUsedByLevel(workbench_, target.file)) return false;
        const std::optional<Warnings> warnings = awaitResult(window, tr("Exporting %1…").arg(name), work);
        if (!warnings) return false;
        remember(target);
        workbench_.showMessage(tr("Exported %1").arg(fromPath(target.file)));
        warnOfExport(window, target.file, *warnings);
        return true;
    } catch (const std::exception& error) {
        const QString failure = target.project.empty() ? tr("The level could not be exported to “%1”.")
                                                       : tr("The game could not be exported to “%1”.");
        showError(window, failure.arg(name), error.what());
        return false;
    }
}

Exporter::Work Exporter::workForLevel(const Target& target) const {
    const Document& document = workbench_.document();
    if (const std::vector<InputError> faults = document.prefabFaults(); !faults.empty()) {
        Warnings reasons;
        for (const InputError& fault : faults) reasons.emplace_back(fault.what());
        throw Error(shortListOf(reasons).toStdString());
    }
    return
        [level = std::make_shared<const Level>(document.level()), folder = document.folder(),
         name = toPath(QFileInfo(level_.origin().name).completeBaseName() + ".json"), target](WorkProgress& progress) {
            const ExportFormat& format = exportFormats[target.format];
            if (format.writeLevel != nullptr)
                return format.writeLevel(*level, folder, target.file, cancellableIo(progress));
            return GameExport(format.name).write(packLevel(*level, folder / name), target.file, [&] {
                progress.throwIfCancelled();
            });
        };
}

Exporter::Work Exporter::workForProject(const Target& target) const {
    return [game = std::make_shared<const ProjectSnapshot>(workbench_.workspace().projectSnapshots()()),
            target](WorkProgress& progress) {
        const auto levelIn = [&](const FilePath& level) {
            progress.throwIfCancelled();
            return game->levelIn(level);
        };
        return GameExport(exportFormats[target.format].name)
            .write(packProject(game->project, game->file, levelIn, target.file, qtIo()), target.file,
                   [&] { progress.throwIfCancelled(); });
    };
}

std::optional<Exporter::Target> Exporter::lastTarget() const {
    if (level_.origin().file.empty()) return unsavedTarget_;
    const QStringList stored =
        QSettings().value(exportTargetsKey).toMap().value(fromPath(level_.origin().file)).toStringList();
    for (std::size_t format = 0; format < exportFormats.size(); ++format)
        if (stored.value(0) == toQString(exportFormats[format].name))
            return Target{format, toPath(stored.value(1)), toPath(stored.value(2))};
    return std::nullopt;
}

void Exporter::remember(const Target& target) {
    if (level_.origin().file.empty()) {
        unsavedTarget_ = target;
        return;
    }
    QVariantMap targets = QSettings().value(exportTargetsKey).toMap();
    targets[fromPath(level_.origin().file)] =
        QStringList{toQString(exportFormats[target.format].name), fromPath(target.file), fromPath(target.project)};
    QSettings().setValue(exportTargetsKey, targets);
}

}  // namespace ledge
