#pragma once

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include "editor/materials/material_draft.h"
#include "geometry/function_ref.h"

namespace ledge {

/// The tiles of one case: its variants, with their weights, flips and frames.
class VariantEditor : public QWidget {
    Q_OBJECT

public:
    /// Both must outlive it.
    VariantEditor(MaterialDraft& draft, const QImage& sheet, QWidget* parent = nullptr);

    void setCase(std::optional<TileCase> tileCase);
    /// After the draft has changed.
    void refresh();

    /// Takes a tile that was clicked on the sheet: as the case's tile or, if that is asked for, as a variant or a
    /// frame.
    void takeTile(Vec2 position, bool asVariant);
    /// What such a click will do. Empty if no case is set.
    QString prompt() const;

signals:
    /// The draft, or the prompt.
    void changed();

private:
    QPushButton* addButton(const QString& text, const char* name, const QString& tip);
    std::optional<std::size_t> current() const;
    void showCurrent();
    void changeCurrent(FunctionRef<void(MaterialTile&)> change);

    MaterialDraft& draft_;
    const QImage& sheet_;
    std::optional<TileCase> case_;
    std::vector<std::size_t> variants_;
    QLabel* title_;
    QListWidget* list_;
    QPushButton* addVariant_;
    QPushButton* addFrames_;
    QPushButton* remove_;
    QDoubleSpinBox* weight_;
    QDoubleSpinBox* seconds_;
    QCheckBox* flipX_;
    QCheckBox* flipY_;
};

}  // namespace ledge
