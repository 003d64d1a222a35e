#pragma once

#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include "editor/pictures/picture_list.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// Offers the sprites in and near a level, and then the pictures from which a new one could be made.
class SpriteChooser : public QDialog {
    Q_OBJECT

public:
    explicit SpriteChooser(Workbench& workbench);

    /// A sprite file, an Aseprite export or a picture, once the dialog is accepted.
    const std::filesystem::path& chosen() const { return chosen_; }

private:
    /// Relative to the level.
    std::set<std::string> spritesNear() const;
    void showList();
    void addItem(const std::string& path, const QString& title, const QImage& thumbnail);
    void browse();

    Workbench& workbench_;
    PictureList pictures_;
    std::set<std::string> used_;
    std::filesystem::path chosen_;
    QListWidget* list_;
    QLabel* note_;
    QPushButton* use_ = nullptr;
};

}  // namespace ledge
