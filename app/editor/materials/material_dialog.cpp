#include "editor/materials/material_dialog.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QMimeData>
#include <QPainter>
#include <QScreen>
#include <QShortcut>
#include <QSplitter>
#include <ledge/error.h>

#include "editor/files/file_dialogs.h"
#include "editor/files/messages.h"
#include "tiles/tile_chooser.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr QSize materialDialogSize{1360, 740};
constexpr int fileButtonWidth = 300;  // px of text

SheetGrid gridOfCut(const SheetCut& cut) {
    return {toQtSize(cut.tile).toSize(), toQt(cut.margin).toPoint(), toQtSize(cut.spacing).toSize()};
}

QLabel* labelFor(const QString& text, QWidget* buddy) {
    auto* label = new QLabel(text);
    label->setBuddy(buddy);
    return label;
}

QString droppedFileOf(const QMimeData& data) {
    return data.urls().isEmpty() ? QString() : data.urls().constFirst().toLocalFile();
}

}  // namespace

MaterialDialog::MaterialDialog(Request request, QWidget* parent)
    : QDialog(parent),
      request_(std::move(request)),
      draft_(request_.material, toVec2(QSizeF(request_.sheet.image.size()))),
      prompt_(new QLabel),
      sheetView_(new SheetView),
      cutFields_(new CutFields),
      layouts_(new QComboBox),
      useFound_(new QCheckBox(tr("Add matching slopes and corners"))),
      cases_(new CasePicker),
      variants_(new VariantEditor(draft_, request_.sheet.image)),
      name_(new QLineEdit(toQString(request_.material.name))),
      keepsEdges_(new QCheckBox(tr("Keep edges against other materials"))),
      fileButton_(new QPushButton) {
    setWindowTitle(request_.material.tiles.empty() ? tr("New Material") : tr("Edit Material"));
    setAcceptDrops(true);
    auto* sides = new QSplitter;
    sides->setChildrenCollapsible(false);
    sides->addWidget(makeSheetSide());
    sides->addWidget(makeResultSide());
    sides->setSizes({materialDialogSize.width() / 2, materialDialogSize.width() / 2});
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(sides, 1);
    layout->addLayout(makeFooter());
    save_->setDefault(true);  // only now that it is in the dialog
    resize(materialDialogSize.boundedTo(screen()->availableSize() * 0.95));

    new QShortcut(QKeySequence::Undo, this, undo_, &QPushButton::click);
    new QShortcut(QKeySequence::Redo, this, this, [this] {
        draft_.redo();
        showDraft();
    });
    startOnSheet();
    sheetView_->setFocus();
}

QWidget* MaterialDialog::makeSheetSide() {
    prompt_->setObjectName("prompt");
    prompt_->setWordWrap(true);
    prompt_->setTextFormat(Qt::PlainText);
    prompt_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* other = new QPushButton(tr("Other Sheet…"));
    other->setAutoDefault(false);
    connect(other, &QPushButton::clicked, this, [this] {
        if (const auto file = chooseImage(*this, request_.sheet.file.parent_path())) changeSheet(*file);
    });

    sheetView_->setObjectName("sheet");
    sheetView_->setAcceptDrops(false);  // they are the dialog's
    // The grid may be wrong until there is a box, so the box does not follow it.
    sheetView_->setSnap([](const QRect& box) { return box.size() == QSize(1, 1) ? QRect() : box; });
    sheetView_->setMarks([this](QPainter& painter) { markTiles(painter); });
    connect(sheetView_, &SheetView::boxChosen, this, &MaterialDialog::propose);
    connect(sheetView_, &SheetView::clicked, this, &MaterialDialog::clickTile);
    connect(cutFields_, &CutFields::edited, this, &MaterialDialog::changeCut);

    auto* side = new QWidget;
    auto* top = new QHBoxLayout;
    top->addWidget(prompt_, 1);
    top->addWidget(other);
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->addLayout(top);
    layout->addWidget(sheetView_, 1);
    layout->addWidget(cutFields_);
    return side;
}

QWidget* MaterialDialog::makeResultSide() {
    layouts_->setObjectName("layouts");
    layouts_->setPlaceholderText(tr("Drag a box on the sheet"));
    useFound_->setObjectName("useFound");
    useFound_->setChecked(true);
    useFound_->setToolTip(tr("Tiles elsewhere on the sheet that look like slopes or inner corners of this ground"));
    connect(layouts_, &QComboBox::activated, this, &MaterialDialog::takeProposal);
    connect(useFound_, &QCheckBox::clicked, this, &MaterialDialog::takeProposal);
    connect(cases_, &CasePicker::pickChanged, this, [this] {
        variants_->setCase(cases_->picked());
        notice_.clear();
        prompt_->setText(prompt());
        sheetView_->viewport()->update();
    });
    connect(variants_, &VariantEditor::changed, this, [this] {
        hasHandWork_ = draft_.canUndo();
        notice_.clear();
        showDraft();
    });

    auto* side = new QWidget;
    auto* top = new QHBoxLayout;
    top->addWidget(labelFor(tr("&Layout"), layouts_));
    top->addWidget(layouts_, 1);
    top->addWidget(useFound_);
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins(4, 0, 0, 0);
    layout->addLayout(top);
    layout->addWidget(cases_, 1);
    layout->addWidget(variants_);
    return side;
}

