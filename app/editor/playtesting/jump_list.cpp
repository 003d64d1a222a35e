#include "editor/playtesting/jump_list.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <algorithm>

#include "editor/playtesting/playtest_look.h"
#include "editor/timeline/time_text.h"
#include "view/palette.h"

namespace ledge {
namespace {

enum JumpColumn : std::uint8_t { jumpNumberColumn, jumpTimeColumn, jumpWindowColumn, jumpChanceColumn };

class JumpRow final : public QTreeWidgetItem {
public:
    JumpRow(const JumpChance& jump, std::size_t number, double seconds)
        : QTreeWidgetItem({QString::number(number), clockText(seconds, 1), windowText(jump), percentText(jump.chance)}),
          jump_(jump) {
        setForeground(jumpTimeColumn, palette::dimText);
        setForeground(jumpChanceColumn, colorOf(jump));
    }

    std::int64_t tick() const { return jump_.tick; }

    bool operator<(const QTreeWidgetItem& other) const override {
        const JumpChance& theirs = static_cast<const JumpRow&>(other).jump_;
        if (treeWidget()->sortColumn() == jumpWindowColumn) return jump_.window < theirs.window;
        if (treeWidget()->sortColumn() == jumpChanceColumn) return jump_.chance < theirs.chance;
        return jump_.tick < theirs.tick;
    }

private:
    JumpChance jump_;
};

QString whyNoJumps(PlaytestWatch::Status status) {
    switch (status) {
        case PlaytestWatch::Status::waiting:
        case PlaytestWatch::Status::running:
            return JumpList::tr("Not measured yet");
        case PlaytestWatch::Status::done:
            return JumpList::tr("The way needs no jump");
        default:
            return JumpList::tr("No jumps to show");
    }
}

}  // namespace

JumpList::JumpList(const Document& document, const PlaytestWatch& watch, JumpChoice& choice)
    : document_(document), watch_(watch), choice_(choice) {
    setObjectName("jumps");
    setAccessibleName(tr("Jumps"));
    setHeaderLabels({tr("Jump"), tr("At"), tr("To press"), tr("Chance")});
    headerItem()->setToolTip(jumpWindowColumn, tr("The time in which the jump can be pressed and still work"));
    headerItem()->setToolTip(jumpChanceColumn, tr("How often one try of the model's works"));
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionResizeMode(jumpTimeColumn, QHeaderView::Fixed);
    header()->resizeSection(jumpTimeColumn, fontMetrics().horizontalAdvance(clockText(0, 1)) + 16);
    header()->setStretchLastSection(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setSectionsMovable(false);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFrameShape(QFrame::NoFrame);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    sortByColumn(jumpNumberColumn, Qt::AscendingOrder);
    setSortingEnabled(true);
    header()->setSortIndicatorShown(false);  // it would leave no room for the headings
    connect(this, &QTreeWidget::clicked, this, &JumpList::chooseCurrent);
}

void JumpList::refresh() {
    const auto isSame = [](const JumpChance& a, const JumpChance& b) {
        return a.tick == b.tick && a.window == b.window && a.chance == b.chance;
    };
    if (!std::ranges::equal(listed_, watch_.jumps(), isSame)) listJumps();
    const JumpChance* chosen = choice_.jump();
    if (!chosen) clearSelection();
    for (int row = 0; chosen && row < topLevelItemCount(); ++row)
        if (auto* item = static_cast<JumpRow*>(topLevelItem(row)); item->tick() == chosen->tick) setCurrentItem(item);
    viewport()->update();
}

void JumpList::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (!listed_.empty()) return;
    QPainter painter(viewport());
    painter.setPen(palette::dimText);
    painter.drawText(viewport()->rect(), Qt::AlignCenter, whyNoJumps(watch_.status()));
}

void JumpList::keyPressEvent(QKeyEvent* event) {
    const QTreeWidgetItem* before = currentItem();
    QTreeWidget::keyPressEvent(event);
    if (currentItem() != before || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) chooseCurrent();
}

void JumpList::listJumps() {
    listed_.assign(watch_.jumps().begin(), watch_.jumps().end());
    QList<QTreeWidgetItem*> rows;
    for (const JumpChance& jump : listed_)
        rows.append(new JumpRow(jump, rows.size() + 1, document_.world().secondsAt(jump.tick)));
    clear();
    addTopLevelItems(rows);
}

void JumpList::chooseCurrent() {
    if (currentItem()) choice_.choose(static_cast<const JumpRow*>(currentItem())->tick());
}

}  // namespace ledge
