#pragma once

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <filesystem>
#include <optional>

#include "editor/importing/guess_list.h"
#include "editor/importing/map_picture.h"
#include "editor/playback/latest_job.h"
#include "formats/import.h"

namespace ledge {

/// Reads a Tiled or LDtk map with progress, shows the guesses and lets the user change them. The level's paths are
/// relative to the map's folder. Empty if the user cancels. Throws an `Error` if the map is refused.
std::optional<Level> importWithDialog(QWidget& parent, const std::filesystem::path& mapFile);

/// An import, ready to be shown.
struct ImportTrial {
    ImportOptions options;
    Import made;
    sim::World world;
};

/// Empty if `progress` cancels it. Throws an `Error` if the map or the rules are refused.
std::optional<ImportTrial> tryImport(const std::filesystem::path& mapFile, const ImportOptions& options,
                                     const ImportProgress& progress);

/// Shows what was guessed beside a picture, and imports again on another thread whenever the user changes something.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const std::filesystem::path& mapFile, ImportTrial first, QWidget* parent = nullptr);

    const Level& level() const { return shown_.made.level; }

private:
    using Outcome = std::variant<ImportTrial, QString>;  // or why it was refused

    QLayout* makeHeading();
    QWidget* makeBody();
    QLayout* makeButtons();
    void retry();
    void take(Outcome outcome);
    void showTrial();
    void showRefusal(const QString& why);
    void loadRules();
    void saveRules();

    std::filesystem::path mapFile_;
    ImportTrial shown_;
    ImportOptions wanted_;
    QLabel* summary_ = new QLabel;
    QComboBox* levels_ = new QComboBox;
    MapPicture* picture_;
    GuessList* guesses_ = new GuessList;
    QPlainTextEdit* notes_ = new QPlainTextEdit;
    QProgressBar* busy_ = new QProgressBar;
    QPushButton* saveRules_ = nullptr;
    QPushButton* import_ = nullptr;
    LatestJob<Outcome> job_;
};

}  // namespace ledge
