#include "editor/sprites/sprite_dialog.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QInputDialog>
#include <QPainter>
#include <QScreen>
#include <QShortcut>
#include <algorithm>
#include <ledge/error.h>

#include "editor/files/file_dialogs.h"
#include "editor/files/messages.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr QSize spriteDialogSize{1280, 680};
constexpr int animationListWidth = 240;   // px
constexpr int spriteFileTextWidth = 360;  // px
constexpr int spritePreviewMs = 25;
constexpr double smallestNumberedFrame = 22;  // screen px

void outlineFrames(QPainter& painter, const SpriteSheet& sheet, const std::vector<int>& frames, const QColor& color,
                   double width) {
    for (QPen pen : {QPen(palette::outside, width + 2), QPen(color, width)}) {
        pen.setCosmetic(true);
        painter.setPen(pen);
        for (const int frame : frames) painter.drawRect(toQt(sheet.frame(frame).crop));
    }
}

/// Writes each one's place in the animation in its corner, at the screen's scale.
void numberFrames(QPainter& painter, const SpriteSheet& sheet, const std::vector<int>& frames) {
    const QTransform toScreen = painter.worldTransform();
    painter.setWorldTransform({});
    painter.setPen(palette::outside);
    for (std::size_t at = frames.size(); at-- > 0;) {
        const QRectF place = toScreen.mapRect(toQt(sheet.frame(frames[at]).crop));
        if (std::min(place.width(), place.height()) < smallestNumberedFrame) continue;
        const QString number = QString::number(at + 1);
        const QRectF plate(place.topLeft(), painter.fontMetrics().size(0, number) + QSize(6, 0));
        painter.fillRect(plate, palette::accent);
        painter.drawText(plate, Qt::AlignCenter, number);
    }
}

}  // namespace

SpriteDialog::SpriteDialog(Request request, QWidget* parent)
    : QDialog(parent),
      draft_(std::move(request.draft)),
      file_(std::move(request.file)),
      save_(std::move(request.save)),
      prompt_(new QLabel),
      sheetView_(new SheetView),
      cutFields_(new CutFields(tr("Frame"))),
      list_(new AnimationList(draft_, request.isForHero)),
      preview_(new SpritePreview(draft_)),
      controls_(new SpriteControls(draft_)),
      fileButton_(new QPushButton) {
    setWindowTitle(draft_.source().file.empty() ? tr("New Sprite") : tr("Edit Sprite"));
    auto* sides = new QHBoxLayout;
    sides->setSpacing(10);
    sides->addWidget(makeSheetSide(), 1);
    sides->addWidget(makeListSide());
    sides->addWidget(makePreviewSide());
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(sides, 1);
    layout->addLayout(makeFooter());
    saveButton_->setDefault(true);  // only now that it is in the dialog
    resize(spriteDialogSize.boundedTo(screen()->availableSize() * 0.95));

    new QShortcut(QKeySequence::Undo, this, undo_, &QPushButton::click);
    clock_.start();
    startTimer(spritePreviewMs);
    showDraft();
    list_->setFocus();
}

QWidget* SpriteDialog::makeSheetSide() {
    prompt_->setObjectName("prompt");
    prompt_->setWordWrap(true);
    prompt_->setTextFormat(Qt::PlainText);
    prompt_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    sheetView_->setObjectName("sheet");
    sheetView_->setSheet(draft_.pixels());
    sheetView_->setBoxEditable(false);
    sheetView_->setMarks([this](QPainter& painter) { markFrames(painter); });
    connect(sheetView_, &SheetView::clicked, this, &SpriteDialog::clickFrame);
    connect(sheetView_, &SheetView::swept, this, &SpriteDialog::sweepFrames);
    connect(cutFields_, &CutFields::edited, this, [this](const SheetCut& cut) {
        draft_.setGrid({toQtSize(cut.tile).toSize(), toQt(cut.margin).toPoint(), toQtSize(cut.spacing).toSize()});
        showDraft();
    });

    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->addWidget(prompt_);
    layout->addWidget(sheetView_, 1);
    layout->addWidget(cutFields_);
    cutFields_->setVisible(draft_.grid().has_value());
    return side;
}

QWidget* SpriteDialog::makeListSide() {
    auto* add = new QPushButton(tr("&New Animation…"));
    add->setObjectName("add");
    add->setAutoDefault(false);
    add->setToolTip(tr("One with a name of its own, for an object to play"));
    connect(add, &QPushButton::clicked, this, &SpriteDialog::addAnimation);
    connect(list_, &AnimationList::currentChosen, this, &SpriteDialog::showCurrent);

    auto* side = new QWidget;
    side->setFixedWidth(animationListWidth);
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->addWidget(list_, 1);
    layout->addWidget(add);
    return side;
}

QWidget* SpriteDialog::makePreviewSide() {
    connect(controls_, &SpriteControls::edited, this, &SpriteDialog::showDraft);
    connect(preview_, &SpritePreview::anchorMoved, this, [this](Vec2 anchor) {
        draft_.change(SpriteDraft::Kind::anchor, [&](SpriteSheet& sheet) { sheet.anchor = anchor; });
        showCurrent();
    });
    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->addWidget(preview_, 1);
    layout->addWidget(controls_);
    return side;
}

