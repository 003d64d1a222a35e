#pragma once

#include <QDialog>
#include <QLineEdit>
#include <QListWidget>

#include "editor/pictures/crop_editor.h"
#include "editor/pictures/picture_list.h"
#include "view/paint/image_cache.h"

namespace ledge {

struct PictureRequest {
    QString title;
    Sprite present = {};  // what is chosen at first
    bool crops = true;    // a part of the picture may be chosen
};

/// Offers a level's pictures as thumbnails, beside the chosen one at full size.
class PictureDialog : public QDialog {
    Q_OBJECT

public:
    /// `levelFile` is empty for a level that has not been saved.
    PictureDialog(Document& document, const std::filesystem::path& levelFile, const PictureRequest& request,
                  QWidget* parent);

    /// Its image and its crop.
    Sprite chosen() const { return {image_, crop_->crop()}; }

private:
    void showList();
    void choose(const std::string& image, const std::optional<Rect>& crop = {});
    void browse();

    std::filesystem::path folder_;
    PictureList pictures_;
    std::string image_;
    QLineEdit* filter_;
    QListWidget* list_;
    QLabel* note_;
    CropEditor* crop_;
    QPushButton* use_ = nullptr;
};

/// Runs that dialog. Empty if the user cancels.
std::optional<Sprite> choosePicture(QWidget& parent, Document& document, const std::filesystem::path& levelFile,
                                    const PictureRequest& request);

}  // namespace ledge
