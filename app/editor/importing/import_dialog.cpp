#include "editor/importing/import_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QSplitter>
#include <algorithm>
#include <ledge/error.h>

#include "editor/files/file_dialogs.h"
#include "editor/files/long_work.h"
#include "editor/files/messages.h"
#include "fields/files.h"
#include "fields/json.h"
#include "formats/rules/rules.h"
#include "io/qt_io.h"
#include "level/named_files.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr QSize importDialogSize{1120, 650};

QString importSummaryOf(const Level& level) {
    const auto count = [&](const Role& role) {
        return std::ranges::count(level.objects, role.index(),
                                  [](const Object& object) { return object.role.index(); });
    };
    return ImportDialog::tr(
               "%1 × %2 px    Terrains: %3    Solids: %4    Platforms: %5    Hazards: %6    Goals: %7    Markers: %8")
        .arg(level.settings.bounds.width)
        .arg(level.settings.bounds.height)
        .arg(count(Terrain{}))
        .arg(count(Solid{}))
        .arg(count(Platform{}))
        .arg(count(Hazard{}))
        .arg(count(Goal{}))
        .arg(count(Marker{}));
}

QString importNotesOf(const ImportReport& report) {
    QStringList lines;
    const auto add = [&](const QString& form, const std::vector<std::string>& notes) {
        for (const std::string& note : notes) lines.append(form.arg(toQString(note)));
    };
    add(ImportDialog::tr("Warning: %1"), report.warnings);
    add(ImportDialog::tr("Assumed: %1"), report.assumed);
    add(ImportDialog::tr("Left out: %1"), report.leftOut);
    return lines.join("\n\n");
}

}  // namespace

std::optional<ImportTrial> tryImport(const std::filesystem::path& mapFile, const ImportOptions& options,
                                     const ImportProgress& progress) {
    ImportOptions watched = options;
    watched.progress = progress;
    try {
        Import made = importMap(mapFile, mapFile.parent_path(), qtIo(), watched);
        const sim::World world(made.level);
        return ImportTrial{options, std::move(made), world};
    } catch (const ImportCancelled&) {
        return std::nullopt;
    }
}

std::optional<Level> importWithDialog(QWidget& parent, const std::filesystem::path& mapFile) {
    const QString label = ImportDialog::tr("Importing %1…").arg(fromPath(mapFile.filename()));
    auto first = awaitResult(parent, label, [mapFile](WorkProgress& progress) {
        return tryImport(mapFile, {.levelVersion = newestLevelVersion}, [&](double done) {
            progress.report(done);
            return !progress.isCancelled();
        });
    });
    if (!first || !*first) return std::nullopt;
    ImportDialog dialog(mapFile, std::move(**first), &parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.level()) : std::nullopt;
}

ImportDialog::ImportDialog(const std::filesystem::path& mapFile, ImportTrial first, QWidget* parent)
    : QDialog(parent),
      mapFile_(mapFile),
      shown_(std::move(first)),
      wanted_(shown_.options),
      picture_(new MapPicture(mapFile.parent_path())),
      job_([this](Outcome outcome) { take(std::move(outcome)); }) {
    setWindowTitle(tr("Import %1").arg(fromPath(mapFile.filename())));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeHeading());
    layout->addWidget(makeBody(), 1);
    layout->addLayout(makeButtons());
    import_->setDefault(true);
    resize(importDialogSize);

    connect(guesses_, &GuessList::pointedAt, picture_, &MapPicture::highlight);
    connect(guesses_, &GuessList::roleChosen, this, [this](const std::string& subject, MapRole role) {
        wanted_.rules = withChange(wanted_.rules, subject, role);
        retry();
    });
    showTrial();
    guesses_->setFocus();
}

QLayout* ImportDialog::makeHeading() {
    for (const std::string& name : shown_.made.levelNames) levels_->addItem(toQString(name));
    levels_->setObjectName("levels");
    levels_->setAccessibleName(tr("Level"));
    connect(levels_, &QComboBox::currentTextChanged, this, [this](const QString& name) {
        wanted_.level = name.toStdString();
        retry();
    });
    busy_->setRange(0, 0);
    busy_->setFixedSize(120, fontMetrics().height());

    auto* heading = new QHBoxLayout;
    heading->addWidget(levels_);
    heading->addWidget(summary_, 1);
    heading->addWidget(busy_);
    if (levels_->count() < 2) levels_->hide();
    return heading;
}