QLayout* SpriteDialog::makeFooter() {
    const bool isNew = draft_.source().file.empty();
    fileButton_->setEnabled(isNew);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* another = buttons->addButton(tr("Use Ano&ther…"), QDialogButtonBox::ResetRole);
    another->setObjectName("another");
    undo_ = buttons->addButton(tr("Undo"), QDialogButtonBox::ResetRole);
    undo_->setObjectName("undo");
    saveButton_ = buttons->addButton(isNew ? tr("Create") : tr("Save"), QDialogButtonBox::AcceptRole);
    saveButton_->setObjectName("save");
    for (QPushButton* other : {fileButton_, another, undo_, buttons->button(QDialogButtonBox::Cancel)})
        other->setAutoDefault(false);
    connect(fileButton_, &QPushButton::clicked, this, &SpriteDialog::chooseFile);
    connect(another, &QPushButton::clicked, this, [this] {
        if (mayDiscard()) done(anotherWanted);
    });
    connect(undo_, &QPushButton::clicked, this, [this] {
        draft_.undo();
        showDraft();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &SpriteDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &SpriteDialog::reject);

    auto* footer = new QHBoxLayout;
    footer->addWidget(fileButton_);
    footer->addStretch();
    footer->addWidget(buttons);
    return footer;
}

void SpriteDialog::clickFrame(QPoint pixel) {
    const std::optional<int> frame = draft_.frameAt(pixel);
    if (!frame) return;
    if (!QApplication::keyboardModifiers().testFlag(Qt::ControlModifier)) return assign(draft_.groupOf(*frame));
    Animation animation = list_->current();
    if (std::erase(animation.frames, *frame) == 0) animation.frames.push_back(*frame);
    draft_.put(std::move(animation));
    showDraft();
}

void SpriteDialog::sweepFrames(QPoint from, QPoint to, bool isOver) {
    const std::optional<int> first = draft_.frameAt(from);
    const std::optional<int> last = draft_.frameAt(to);
    if (first && last) swept_ = draft_.runBetween(*first, *last);  // between two frames, the run stays as it was
    sheetView_->viewport()->update();
    if (isOver) assign({.frames = std::exchange(swept_, {})});
}

void SpriteDialog::assign(const Animation& group) {
    if (group.frames.empty()) return;
    Animation animation = list_->current();
    const bool wasEmpty = animation.frames.empty();
    animation.frames = group.frames;
    if (!group.name.empty()) {
        animation.direction = group.direction;
        animation.repeat = std::max(group.repeat, wasEmpty ? animation.repeat : 0);
    }
    draft_.put(std::move(animation));
    showDraft();
    if (wasEmpty) list_->goToNextEmpty();
}

void SpriteDialog::addAnimation() {
    const QString name = QInputDialog::getText(this, tr("New Animation"), tr("Name:")).trimmed();
    if (!name.isEmpty()) list_->addNamed(name.toStdString());
}

void SpriteDialog::chooseFile() {
    if (const auto chosen = chooseFileToWrite(*this, tr("Save the Sprite"), tr("Sprites (*.json)"), file_))
        file_ = *chosen;
    showDraft();
}

void SpriteDialog::showDraft() {
    const std::optional<SheetGrid> grid = draft_.grid();
    if (grid) cutFields_->setCut({toVec2(QSizeF(grid->tile)), draft_.sheet().margin, draft_.sheet().spacing});
    sheetView_->setGrid(grid);
    list_->refresh();
    const QString path = fromPath(file_);
    fileButton_->setText(plainMenuText(fontMetrics().elidedText(path, Qt::ElideLeft, spriteFileTextWidth)));
    fileButton_->setToolTip(plainTip(tr("It is saved as %1, for every level that uses it").arg(path)));
    showCurrent();
}

void SpriteDialog::showCurrent() {
    const QString how = draft_.grid() ? tr("Click the row that shows “%1”, or drag over its frames.")
                                      : tr("Click a frame of the tag that shows “%1”, or drag over its frames.");
    prompt_->setText(how.arg(list_->currentTitle()) + '\n' + tr("Ctrl+click adds or removes one frame."));
    controls_->present(list_->currentTitle(), list_->current());
    preview_->present(list_->cueAt(static_cast<double>(clock_.elapsed()) / 1000));
    undo_->setEnabled(draft_.canUndo());
    sheetView_->viewport()->update();
}

void SpriteDialog::markFrames(QPainter& painter) const {
    const SpriteSheet& sheet = draft_.sheet();
    painter.setBrush(Qt::NoBrush);
    for (const Animation& animation : sheet.animations)
        outlineFrames(painter, sheet, animation.frames, palette::success, 1);
    const std::vector<int> current = swept_.empty() ? list_->current().frames : swept_;
    outlineFrames(painter, sheet, current, palette::accent, 2);
    numberFrames(painter, sheet, current);
}

void SpriteDialog::timerEvent(QTimerEvent* /*event*/) {
    const double seconds = static_cast<double>(clock_.elapsed()) / 1000;
    list_->play(seconds);
    preview_->present(list_->cueAt(seconds));
}

void SpriteDialog::accept() {
    // Enter in a number's field only ends the typing.
    if (qobject_cast<QAbstractSpinBox*>(focusWidget())) return list_->setFocus();
    // With no animation every cell would play, the empty ones too.
    if (draft_.sheet().animations.empty() && draft_.grid()) {
        draft_.put({std::string(nameOf(Activity::idle)), draft_.drawnFrames()});
        showDraft();
    }
    try {
        save_(file_, draft_.textFor(file_));
    } catch (const Error& error) {
        return showError(*this, tr("The sprite could not be saved."), error.what());
    }
    QDialog::accept();
}

bool SpriteDialog::mayDiscard() {
    return !draft_.canUndo() ||
           ask(*this, tr("Discard the changes to this sprite?"), {}, {tr("Discard"), tr("Keep Editing")}) == 0;
}

void SpriteDialog::reject() {
    if (mayDiscard()) QDialog::reject();
}

}  // namespace ledge