QLayout* MaterialDialog::makeFooter() {
    name_->setObjectName("name");
    name_->setMaximumWidth(200);
    keepsEdges_->setChecked(request_.material.keepsEdges);
    keepsEdges_->setToolTip(tr("For bricks and the like. Otherwise materials that touch run into each other."));
    fileButton_->setAutoDefault(false);
    fileButton_->setEnabled(request_.file.empty());
    connect(name_, &QLineEdit::textChanged, this, &MaterialDialog::showFile);
    connect(fileButton_, &QPushButton::clicked, this, &MaterialDialog::chooseFile);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    undo_ = buttons->addButton(tr("Undo"), QDialogButtonBox::ResetRole);
    undo_->setObjectName("undo");
    const QString verb = !request_.file.empty()            ? tr("Save")
                         : request_.material.tiles.empty() ? tr("Create")
                                                           : tr("Save a Copy");
    save_ = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    save_->setObjectName("save");
    for (QPushButton* other : {undo_, buttons->button(QDialogButtonBox::Cancel)}) other->setAutoDefault(false);
    connect(undo_, &QPushButton::clicked, this, [this] {
        draft_.undo();
        showDraft();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &MaterialDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &MaterialDialog::reject);

    auto* footer = new QHBoxLayout;
    footer->addWidget(labelFor(tr("&Name"), name_));
    footer->addWidget(name_);
    footer->addWidget(fileButton_);
    footer->addWidget(keepsEdges_);
    footer->addStretch();
    footer->addWidget(buttons);
    return footer;
}

SheetPixels MaterialDialog::pixels() const {
    const QImage& image = request_.sheet.image;
    return {
        image.width(),
        image.height(),
        {reinterpret_cast<const std::uint32_t*>(image.constBits()), static_cast<std::size_t>(image.sizeInBytes() / 4)}};
}

void MaterialDialog::startOnSheet() {
    const QImage& image = request_.sheet.image;
    const Vec2 size = toVec2(QSizeF(image.size()));
    sheetView_->setSheet(image);
    cuts_ = likelyCuts(pixels());
    isCutTyped_ = false;
    dragged_ = {};
    offer({});

    Material material = request_.material;
    if (material.tiles.empty()) {
        material.tileSize = cuts_.front().tile;
        material.margin = cuts_.front().margin;
        material.spacing = cuts_.front().spacing;
    }
    draft_ = MaterialDraft(material, size);
    if (material.tiles.empty()) {
        auto whole = proposeLayouts(pixels(), toRect(image.rect()), cuts_);
        if (!whole.empty() && whole.front().isSure) {
            dragged_ = image.rect();
            offer(std::move(whole));
        }
    } else if (material.imageSize != size) {
        notice_ = tr("The tiles were chosen on a sheet of %1 × %2 px, and this one is %3 × %4 px. Check them before "
                     "you save.")
                      .arg(material.imageSize.x)
                      .arg(material.imageSize.y)
                      .arg(size.x)
                      .arg(size.y);
    }
    showDraft();
}

void MaterialDialog::changeSheet(const std::filesystem::path& file) {
    try {
        request_.sheet = readSheet(file);
    } catch (const Error& error) {
        return showError(*this, tr("That cannot be the sheet."), error.what());
    }
    if (request_.material.tiles.empty() && !name_->isModified()) name_->setText(fromPath(file.stem()));
    // A sheet in other colours often has the same tiles, so those that were chosen by hand or saved stay.
    if (hasHandWork_) request_.material = draft_.material();
    startOnSheet();
}

void MaterialDialog::changeCut(const SheetCut& cut) {
    isCutTyped_ = true;
    cuts_ = {cut};
    cuts_.front().likelihood = 1;
    draft_.setCut(cut);
    if (dragged_.isEmpty()) return showDraft();
    propose(dragged_);
}

void MaterialDialog::propose(const QRect& box) {
    dragged_ = box;
    cases_->pick({});
    offer(proposeLayouts(pixels(), toRect(box), cuts_, !isCutTyped_));
    if (!proposals_.empty()) return;
    notice_ =
        tr("No layout fits that box. Drag one round a single block of ground, or click a cell of the test shape and "
           "then its tile.");
    showDraft();
}

void MaterialDialog::offer(std::vector<LayoutProposal> proposals) {
    proposals_ = std::move(proposals);
    layouts_->clear();
    for (const LayoutProposal& proposal : proposals_)
        layouts_->addItem(
            tr("%1, of %2 × %3 px").arg(toQString(proposal.layout)).arg(proposal.cut.tile.x).arg(proposal.cut.tile.y));
    layouts_->setCurrentIndex(proposals_.empty() ? -1 : 0);
    layouts_->setEnabled(!proposals_.empty());
    useFound_->setEnabled(false);
    sheetView_->setBox({});
    takeProposal();
}

void MaterialDialog::takeProposal() {
    if (layouts_->currentIndex() < 0) return;
    const LayoutProposal& proposal = proposals_[layouts_->currentIndex()];
    draft_.take(proposal, useFound_->isChecked());
    useFound_->setEnabled(!proposal.foundElsewhere.empty());
    sheetView_->setBox(toQt(proposal.block).toRect());
    notice_.clear();
    showDraft();
}

void MaterialDialog::clickTile(QPoint pixel) {
    const SheetGrid grid = gridOfCut(draft_.cut());
    const QRect tile = grid.tileAt(grid.cellAt(pixel));
    if (!request_.sheet.image.rect().contains(tile)) return;
    if (!cases_->picked() && draft_.material().tiles.empty()) cases_->pick(TileCase{TileUse::ground, toward::all});
    variants_->takeTile(toVec2(QPointF(tile.topLeft())), QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier));
}

