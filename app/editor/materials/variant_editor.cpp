#include "editor/materials/variant_editor.h"

#include <QBoxLayout>
#include <QPainter>
#include <algorithm>

#include "editor/materials/case_examples.h"
#include "editor/materials/draft_painter.h"

namespace ledge {
namespace {

constexpr QSize variantIconSize{32, 32};

QDoubleSpinBox* numberBox(const char* name, double least, double most, double step) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setSingleStep(step);
    box->setKeyboardTracking(false);
    return box;
}

QIcon iconOfVariant(const MaterialTile& tile, Vec2 size, const QImage& sheet) {
    QPixmap icon(2 * variantIconSize);
    icon.fill(Qt::transparent);
    QPainter painter(&icon);
    const Rect crop{tile.position.x, tile.position.y, size.x, size.y};
    drawPiece(painter, icon.rect(), {{}, {}, {}, crop, tile.flipDiagonal, tile.flipX, tile.flipY}, sheet);
    painter.end();
    return icon;
}

}  // namespace

VariantEditor::VariantEditor(MaterialDraft& draft, const QImage& sheet, QWidget* parent)
    : QWidget(parent),
      draft_(draft),
      sheet_(sheet),
      title_(new QLabel),
      list_(new QListWidget),
      addVariant_(
          addButton(tr("Add Variants"), "addVariants", tr("Each tile that you click becomes a variant (Shift+click)"))),
      addFrames_(
          addButton(tr("Add Frames"), "addFrames", tr("Each tile that you click becomes this tile's next frame"))),
      remove_(addButton(tr("Remove"), "removeVariant", tr("Take this tile from the case"))),
      weight_(numberBox("weight", 0.01, 1000, 1)),
      seconds_(numberBox("frameSeconds", 0.01, 60, 0.05)),
      flipX_(new QCheckBox(tr("Mirror"))),
      flipY_(new QCheckBox(tr("Upside down"))) {
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    list_->setObjectName("variants");
    list_->setAccessibleName(tr("Variants"));
    list_->setFlow(QListView::LeftToRight);
    list_->setIconSize(variantIconSize);
    list_->setFixedHeight(variantIconSize.height() + 24);
    weight_->setToolTip(tr("How often this variant is chosen, against the others"));
    seconds_->setSuffix(tr(" s"));

    auto* tiles = new QHBoxLayout;
    tiles->addWidget(list_, 1);
    for (QPushButton* button : {addVariant_, addFrames_, remove_}) tiles->addWidget(button);
    auto* settings = new QHBoxLayout;
    for (const auto& [text, box] : {std::pair(tr("&Weight"), weight_), std::pair(tr("Each &frame"), seconds_)}) {
        auto* label = new QLabel(text);
        label->setBuddy(box);
        settings->addWidget(label);
        settings->addWidget(box);
    }
    settings->addWidget(flipX_);
    settings->addWidget(flipY_);
    settings->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(title_);
    layout->addLayout(tiles);
    layout->addLayout(settings);

    for (const auto& buttons : {std::pair(addVariant_, addFrames_), std::pair(addFrames_, addVariant_)}) {
        buttons.first->setCheckable(true);
        connect(buttons.first, &QPushButton::clicked, this, [this, other = buttons.second] {
            other->setChecked(false);
            emit changed();
        });
    }
    connect(list_, &QListWidget::currentRowChanged, this, &VariantEditor::showCurrent);
    connect(remove_, &QPushButton::clicked, this, [this] {
        if (const auto tile = current()) draft_.remove(*tile);
        emit changed();
    });
    connect(weight_, &QDoubleSpinBox::valueChanged, this,
            [this](double weight) { changeCurrent([&](MaterialTile& tile) { tile.weight = weight; }); });
    connect(seconds_, &QDoubleSpinBox::valueChanged, this, [this](double seconds) {
        changeCurrent([&](MaterialTile& tile) {
            for (TileFrame& frame : tile.frames) frame.seconds = seconds;
        });
    });
    connect(flipX_, &QCheckBox::clicked, this,
            [this](bool on) { changeCurrent([&](MaterialTile& tile) { tile.flipX = on; }); });
    connect(flipY_, &QCheckBox::clicked, this,
            [this](bool on) { changeCurrent([&](MaterialTile& tile) { tile.flipY = on; }); });
    refresh();
}

