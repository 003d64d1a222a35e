#include "editor/files/exporter.h"

#include <QFileInfo>
#include <QSettings>
#include <array>

#include "editor/files/file_dialogs.h"
#include "editor/files/long_work.h"
#include "editor/files/messages.h"
#include "editor/files/used_files.h"
#include "formats/export.h"
#include "io/qt_io.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

using Warnings = std::vector<std::string>;
using FilePath = std::filesystem::path;

struct ExportFormat {
    ExportTarget output;
    const char* title;
    const char* filter;
    const char* ending;
};

constexpr std::array exportFormats{
    ExportFormat{runtimeTarget, "&Runtime Level…", "Ledge levels (*.json)", ".runtime.json"},
    ExportFormat{bakedTarget, "&Baked Motion…", "Baked motion (*.json)", ".baked.json"},
    ExportFormat{tiledTarget, "&Tiled Map…", "Tiled maps (*.tmx)", ".tmx"}};

constexpr auto exportTargetsKey = "files/exports";

}  // namespace

Io cancellableIo(const WorkProgress& progress) {
    Io io = qtIo();
    io.writeFile = [&progress](const FilePath& file, std::string_view bytes) {
        if (progress.isCancelled()) throw Error("cancelled");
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
    for (std::size_t format = 0; format < exportFormats.size(); ++format)
        formats->addAction(tr(exportFormats[format].title), this, [this, format] { exportAs(format); });
    fileMenu.addAction(tr("Export A&gain"), QKeySequence("Ctrl+E"), this, &Exporter::exportAgain);
}

void Exporter::exportAs(std::size_t format) {
    const ExportFormat& chosen = exportFormats[format];
    const std::optional<Target> last = lastTarget();
    const FilePath suggested =
        last && last->format == format
            ? last->file
            : level_.homeFolder() / toPath(QFileInfo(level_.origin().name).completeBaseName() + chosen.ending);
    if (const auto file = chooseFileToWrite(workbench_.window(), tr("Export"), tr(chosen.filter), suggested))
        exportTo({format, *file});
}

void Exporter::exportAgain() {
    if (const std::optional<Target> last = lastTarget()) return exportTo(*last);
    exportAs(0);
}

void Exporter::exportTo(const Target& target) {
    workbench_.commitTyping();
    QWidget& window = workbench_.window();
    const QString name = fromPath(target.file.filename());
    const QString failure = tr("The level could not be exported to “%1”.").arg(name);
    if (const std::vector<InputError> faults = workbench_.document().prefabFaults(); !faults.empty()) {
        Warnings reasons;
        for (const InputError& fault : faults) reasons.emplace_back(fault.what());
        return showError(window, failure, shortListOf(reasons));
    }
    const auto write = [level = std::make_shared<const Level>(workbench_.document().level()),
                        folder = workbench_.document().folder(), target](WorkProgress& progress) {
        return exportFormats[target.format].output.write(*level, folder, target.file, cancellableIo(progress));
    };
    try {
        if (!checkNotUsedByLevel(workbench_, target.file)) return;
        const std::optional<Warnings> warnings = awaitResult(window, tr("Exporting %1…").arg(name), write);
        if (!warnings) return;
        remember(target);
        workbench_.showMessage(tr("Exported %1").arg(fromPath(target.file)));
        if (!warnings->empty())
            showWarning(window, tr("“%1” was exported, but not all is well.").arg(name), shortListOf(*warnings));
    } catch (const std::exception& error) {
        showError(window, failure, error.what());
    }
}

std::optional<Exporter::Target> Exporter::lastTarget() const {
    if (level_.origin().file.empty()) return unsavedTarget_;
    const QStringList stored =
        QSettings().value(exportTargetsKey).toMap().value(fromPath(level_.origin().file)).toStringList();
    for (std::size_t format = 0; format < exportFormats.size(); ++format)
        if (stored.value(0) == toQString(exportFormats[format].output.name))
            return Target{format, toPath(stored.value(1))};
    return std::nullopt;
}

void Exporter::remember(const Target& target) {
    if (level_.origin().file.empty()) {
        unsavedTarget_ = target;
        return;
    }
    QVariantMap targets = QSettings().value(exportTargetsKey).toMap();
    targets[fromPath(level_.origin().file)] =
        QStringList{toQString(exportFormats[target.format].output.name), fromPath(target.file)};
    QSettings().setValue(exportTargetsKey, targets);
}

}  // namespace ledge
