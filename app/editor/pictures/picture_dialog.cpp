#include "editor/pictures/picture_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QImageReader>
#include <QScreen>

#include "fields/files.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr QSize pictureIconSize{72, 72};
constexpr QSize pictureItemSize{92, 98};
constexpr int pictureColumns = 3;

}  // namespace

PictureDialog::PictureDialog(Document& document, const std::filesystem::path& levelFile, const PictureRequest& request,
                             QWidget* parent)
    : QDialog(parent),
      folder_(document.folder()),
      pictures_(document, levelFile),
      filter_(new QLineEdit),
      list_(new QListWidget),
      note_(new QLabel),
      crop_(new CropEditor(request.crops)) {
    setWindowTitle(request.title);
    filter_->setObjectName("filter");
    filter_->setPlaceholderText(tr("Filter"));
    filter_->setClearButtonEnabled(true);
    list_->setObjectName("pictures");
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setIconSize(pictureIconSize);
    list_->setGridSize(pictureItemSize);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFixedWidth(pictureColumns * pictureItemSize.width() + 20);
    note_->setProperty("role", "dim");
    note_->setWordWrap(true);
    note_->setFixedWidth(list_->width());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    use_ = buttons->addButton(tr("&Use"), QDialogButtonBox::AcceptRole);
    use_->setObjectName("use");
    use_->setEnabled(false);
    QPushButton* other = buttons->addButton(tr("&Other File…"), QDialogButtonBox::ResetRole);
    other->setObjectName("browse");
    other->setAutoDefault(false);

    auto* left = new QVBoxLayout;
    left->addWidget(filter_);
    left->addWidget(list_, 1);
    left->addWidget(note_);
    auto* halves = new QHBoxLayout;
    halves->addLayout(left);
    halves->addWidget(crop_, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(halves, 1);
    column->addWidget(buttons);
    use_->setDefault(true);
    resize(QSize(1000, 640).boundedTo(screen()->availableSize() * 0.9));

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(other, &QPushButton::clicked, this, &PictureDialog::browse);
    connect(filter_, &QLineEdit::textChanged, this, &PictureDialog::showList);
    connect(&pictures_, &PictureList::changed, this, &PictureDialog::showList);
    connect(&pictures_, &PictureList::finished, this, &PictureDialog::showList);
    connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
        for (const QListWidgetItem* item : list_->selectedItems())
            choose(item->data(Qt::UserRole).toString().toStdString());
    });
    connect(list_, &QListWidget::itemDoubleClicked, use_, &QPushButton::click);
    connect(crop_, &CropEditor::confirmed, use_, &QPushButton::click);
    if (!request.present.image.empty()) choose(request.present.image, request.present.crop);
    showList();
}

void PictureDialog::showList() {
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const ListedPicture& picture : pictures_.pictures()) {
        const QString path = toQString(picture.image);
        if (!path.contains(filter_->text(), Qt::CaseInsensitive)) continue;
        const QIcon icon = untintedIcon(QPixmap::fromImage(picture.thumbnail));
        auto* item = new QListWidgetItem(icon, QFileInfo(path).completeBaseName(), list_);
        item->setSizeHint(pictureItemSize - QSize(2, 2));
        item->setData(Qt::UserRole, path);
        item->setToolTip("<p style='white-space:pre'>" + path.toHtmlEscaped() + "</p>");
        if (picture.image == image_) list_->setCurrentItem(item);
    }
    note_->setText(pictures_.isSearching()
                       ? tr("Looking for pictures…")
                       : tr("The level uses no picture and has none beside it. Other File finds one elsewhere."));
    note_->setVisible(pictures_.isSearching() || pictures_.pictures().empty());
}

void PictureDialog::choose(const std::string& image, const std::optional<Rect>& crop) {
    image_ = image;
    use_->setEnabled(crop_->load(fromPath(resolvePath(folder_, image)), crop));
}

void PictureDialog::browse() {
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats()) patterns.append("*." + format);
    const std::filesystem::path near = image_.empty() ? folder_ : resolvePath(folder_, image_).parent_path();
    const QString file = QFileDialog::getOpenFileName(this, tr("Choose an Image"), fromPath(near),
                                                      tr("Images (%1);;All files (*)").arg(patterns.join(' ')));
    if (file.isEmpty()) return;
    choose(relativePath(folder_, toPath(file)));
    pictures_.add(image_);
    showList();
}

std::optional<Sprite> choosePicture(QWidget& parent, Document& document, const std::filesystem::path& levelFile,
                                    const PictureRequest& request) {
    PictureDialog dialog(document, levelFile, request, &parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.chosen()) : std::nullopt;
}

}  // namespace ledge
