#include "editor/panels/hero/hero_panel.h"

#include <QMenu>
#include <algorithm>
#include <array>

#include "editor/files/file_dialogs.h"
#include "editor/files/level_io.h"
#include "editor/files/messages.h"
#include "editor/files/recent_files.h"
#include "editor/files/used_files.h"
#include "editor/panels/form/controls.h"
#include "editor/panels/form/settings_fields.h"
#include "editor/panels/form/sprite_fields.h"
#include "fields/files.h"
#include "fields/input_error.h"
#include "level/hero_sprite.h"
#include "view/paint/image_cache.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

/// The fields are shown in the order of their table, and each of these starts a section.
struct HeroSection {
    std::string_view firstKey;
    const char* title;
};

constexpr std::array heroSections{HeroSection{"", "Running"}, HeroSection{"gravity", "Jumping"},
                                  HeroSection{"coyoteTime", "Forgiveness"}, HeroSection{"inherit", "Abilities"}};

constexpr int lowestPanelWithPlot = 260;  // px

QString heroFileFilter() { return HeroPanel::tr("Heroes (*.json)"); }

}  // namespace

HeroPanel::HeroPanel(Workbench& workbench)
    : FormPage(workbench.document()),
      workbench_(workbench),
      preset_(makeComboBox()),
      fileNote_(makeLabel("dim")),
      plot_(new HeroPlot) {
    setObjectName("hero");
    auto* show = new QAction(tr("&Hero Settings"), this);
    connect(show, &QAction::triggered, this, [this] { bringPanelForward(*this); });
    workbench.addMenuAction(Menu::level, show);

    fileButton_ = makeFileButton(workbench);
    addHeader(makeHeader());
    look_ = &addSection({});
    for (const HeroSection& section : heroSections) sections_.push_back(&addSection(tr(section.title)));
    connect(&document(), &Document::changed, this, [this](const Change& change) {
        if (change.settings) refreshSoon();
    });
    connect(&workbench.images(), &ImageCache::changed, this, &HeroPanel::refreshSoon);
    connect(&document(), &Document::wasReset, this, [this] { report({}); });
}

QSize HeroPanel::minimumSizeHint() const {
    return FormPage::minimumSizeHint() - QSize(0, plot_->isHidden() ? 0 : plot_->minimumHeight());
}

void HeroPanel::resizeEvent(QResizeEvent* event) {
    FormPage::resizeEvent(event);
    plot_->setVisible(height() >= lowestPanelWithPlot);
}

QWidget* HeroPanel::makeHeader() {
    preset_->setObjectName("preset");
    preset_->setPlaceholderText(tr("Custom"));
    for (const HeroPreset& preset : presets_) preset_->addItem(preset.title);
    connect(preset_, &QComboBox::activated, this, [this](int chosen) {
        const LevelSettings& settings = document().settings();
        setHero(tr("Use Hero Preset"), withFeelOf(presets_[chosen], settings.hero), settings.heroFile);
    });
    fileNote_->setObjectName("heroFile");
    fileNote_->setWordWrap(true);
    fileNote_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* header = new QWidget;
    QHBoxLayout* row = makeRow();
    row->setSpacing(6);
    row->addWidget(makeLabel("dim", tr("Preset")));
    row->addWidget(preset_, 1);
    row->addWidget(fileButton_);
    QVBoxLayout* column = makeColumn(header);
    column->setContentsMargins(8, 6, 8, 2);
    column->setSpacing(5);
    column->addLayout(row);
    column->addWidget(fileNote_);
    column->addWidget(plot_);
    return header;
}

QToolButton* HeroPanel::makeFileButton(Workbench& workbench) {
    auto* menu = new QMenu(tr("Hero &File"), this);
    menu->addAction(tr("&Use a Hero File…"), this, &HeroPanel::useFile);
    menu->addAction(tr("&Move the Hero to a File…"), this, [this, &workbench] { moveToFile(workbench); });
    menu->addAction(tr("&Keep the Hero in This Level"), this, &HeroPanel::keepInLevel);
    workbench.addMenuAction(Menu::level, menu->menuAction());

    QToolButton* button = makeIconButton("folder", tr("Share one hero between levels, through a file"));
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void HeroPanel::refresh() {
    const LevelSettings& settings = document().settings();
    const auto preset = std::find_if(presets_.begin(), presets_.end(), [&](const HeroPreset& candidate) {
        return withFeelOf(candidate, settings.hero) == settings.hero;
    });
    preset_->setCurrentIndex(preset == presets_.end() ? -1 : static_cast<int>(preset - presets_.begin()));
    fileNote_->setText(tr("Kept in %1. Saving the level saves it there, for every level that uses it.")
                           .arg(toQString(settings.heroFile)));
    fileNote_->setVisible(!settings.heroFile.empty());
    plot_->present(settings.hero, settings.tickRate);

    std::array<ShownFields, heroSections.size()> grouped;
    std::size_t section = 0;
    for (ShownField& field : settingsFields(fieldsOf(settings), "hero.")) {
        if (field.state.info->key == "sprite") {
            offerSpriteChoices(field, workbench_, {});
            look_->present({field});
            continue;
        }
        if (section + 1 < grouped.size() && field.state.info->key == heroSections[section + 1].firstKey) ++section;
        grouped[section].push_back(field);
    }
    for (section = 0; section < grouped.size(); ++section) sections_[section]->present(grouped[section]);
}

std::optional<Edit> HeroPanel::editFor(const FieldEdit& edit) { return settingsEdit(document().settings(), edit); }

void HeroPanel::setHero(const QString& text, const HeroSettings& hero, const std::string& file) {
    LevelSettings settings = document().settings();
    settings.hero = hero;
    settings.heroFile = file;
    apply({.text = text, .settings = std::move(settings)});
}

void HeroPanel::keepInLevel() {
    LevelSettings settings = document().settings();
    keepHeroInLevel(settings);
    setHero(tr("Keep Hero in Level"), settings.hero, {});
}

void HeroPanel::useFile() {
    const auto file = chooseFileToRead(*window(), tr("Use a Hero File"), heroFileFilter(), document().folder());
    if (!file) return;
    try {
        setHero(tr("Use Hero File"), readHeroFile(*file), relativePath(document().folder(), *file));
    } catch (const Error& error) {
        showError(*window(), tr("That file cannot be used as a hero."), error.what());
    }
}

void HeroPanel::moveToFile(Workbench& workbench) {
    commitTyping();
    const auto file = chooseFileToWrite(*window(), tr("Move the Hero to a File"), heroFileFilter(),
                                        folderToWriteIn(document().folder()) / "hero.json");
    if (!file) return;
    try {
        const std::filesystem::path present = resolvePath(document().folder(), document().settings().heroFile);
        if (!checkNotUsedByLevel(workbench, *file, present)) return;
        LevelSettings moved = document().settings();
        moved.heroFile = relativePath(document().folder(), *file);
        setHeroSprite(moved, heroSpriteOf(document().settings()), document().folder());
        writeHeroFile(moved.hero, *file);
        setHero(tr("Move Hero to File"), moved.hero, moved.heroFile);
    } catch (const Error& error) {
        showError(*window(), tr("The hero could not be written."), error.what());
    }
}

}  // namespace ledge
