#include "editor/panels/pieces/pieces_panel.h"

#include <QHash>
#include <QScrollArea>

#include "editor/panels/form/controls.h"

namespace ledge {
namespace {

/// A name that fits under a picture.
QString shortTitleOf(const QAction& tool) {
    const QHash<QString, QString> titles{{"tool.polygon", PiecesPanel::tr("Polygon")},
                                         {"tool.breakable", PiecesPanel::tr("Brick")},
                                         {"tool.door", PiecesPanel::tr("Door")},
                                         {"tool.plate", PiecesPanel::tr("Plate")}};
    return titles.value(tool.objectName(), tool.text());
}

}  // namespace

PiecesPanel::PiecesPanel(Toolbox& toolbox, Canvas& canvas) : list_(new PieceList(toolbox, canvas)) {
    setObjectName("pieces");
    addWidget(list_);
    addTools(toolbox.actions());
}

void PiecesPanel::addTools(const QList<QAction*>& tools) {
    for (QAction* tool : tools) {
        const QString heading = tool->data().toString();
        if (heading.isEmpty()) continue;
        std::vector<Piece> pieces = list_->piecesUnder(heading);
        pieces.push_back({shortTitleOf(*tool), tool->icon(), tool, {}, tool->toolTip()});
        setPieces(heading, std::move(pieces));
    }
}

void PiecesPanel::addPalette(const QAction& tool, QWidget* palette) {
    // It scrolls, so that it never takes room from the canvas.
    auto* page = new QScrollArea;
    page->setWidget(palette);
    page->setWidgetResizable(true);
    page->setFocusPolicy(Qt::NoFocus);
    addWidget(page);
    connect(&tool, &QAction::toggled, this, [this, page, title = tool.text()](bool isCurrent) {
        if (isCurrent) {
            showPage(page, title);
            bringPanelForward(*this);
        } else if (currentWidget() == page) {
            showPage(list_, tr("Pieces"));
        }
    });
}

void PiecesPanel::showPage(QWidget* page, const QString& title) {
    setCurrentWidget(page);
    parentWidget()->setWindowTitle(title);
}

}  // namespace ledge