void MaterialDialog::chooseFile() {
    const auto chosen = chooseFileToWrite(*this, tr("Save the Material"), tr("Materials (*.json)"), file());
    if (chosen) request_.file = *chosen;
    showFile();
}

void MaterialDialog::showDraft() {
    const Material& material = draft_.material();
    cutFields_->setCut(draft_.cut());
    sheetView_->setGrid(material.tiles.empty() && !cases_->picked() && !isCutTyped_
                            ? std::nullopt
                            : std::optional(gridOfCut(draft_.cut())));
    cases_->setMaterial(material, request_.sheet.image);
    variants_->refresh();
    prompt_->setText(prompt());
    undo_->setEnabled(draft_.canUndo());
    save_->setEnabled(TileChooser(material).hasGround());
    showFile();
}

void MaterialDialog::showFile() {
    const QString path = fromPath(file());
    fileButton_->setText(plainMenuText(fontMetrics().elidedText(path, Qt::ElideLeft, fileButtonWidth)));
    fileButton_->setToolTip(plainTip(tr("It is saved as %1").arg(path)));
}

void MaterialDialog::markTiles(QPainter& painter) const {
    const Material& material = draft_.material();
    painter.setBrush(Qt::NoBrush);
    for (const bool isPicked : {false, true}) {
        for (QPen pen : {QPen(palette::outside, isPicked ? 4 : 3),
                         QPen(isPicked ? palette::warning : palette::success, isPicked ? 2 : 1)}) {
            pen.setCosmetic(true);
            painter.setPen(pen);
            for (const MaterialTile& tile : material.tiles) {
                if ((tile.tileCase() == cases_->picked()) != isPicked) continue;
                painter.drawRect(QRectF(toQt(tile.position), toQtSize(material.tileSize)));
                for (const TileFrame& frame : tile.frames)
                    painter.drawRect(QRectF(toQt(frame.position), toQtSize(material.tileSize)));
            }
        }
    }
}

QString MaterialDialog::prompt() const {
    if (!notice_.isEmpty()) return notice_;
    if (cases_->picked()) return variants_->prompt();
    if (draft_.material().tiles.empty()) return tr("Drag a box round one block of ground.");
    return tr(
        "To change a tile, click a cell of the test shape and then its tile here. Drag a box to take another block.");
}

std::filesystem::path MaterialDialog::file() const {
    return request_.file.empty() ? freeMaterialFile(request_.folder, name_->text()) : request_.file;
}

void MaterialDialog::accept() {
    // Enter in a number's field only ends the typing.
    if (!save_->isEnabled() || qobject_cast<QAbstractSpinBox*>(focusWidget())) return sheetView_->setFocus();
    Material material = draft_.material();
    material.name = name_->text().trimmed().toStdString();
    material.keepsEdges = keepsEdges_->isChecked();
    try {
        request_.save(file(), material, request_.sheet.file);
    } catch (const Error& error) {
        return showError(*this, tr("The material could not be saved."), error.what());
    }
    QDialog::accept();
}

void MaterialDialog::reject() {
    if (hasHandWork_ && draft_.canUndo() &&
        ask(*this, tr("Discard the changes to this material?"), {}, {tr("Discard"), tr("Keep Editing")}) != 0)
        return;
    QDialog::reject();
}

void MaterialDialog::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFileOf(*event->mimeData()).isEmpty()) event->acceptProposedAction();
}

void MaterialDialog::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    // An error's message must wait until the drag is over.
    QTimer::singleShot(0, this, [this, file = toPath(droppedFileOf(*event->mimeData()))] { changeSheet(file); });
}

}  // namespace ledge
