#pragma once

#include <QButtonGroup>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

#include "editor/pictures/sheet_view.h"

namespace ledge {

/// A picture, on which the user may mark the part to use: whole tiles, a sprite's own bounds, or any pixels.
class CropEditor : public QWidget {
    Q_OBJECT

public:
    /// If it does not crop, it only shows the picture.
    explicit CropEditor(bool crops, QWidget* parent = nullptr);

    /// Returns false, and says why, if the file cannot be read.
    bool load(const QString& file, const std::optional<Rect>& crop);
    /// Empty for the whole picture.
    const std::optional<Rect>& crop() const { return crop_; }

signals:
    /// The user double-clicked it.
    void confirmed();

private:
    enum Snap : std::uint8_t { tiles, sprite, pixels };

    QSpinBox* makeLengthBox(const char* name, const QString& prefix, int least);
    void showGrid(const SheetGrid& grid);
    void followSnap();
    void setCrop(const std::optional<Rect>& crop);

    bool crops_;
    SheetView* sheet_;
    QButtonGroup* snaps_;
    QWidget* gridRow_;
    QSpinBox* tileWidth_;
    QSpinBox* tileHeight_;
    QSpinBox* gap_;
    QSpinBox* margin_;
    QPushButton* whole_;
    QLabel* status_;
    std::optional<Rect> crop_;
};

}  // namespace ledge
