#include "editor/panels/pieces/piece_list.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QSet>
#include <algorithm>
#include <utility>

#include "editor/files/messages.h"
#include "editor/panels/pieces/piece_tile.h"

namespace ledge {
namespace {

/// Pieces that share a tool have no key, unless they stand for another.
QString keyShownOn(const Piece& piece) {
    if (piece.standsFor) return piece.standsFor->iconText();
    return piece.prepare ? QString() : piece.tool->iconText();
}

}  // namespace

PieceList::PieceList(Toolbox& toolbox, Canvas& canvas) : toolbox_(toolbox), canvas_(canvas) {
    setObjectName("pieceList");
    setAccessibleName(tr("Pieces"));
    setItemDelegate(new PieceTile(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);  // or its coming and going would reflow the tiles
    setFocusPolicy(Qt::TabFocus);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&toolbox, &Toolbox::changed, this, &PieceList::markChosen);
}

std::vector<Piece> PieceList::piecesUnder(const QString& heading) const {
    for (const Group& group : groups_)
        if (group.heading == heading) return group.pieces;
    return {};
}

void PieceList::setPieces(const QString& heading, std::vector<Piece> pieces) {
    const auto found =
        std::find_if(groups_.begin(), groups_.end(), [&](const Group& group) { return group.heading == heading; });
    (found == groups_.end() ? groups_.emplace_back(Group{heading, {}}) : *found).pieces = std::move(pieces);
    fill();
}

// Items are used again, which keeps the list scrolled as it is.
void PieceList::fill() {
    rows_.clear();
    const auto addRow = [this](const QString& title, const Piece* piece) {
        const int row = static_cast<int>(rows_.size());
        if (row == count()) addItem(QString());
        rows_.push_back(piece);
        item(row)->setText(title);
        item(row)->setFlags(piece ? Qt::ItemIsEnabled : Qt::NoItemFlags);
        item(row)->setIcon(piece ? piece->picture : QIcon());
        item(row)->setToolTip(piece ? plainTip(piece->detail.isEmpty() ? title : piece->detail) : QString());
        item(row)->setData(PieceTile::keyRole, piece ? keyShownOn(*piece) : QString());
        item(row)->setData(PieceTile::largeRole, piece && piece->isLarge);
    };
    QSet<const QAction*> stoodFor;
    for (const Group& group : groups_)
        for (const Piece& piece : group.pieces) stoodFor.insert(piece.standsFor);
    for (const Group& group : groups_) {
        if (!group.pieces.empty()) addRow(group.heading, nullptr);
        for (const Piece& piece : group.pieces)
            if (!stoodFor.contains(piece.tool)) addRow(piece.title, &piece);
    }
    while (count() > std::ssize(rows_)) delete takeItem(count() - 1);
    scheduleDelayedItemsLayout();
    markChosen();
}

const Piece* PieceList::pieceOf(const QListWidgetItem* item) const {
    return item ? rows_[static_cast<std::size_t>(row(item))] : nullptr;
}

void PieceList::choose(const Piece& piece) {
    chosen_ = piece;  // a copy, since preparing may fill the list again
    if (chosen_.prepare) chosen_.prepare();
    chosen_.tool->trigger();
    markChosen();
    canvas_.setFocus();
}

void PieceList::markChosen() {
    for (int row = 0; row < count(); ++row) {
        const Piece* piece = rows_[static_cast<std::size_t>(row)];
        const bool isChosen = piece && piece->tool == &toolbox_.action() &&
                              (!piece->prepare || (piece->title == chosen_.title && piece->detail == chosen_.detail));
        item(row)->setData(PieceTile::chosenRole, isChosen || (piece && piece->standsFor == &toolbox_.action()));
    }
}

void PieceList::mousePressEvent(QMouseEvent* event) {
    const Piece* piece = event->button() == Qt::LeftButton ? pieceOf(itemAt(event->position().toPoint())) : nullptr;
    isCarrying_ = piece != nullptr;
    if (piece) choose(*piece);
}

void PieceList::mouseMoveEvent(QMouseEvent* event) {
    // Esc has left the tool, or a dialog has taken the release.
    isCarrying_ = isCarrying_ && chosen_.tool->isChecked() && event->buttons().testFlag(Qt::LeftButton);
    const std::optional<QPointF> pixel = isCarrying_ ? onCanvas(*event) : std::nullopt;
    const bool isOutside = !viewport()->rect().contains(event->position().toPoint());
    viewport()->setCursor(pixel                      ? Qt::DragCopyCursor
                          : isCarrying_ && isOutside ? Qt::ClosedHandCursor
                                                     : Qt::ArrowCursor);
    if (pixel)
        sendToCanvas(QEvent::MouseMove, *pixel, *event);
    else if (isCarrying_)
        leaveCanvas();
}

void PieceList::mouseReleaseEvent(QMouseEvent* event) {
    viewport()->unsetCursor();
    const bool drops = std::exchange(isCarrying_, false) && chosen_.tool->isChecked();
    const std::optional<QPointF> pixel = drops ? onCanvas(*event) : std::nullopt;
    if (!pixel) return;
    for (const auto type : {QEvent::MouseMove, QEvent::MouseButtonPress, QEvent::MouseButtonRelease})
        sendToCanvas(type, *pixel, *event);
    // A drag places one, which is then ready to be moved, unless the tool has more to ask or has handed over.
    if (chosen_.tool->isChecked() && !toolbox_.tool().isBusy()) toolbox_.chooseFirst();
}

void PieceList::keyPressEvent(QKeyEvent* event) {
    const bool chooses =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (const Piece* piece = chooses ? pieceOf(currentItem()) : nullptr) return choose(*piece);
    QListWidget::keyPressEvent(event);
}

std::optional<QPointF> PieceList::onCanvas(const QMouseEvent& event) const {
    const bool floats = window() != canvas_.window();
    const bool isOverPanel = floats && window()->geometry().contains(event.globalPosition().toPoint());
    const QPointF pixel = canvas_.viewport()->mapFromGlobal(event.globalPosition());
    const bool isOver = !isOverPanel && canvas_.isVisible() && canvas_.viewport()->rect().contains(pixel.toPoint());
    return isOver ? std::optional(pixel) : std::nullopt;
}

void PieceList::sendToCanvas(QEvent::Type type, QPointF pixel, const QMouseEvent& cause) {
    QMouseEvent event(type, pixel, cause.globalPosition(), type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton, cause.modifiers());
    QCoreApplication::sendEvent(canvas_.viewport(), &event);
}

void PieceList::leaveCanvas() {
    QEvent leave(QEvent::Leave);
    QCoreApplication::sendEvent(canvas_.viewport(), &leave);
}

}  // namespace ledge
