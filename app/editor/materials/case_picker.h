#pragma once

#include <QElapsedTimer>
#include <QListWidget>
#include <QTabWidget>
#include <QTimer>

#include "editor/materials/draft_painter.h"
#include "editor/pictures/sheet_view.h"

namespace ledge {

/// Shows a material on the test shape, and as a list of all its cases. A click in either picks a case.
class CasePicker : public QTabWidget {
    Q_OBJECT

public:
    explicit CasePicker(QWidget* parent = nullptr);

    void setMaterial(const Material& material, const QImage& sheet);

    std::optional<TileCase> picked() const { return picked_; }
    void pick(std::optional<TileCase> tileCase);

signals:
    void pickChanged();

private:
    void drawShape();
    void paintShape(QPainter& painter) const;
    void fillList();
    void showPickInList();
    QIcon iconOf(TileCase tileCase, bool hasTile) const;

    Material material_;
    DraftPainter painter_;
    Tilemap shape_;
    std::vector<std::pair<CellPlace, TileCase>> shapeCases_;
    QImage picture_;
    std::vector<TileCase> listed_;
    std::optional<TileCase> picked_;
    SheetView* view_;
    QListWidget* list_;
    QTimer animation_;
    QElapsedTimer age_;
};

}  // namespace ledge
