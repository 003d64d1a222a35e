#pragma once

#include <QSpinBox>
#include <array>

#include "tiles/layouts/sheet_cuts.h"

namespace ledge {

/// A row of fields for the size of a sheet's tiles, its margin and its spacing.
class CutFields : public QWidget {
    Q_OBJECT

public:
    /// `sizeTitle` says what the sheet is cut into.
    explicit CutFields(const QString& sizeTitle = tr("Tile"));

    /// It sends no signal.
    void setCut(const SheetCut& cut);

signals:
    void edited(const ledge::SheetCut& cut);

private:
    /// A value for across and one for down. The second follows the first while they are the same.
    struct Pair {
        Vec2 SheetCut::*member = nullptr;
        QSpinBox* across = nullptr;
        QSpinBox* down = nullptr;
    };

    Pair addPair(const QString& title, const QString& name, Vec2 SheetCut::*member, int least);

    SheetCut cut_;
    std::array<Pair, 3> pairs_;
};

}  // namespace ledge
