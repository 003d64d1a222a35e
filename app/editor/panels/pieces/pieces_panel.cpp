#include "editor/panels/pieces/pieces_panel.h"

namespace ledge {

PiecesPanel::PiecesPanel() : list_(new QListWidget) {
    setObjectName("pieces");
    addWidget(list_);
    connect(list_, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        const Piece piece = rows_[static_cast<std::size_t>(index.row())];
        if (piece.prepare) piece.prepare();
        piece.tool->trigger();
    });
}

void PiecesPanel::setPieces(const QString& group, std::vector<Piece> pieces) {
    groups_[group] = std::move(pieces);
    rows_.clear();
    list_->clear();
    for (const auto& [heading, members] : groups_) rows_.insert(rows_.end(), members.begin(), members.end());
    for (const Piece& piece : rows_) list_->addItem(new QListWidgetItem(piece.picture, piece.title));
}

void PiecesPanel::addPalette(const QAction& tool, QWidget* palette) {
    addWidget(palette);
    connect(&tool, &QAction::toggled, this, [this, palette](bool isCurrent) {
        if (isCurrent || currentWidget() == palette) setCurrentWidget(isCurrent ? palette : list_);
    });
}

}  // namespace ledge
