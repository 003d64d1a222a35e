#include "editor/window/action_search.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QVBoxLayout>
#include <algorithm>
#include <optional>

#include "view/palette.h"

namespace ledge {
namespace {

/// Lower is better: a short name with words that start as typed. Empty unless every word of the query is in the
/// action's name or its menu's.
std::optional<qsizetype> rankOf(const ListedAction& listed, const QString& query) {
    const QString whole = ' ' + listed.text + ' ' + listed.menu;
    qsizetype rank = listed.action->isEnabled() ? 0 : 500;
    for (const QString& word : query.split(' ', Qt::SkipEmptyParts)) {
        const qsizetype start = whole.indexOf(' ' + word, 0, Qt::CaseInsensitive);
        const qsizetype at = start >= 0 ? start : whole.indexOf(word, 0, Qt::CaseInsensitive);
        if (at < 0) return std::nullopt;
        const bool isInName = at <= listed.text.size();
        rank += at + listed.text.size() + (isInName ? 0 : 100) + (start >= 0 ? 0 : 1000);
    }
    return rank;
}

QTreeWidgetItem* matchItem(const ListedAction& listed) {
    auto* item = new QTreeWidgetItem({listed.text, listed.menu, listed.keys});
    item->setData(0, Qt::UserRole, QVariant::fromValue(listed.action));
    item->setSizeHint(0, {0, 24});
    item->setForeground(1, palette::dimText);
    item->setForeground(2, palette::accent);
    item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    item->setDisabled(!listed.action->isEnabled());
    return item;
}

}  // namespace

ActionSearch::ActionSearch(const std::vector<ListedAction>& actions, QWidget& window)
    : QFrame(&window, Qt::Popup), actions_(actions), query_(new QLineEdit(this)), matches_(new QTreeWidget(this)) {
    setObjectName("actionSearch");
    setAttribute(Qt::WA_DeleteOnClose);
    query_->setPlaceholderText(tr("Find an action"));
    query_->addAction(QIcon(":/icons/search.svg"), QLineEdit::LeadingPosition);
    query_->installEventFilter(this);
    matches_->setColumnCount(3);
    matches_->setHeaderHidden(true);
    matches_->setIndentation(0);
    matches_->setFocusPolicy(Qt::NoFocus);
    matches_->header()->setStretchLastSection(false);
    matches_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    matches_->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(query_);
    layout->addWidget(matches_);
    resize(620, 380);
    move(window.mapToGlobal(QPoint((window.width() - width()) / 2, 56)));

    connect(query_, &QLineEdit::textChanged, this, &ActionSearch::showMatches);
    connect(query_, &QLineEdit::returnPressed, this, [this] { run(matches_->currentItem()); });
    connect(matches_, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) { run(item); });
    showMatches({});
    query_->setFocus();
}

bool ActionSearch::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown) return false;
    QCoreApplication::sendEvent(matches_, event);
    return true;
}

void ActionSearch::showMatches(const QString& query) {
    std::vector<std::pair<qsizetype, const ListedAction*>> ranked;
    for (const ListedAction& listed : actions_)
        if (const std::optional<qsizetype> rank = rankOf(listed, query)) ranked.emplace_back(*rank, &listed);
    std::sort(ranked.begin(), ranked.end());

    matches_->clear();
    for (const auto& match : ranked) matches_->addTopLevelItem(matchItem(*match.second));
    matches_->setCurrentItem(matches_->topLevelItem(0));
}

void ActionSearch::run(const QTreeWidgetItem* item) {
    if (!item || item->isDisabled()) return;
    auto* action = item->data(0, Qt::UserRole).value<QAction*>();
    close();
    // Once the popup has gone, so that the action finds the keyboard where the user left it.
    QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
}

}  // namespace ledge