QPushButton* VariantEditor::addButton(const QString& text, const char* name, const QString& tip) {
    auto* button = new QPushButton(text, this);
    button->setObjectName(name);
    button->setToolTip(tip);
    button->setAutoDefault(false);
    return button;
}

void VariantEditor::setCase(std::optional<TileCase> tileCase) {
    case_ = tileCase;
    addVariant_->setChecked(false);
    addFrames_->setChecked(false);
    variants_.clear();
    list_->clear();
    refresh();
}

void VariantEditor::refresh() {
    const QSignalBlocker blocker(list_);
    const Material& material = draft_.material();
    const int row = list_->currentRow();
    const std::size_t before = variants_.size();
    variants_ = case_ ? draft_.variantsOf(*case_) : std::vector<std::size_t>();
    double total = 0;
    for (const std::size_t tile : variants_) total += material.tiles[tile].weight;
    list_->clear();
    for (const std::size_t index : variants_) {
        const MaterialTile& tile = material.tiles[index];
        QStringList notes;
        if (variants_.size() > 1) notes.append(tr("%1%").arg(qRound(100 * tile.weight / total)));
        if (!tile.frames.empty()) notes.append(tr("%1 frames").arg(tile.frames.size()));
        list_->addItem(new QListWidgetItem(iconOfVariant(tile, material.tileSize, sheet_), notes.join('\n')));
    }
    const bool hasGrown = before > 0 && variants_.size() > before;
    list_->setCurrentRow(std::min(hasGrown ? list_->count() : std::max(row, 0), list_->count() - 1));
    title_->setText(!case_              ? tr("No case is picked.")
                    : variants_.empty() ? tr("%1: has no tile of its own").arg(titleOf(*case_))
                                        : titleOf(*case_));
    showCurrent();
}

void VariantEditor::takeTile(Vec2 position, bool asVariant) {
    if (!case_) return;
    if (const auto tile = current(); tile && addFrames_->isChecked()) {
        draft_.addFrame(*tile, position);
    } else if (asVariant || addVariant_->isChecked()) {
        draft_.addVariant(*case_, position);
    } else {
        draft_.setTile(*case_, position);
    }
    emit changed();
}

QString VariantEditor::prompt() const {
    if (!case_) return {};
    if (addFrames_->isChecked()) return tr("Click the tile's next frames, in order.");
    if (addVariant_->isChecked()) return tr("Click more tiles for this case.");
    return tr("Click the tile for this case. Shift+click adds a variant.");
}

std::optional<std::size_t> VariantEditor::current() const {
    const int row = list_->currentRow();
    return row >= 0 && row < std::ssize(variants_) ? std::optional(variants_[row]) : std::nullopt;
}

void VariantEditor::showCurrent() {
    const std::optional<std::size_t> index = current();
    const MaterialTile tile = index ? draft_.material().tiles[*index] : MaterialTile();
    for (QWidget* each : std::initializer_list<QWidget*>{addVariant_, addFrames_, remove_, flipX_, flipY_})
        each->setEnabled(index.has_value());
    if (!index) addFrames_->setChecked(false);
    weight_->setEnabled(variants_.size() > 1);
    seconds_->setEnabled(!tile.frames.empty());
    const QSignalBlocker weightBlocker(weight_);
    const QSignalBlocker secondsBlocker(seconds_);
    weight_->setValue(tile.weight);
    seconds_->setValue(tile.frames.empty() ? TileFrame().seconds : tile.frames.front().seconds);
    flipX_->setChecked(tile.flipX);
    flipY_->setChecked(tile.flipY);
}

void VariantEditor::changeCurrent(FunctionRef<void(MaterialTile&)> change) {
    const std::optional<std::size_t> index = current();
    if (!index) return;
    MaterialTile tile = draft_.material().tiles[*index];
    change(tile);
    draft_.replace(*index, tile);
    emit changed();
}

}  // namespace ledge
