#include "editor/painting/sheet_dialogs.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QSpinBox>
#include <QTimer>
#include <algorithm>

#include "editor/canvas/gizmos.h"
#include "editor/panels/form/controls.h"
#include "editor/pictures/sheet_view.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr QSize sheetDialogSize{900, 680};
constexpr int frameSide = 48;  // px of a frame's picture

SheetView* makeSheetView(const TileSheet& sheet, ImageCache& images) {
    auto* view = new SheetView;
    view->setSheet(imageOf(sheet, images), toQtSize(images.sizeOf({sheet.image})).toSize());
    view->setGrid(sheet.grid);
    return view;
}

QSpinBox* addNumber(QHBoxLayout& row, const QString& name, const QString& label, int least, int value,
                    int most = 4096) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setRange(least, most);
    box->setValue(value);
    row.addWidget(makeLabel("dim", label));
    row.addWidget(box);
    return box;
}

void addButtons(QDialog& dialog, QHBoxLayout& row) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    row.addWidget(buttons, 1);
}

class FramesDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(FramesDialog)

public:
    FramesDialog(QWidget& parent, const CellTile& tile, const TileSheet& sheet, ImageCache& images)
        : QDialog(&parent), tile_(tile), images_(images), view_(makeSheetView(sheet, images)) {
        setWindowTitle(tr("Animate Tile"));
        if (tile_.frames.empty()) tile_.frames.push_back({tile.crop.topLeft()});
        strip_->setObjectName("frames");
        strip_->setViewMode(QListView::IconMode);
        strip_->setMovement(QListView::Static);
        strip_->setWrapping(false);
        strip_->setIconSize({frameSide, frameSide});
        strip_->setFixedHeight(frameSide + 40);
        preview_->setFixedWidth(frameSide + 16);

        auto* frames = new QHBoxLayout;
        frames->addWidget(preview_);
        frames->addWidget(strip_);
        auto* row = new QHBoxLayout;
        time_ = addNumber(*row, "frameTime", tr("Each frame"), 1, qRound(1000 * tile_.frames.front().seconds), 60'000);
        time_->setSuffix(tr(" ms"));
        addButtons(*this, *row);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(makeLabel(
            "dim", tr("Click the next frame on the sheet, or drag over several. Click a frame below to take it out.")));
        layout->addWidget(view_, 1);
        layout->addLayout(frames);
        layout->addLayout(row);
        resize(sheetDialogSize.boundedTo(parent.window()->size()));
        follow(sheet.grid);
        showFrames();
    }

    /// One frame that is the tile itself is no animation.
    std::vector<TileFrame> frames() const {
        const bool isStill = tile_.frames.size() == 1 && tile_.frames.front().position == tile_.crop.topLeft();
        return isStill ? std::vector<TileFrame>() : tile_.frames;
    }

private:
    void follow(const SheetGrid& grid) {
        connect(view_, &SheetView::boxChosen, this, [this, grid](const QRect& box) {
            const QRect cells(grid.cellAt(box.topLeft()), grid.cellAt(box.bottomRight()));
            for (int row = cells.top(); row <= cells.bottom(); ++row)
                for (int column = cells.left(); column <= cells.right(); ++column)
                    tile_.frames.push_back(
                        {toVec2(QPointF(grid.tileAt({column, row}).topLeft())), time_->value() / 1000.0});
            view_->setBox({});
            showFrames();
        });
        connect(strip_, &QListWidget::clicked, this, [this](const QModelIndex& index) {
            tile_.frames.erase(tile_.frames.begin() + index.row());
            showFrames();
        });
        connect(time_, &QSpinBox::valueChanged, this, [this](int milliseconds) {
            for (TileFrame& frame : tile_.frames) frame.seconds = milliseconds / 1000.0;
        });
        view_->setMarks([this](QPainter& painter) {
            for (const TileFrame& frame : tile_.frames)
                gizmo::casedOutline(painter, toQt(cornersOf(cropOf(frame))), gizmo::pen(palette::accent, 2));
        });
        clock_.setSingleShot(true);
        clock_.callOnTimeout(this, [this] { showNextFrame(); });
    }

    Rect cropOf(const TileFrame& frame) const {
        return {frame.position.x, frame.position.y, tile_.crop.width, tile_.crop.height};
    }

    QPixmap pictureOf(const TileFrame& frame) const {
        const QSize size = toQtSize(tile_.crop.size()).scaled(frameSide, frameSide, Qt::KeepAspectRatio).toSize();
        return QPixmap::fromImage(images_.pixels({tile_.image, cropOf(frame), tile_.transparentColor}, size));
    }

    void showFrames() {
        strip_->clear();
        for (const TileFrame& frame : tile_.frames)
            strip_->addItem(new QListWidgetItem(pictureOf(frame), QString::number(strip_->count() + 1)));
        view_->viewport()->update();
        showNextFrame();
    }

    void showNextFrame() {
        if (tile_.frames.empty()) return preview_->setPixmap(pictureOf({tile_.crop.topLeft()}));
        const TileFrame& frame = tile_.frames[shown_++ % tile_.frames.size()];
        preview_->setPixmap(pictureOf(frame));
        if (tile_.frames.size() > 1) clock_.start(qRound(1000 * std::clamp(frame.seconds, 0.016, 60.0)));
    }

    CellTile tile_;
    ImageCache& images_;
    SheetView* view_;
    QListWidget* strip_ = new QListWidget;
    QLabel* preview_ = new QLabel;
    QSpinBox* time_ = nullptr;
    QTimer clock_;
    std::size_t shown_ = 0;
};

}  // namespace

std::optional<ChosenTiles> chooseTiles(QWidget& parent, const TileSheet& sheet, ImageCache& images) {
    QDialog dialog(&parent);
    dialog.setWindowTitle(QObject::tr("Choose Tiles"));
    SheetView* view = makeSheetView(sheet, images);
    ChosenTiles chosen{sheet.grid, {}};
    SheetGrid& grid = chosen.grid;

    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& name, const QString& label, int least, int& number) {
        QObject::connect(addNumber(*row, name, label, least, number), &QSpinBox::valueChanged, view,
                         [view, &grid, &number](int value) {
                             number = value;
                             view->setGrid(grid);
                         });
    };
    add("tileWidth", QObject::tr("Tile"), 1, grid.tile.rwidth());
    add("tileHeight", QObject::tr("by"), 1, grid.tile.rheight());
    add("marginLeft", QObject::tr("Margin"), 0, grid.origin.rx());
    add("marginTop", QObject::tr("by"), 0, grid.origin.ry());
    add("spacingAcross", QObject::tr("Spacing"), 0, grid.spacing.rwidth());
    add("spacingDown", QObject::tr("by"), 0, grid.spacing.rheight());
    addButtons(dialog, *row);
    QObject::connect(view, &SheetView::boxChosen, &dialog, [&](const QRect& box) {
        chosen.box = box;
        dialog.accept();
    });

    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(makeLabel("dim", QObject::tr("Click a tile, or drag over several. Ctrl with the wheel zooms.")));
    layout->addWidget(view, 1);
    layout->addLayout(row);
    dialog.resize(sheetDialogSize.boundedTo(parent.window()->size()));
    return dialog.exec() == QDialog::Accepted ? std::optional(chosen) : std::nullopt;
}

std::optional<std::vector<TileFrame>> chooseFrames(QWidget& parent, const CellTile& tile, const TileSheet& sheet,
                                                   ImageCache& images) {
    FramesDialog dialog(parent, tile, sheet, images);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.frames()) : std::nullopt;
}

}  // namespace ledge
