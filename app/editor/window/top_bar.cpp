#include "editor/window/top_bar.h"

#include <QHBoxLayout>
#include <QToolButton>
#include <utility>

namespace ledge {
namespace {

constexpr int toolButtonWidth = 27;  // px

QToolButton* makeTopButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QHBoxLayout* makeTopRow(QWidget* holder, int spacing) {
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(spacing);
    return row;
}

QWidget* makeToolRow(const QList<QAction*>& tools) {
    auto* bar = new QWidget;
    bar->setObjectName("toolBar");
    QHBoxLayout* row = makeTopRow(bar, 0);
    bool startsGroup = false;
    for (QAction* tool : tools) {
        startsGroup = startsGroup || tool->isSeparator();
        if (tool->isSeparator() || !tool->data().toString().isEmpty()) continue;
        if (std::exchange(startsGroup, false)) {
            auto* line = new QFrame;
            line->setObjectName("toolSeparator");
            line->setFixedWidth(9);
            row->addWidget(line);
        }
        QToolButton* button = makeTopButton(tool, Qt::ToolButtonTextUnderIcon);
        button->setIconSize({20, 20});
        button->setFixedWidth(toolButtonWidth);
        row->addWidget(button);
    }
    return bar;
}

QWidget* makePlayButtons(QAction* playOnCanvas, QAction* play) {
    auto* holder = new QWidget;
    QHBoxLayout* row = makeTopRow(holder, 4);
    QToolButton* where = makeTopButton(playOnCanvas, Qt::ToolButtonIconOnly);
    where->setObjectName("playOnCanvas");
    where->setIconSize({20, 20});
    row->addWidget(where);
    QToolButton* button = makeTopButton(play, Qt::ToolButtonTextBesideIcon);
    button->setObjectName("playButton");
    button->setMinimumWidth(80);
    row->addWidget(button);
    return holder;
}

}  // namespace

TopBar::TopBar(QMenuBar* menus, const QList<QAction*>& tools, QAction* playOnCanvas, QAction* play)
    : grid_(new QGridLayout(this)),
      menus_(menus),
      tools_(makeToolRow(tools)),
      play_(makePlayButtons(playOnCanvas, play)) {
    setObjectName("topBar");
    setAttribute(Qt::WA_StyledBackground);
    menus->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    grid_->setContentsMargins(2, 1, 6, 2);
    grid_->setSpacing(0);
    grid_->setSizeConstraint(QLayout::SetNoConstraint);
    grid_->setColumnStretch(1, 1);
    grid_->addWidget(menus_, 0, 0, Qt::AlignVCenter);
    grid_->addWidget(tools_, 0, 1, Qt::AlignCenter);
    grid_->addWidget(play_, 0, 2, Qt::AlignVCenter);
}

QSize TopBar::minimumSizeHint() const { return {widthOfFirstRow(), QWidget::minimumSizeHint().height()}; }

void TopBar::resizeEvent(QResizeEvent* /*event*/) {
    const bool wraps = width() < widthOfFirstRow() + tools_->sizeHint().width();
    if (std::exchange(isWrapped_, wraps) == wraps) return;
    grid_->removeWidget(tools_);
    if (wraps)
        grid_->addWidget(tools_, 1, 0, 1, 3, Qt::AlignCenter);
    else
        grid_->addWidget(tools_, 0, 1, Qt::AlignCenter);
}

int TopBar::widthOfFirstRow() const {
    const QMargins margins = grid_->contentsMargins();
    return margins.left() + menus_->sizeHint().width() + play_->sizeHint().width() + margins.right();
}

}  // namespace ledge
