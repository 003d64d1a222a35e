#include "editor/sprites/sprite_chooser.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QImageReader>
#include <QScreen>

#include "editor/files/file_dialogs.h"
#include "editor/files/messages.h"
#include "editor/sprites/sprite_icon.h"
#include "editor/workbench/workspace.h"
#include "fields/files.h"
#include "level/hero_sprite.h"
#include "sprites/sprite_file.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr QSize spriteItemSize{124, 140};
constexpr QSize spriteChooserSize{680, 500};

}  // namespace

SpriteChooser::SpriteChooser(Workbench& workbench)
    : QDialog(&workbench.window()),
      workbench_(workbench),
      pictures_(workbench.document(), workbench.levelFile()),
      used_{heroSpriteOf(workbench.document().settings())},
      list_(new QListWidget),
      note_(new QLabel) {
    setWindowTitle(tr("Choose a Sprite or a Sheet"));
    workbench.document().forEachObject([this](const Object& object) { used_.insert(object.look.sprite); });
    used_.erase("");
    list_->setObjectName("sprites");
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setIconSize({PictureList::thumbnailSide, PictureList::thumbnailSide});
    list_->setGridSize(spriteItemSize);
    list_->setTextElideMode(Qt::ElideMiddle);
    note_->setProperty("role", "dim");
    note_->setWordWrap(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    use_ = buttons->addButton(tr("&Use"), QDialogButtonBox::AcceptRole);
    use_->setEnabled(false);
    QPushButton* other = buttons->addButton(tr("&Other File…"), QDialogButtonBox::ResetRole);
    other->setObjectName("browse");
    other->setAutoDefault(false);
    auto* column = new QVBoxLayout(this);
    column->addWidget(list_, 1);
    column->addWidget(note_);
    column->addWidget(buttons);
    use_->setDefault(true);
    resize(spriteChooserSize.boundedTo(screen()->availableSize() * 0.9));

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(other, &QPushButton::clicked, this, &SpriteChooser::browse);
    connect(&pictures_, &PictureList::changed, this, &SpriteChooser::showList);
    connect(&pictures_, &PictureList::finished, this, &SpriteChooser::showList);
    connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
        for (const QListWidgetItem* item : list_->selectedItems())
            chosen_ = toPath(item->data(Qt::UserRole).toString());
        use_->setEnabled(!list_->selectedItems().isEmpty());
    });
    connect(list_, &QListWidget::itemDoubleClicked, use_, &QPushButton::click);
    showList();
}

std::set<std::string> SpriteChooser::spritesNear() const {
    const std::filesystem::path& levelFolder = workbench_.document().folder();
    std::set<std::filesystem::path> folders;
    if (!workbench_.levelFile().empty()) folders = {levelFolder, levelFolder / "sprites"};
    if (const std::filesystem::path project = workbench_.workspace().projectFolder(); !project.empty())
        folders.insert({project, project / "sprites"});
    for (const std::string& sprite : used_) folders.insert(resolvePath(levelFolder, sprite).parent_path());
    for (const ListedPicture& picture : pictures_.pictures())
        folders.insert((levelFolder / picture.image).parent_path());

    std::set<std::string> sprites;
    for (const std::string& sprite : used_) sprites.insert(relativePath(levelFolder, resolvePath(levelFolder, sprite)));
    for (const std::filesystem::path& folder : folders)
        for (const QString& name : QDir(fromPath(folder)).entryList({'*' + toQString(spriteSuffix)}, QDir::Files))
            sprites.insert(relativePath(levelFolder, folder / toPath(name)));
    return sprites;
}

void SpriteChooser::showList() {
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const std::string& sprite : spritesNear()) {
        const QImage thumbnail = spriteThumbnail(workbench_.images(), sprite, {}, PictureList::thumbnailSide);
        if (!thumbnail.isNull())
            addItem(sprite, tr("%1\nsprite").arg(QFileInfo(toQString(sprite)).baseName()), thumbnail);
    }
    for (const ListedPicture& picture : pictures_.pictures())
        addItem(picture.image, QFileInfo(toQString(picture.image)).fileName(), picture.thumbnail);
    note_->setText(pictures_.isSearching() ? tr("Looking for pictures…")
                   : list_->count() == 0
                       ? tr("There is no sprite or picture beside the level. Other File finds one elsewhere.")
                       : tr("A sprite is used as it is. A picture is cut into frames, to make a new one."));
}

void SpriteChooser::addItem(const std::string& path, const QString& title, const QImage& thumbnail) {
    const std::filesystem::path file = std::filesystem::absolute(resolvePath(workbench_.document().folder(), path));
    const QIcon icon = untintedIcon(QPixmap::fromImage(thumbnail));
    auto* item = new QListWidgetItem(icon, title, list_);
    item->setSizeHint(spriteItemSize - QSize(2, 2));
    item->setData(Qt::UserRole, fromPath(file));
    item->setToolTip(plainTip(toQString(path)));
    if (file == chosen_) list_->setCurrentItem(item);
}

void SpriteChooser::browse() {
    QStringList patterns{"*.json"};
    for (const QByteArray& format : QImageReader::supportedImageFormats()) patterns.append("*." + format);
    const QString filter = tr("Pictures, sprites and Aseprite exports (%1);;All files (*)").arg(patterns.join(' '));
    const auto file = chooseFileToRead(*this, windowTitle(), filter, workbench_.document().folder());
    if (!file) return;
    chosen_ = *file;
    accept();
}

}  // namespace ledge