/// A wide map is shown above the guesses, and any other to their left.
QWidget* ImportDialog::makeBody() {
    const Rect& bounds = level().settings.bounds;
    const bool isWide = bounds.width > 2 * bounds.height;
    notes_->setReadOnly(true);
    notes_->setTabChangesFocus(true);

    auto* report = new QSplitter(isWide ? Qt::Horizontal : Qt::Vertical);
    report->addWidget(guesses_);
    report->addWidget(notes_);
    report->setSizes({750, 250});
    auto* body = new QSplitter(isWide ? Qt::Vertical : Qt::Horizontal);
    body->addWidget(picture_);
    body->addWidget(report);
    body->setSizes({isWide ? 1000 : 750, 1000});
    body->setChildrenCollapsible(false);
    return body;
}

QLayout* ImportDialog::makeButtons() {
    auto* load = new QPushButton(tr("&Load Rules…"));
    saveRules_ = new QPushButton(tr("&Save Rules…"));
    saveRules_->setToolTip(tr("Keep your changes for other maps, and for ledge import --rules"));
    connect(load, &QPushButton::clicked, this, &ImportDialog::loadRules);
    connect(saveRules_, &QPushButton::clicked, this, &ImportDialog::saveRules);

    auto* answers = new QDialogButtonBox(QDialogButtonBox::Cancel);
    import_ = answers->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    import_->setObjectName("import");
    connect(answers, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(answers, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {load, saveRules_}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    buttons->addWidget(answers, 1);
    return buttons;
}

void ImportDialog::retry() {
    busy_->show();
    import_->setEnabled(false);
    job_.start([file = mapFile_, options = wanted_](FunctionRef<bool()> cancelled) -> std::optional<Outcome> {
        try {
            return tryImport(file, options, [&](double) { return !cancelled(); });
        } catch (const std::exception& error) {
            return QString(error.what());
        }
    });
}

void ImportDialog::take(Outcome outcome) {
    if (auto* trial = std::get_if<ImportTrial>(&outcome)) {
        shown_ = std::move(*trial);
        return showTrial();
    }
    showRefusal(std::get<QString>(outcome));
}

void ImportDialog::showTrial() {
    busy_->hide();
    import_->setEnabled(true);
    saveRules_->setEnabled(!shown_.options.rules.isNull());
    summary_->setText(importSummaryOf(level()));
    picture_->setLevel(level(), shown_.world);
    guesses_->setGuesses(shown_.made.report.guesses);
    notes_->setPlainText(importNotesOf(shown_.made.report));
}

void ImportDialog::showRefusal(const QString& why) {
    wanted_ = shown_.options;
    const QSignalBlocker quiet(levels_);
    levels_->setCurrentIndex(std::max(levels_->findText(toQString(wanted_.level)), 0));
    showTrial();
    showError(*this, tr("The map could not be imported that way."), why);
}

void ImportDialog::loadRules() {
    const auto file = chooseFileToRead(*this, tr("Load Rules"), tr("Import rules (*.json)"), mapFile_.parent_path());
    if (!file) return;
    try {
        wanted_.rules = parseJson(readTextFile(*file), file->string());
        wanted_.rulesFile = file->string();
        retry();
    } catch (const Error& error) {
        showError(*this, tr("The rules could not be read."), error.what());
    }
}

void ImportDialog::saveRules() {
    const auto file =
        chooseFileToWrite(*this, tr("Save Rules"), tr("Import rules (*.json)"), mapFile_.parent_path() / "rules.json");
    if (!file) return;
    try {
        refuseToReplace(*file, shown_.made.sources, "this import");
        refuseToReplace(*file, filesNamedBy(level(), mapFile_.parent_path()), "this import");
        writeFile(*file, toJsonFile(shown_.options.rules));
    } catch (const Error& error) {
        showError(*this, tr("The rules could not be saved."), error.what());
    }
}

}  // namespace ledge
