#include "editor/window/help.h"

#include <QApplication>
#include <QDialog>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>
#include <algorithm>
#include <vector>

#include "editor/window/action_search.h"
#include "view/palette.h"

namespace ledge {
namespace {

struct KeyUse {
    QString keys;
    QString use;
};

struct KeyGroup {
    QString title;
    std::vector<KeyUse> uses;
};

KeyGroup keysInPlay() {
    return {QObject::tr("In play, as on a US keyboard"),
            {{QObject::tr("A, D, Left, Right"), QObject::tr("Run")},
             {QObject::tr("Space"), QObject::tr("Jump")},
             {QObject::tr("W, Up"), QObject::tr("Climb, enter a door, or else jump")},
             {QObject::tr("S, Down"), QObject::tr("Climb down")},
             {QObject::tr("S or Down + jump"), QObject::tr("Drop through")},
             {QObject::tr("X"), QObject::tr("Dash")},
             {QObject::tr("R"), QObject::tr("Restart")},
             {QObject::tr("Hold Backspace"), QObject::tr("Rewind")}}};
}

KeyGroup keysOnCanvas() {
    return {QObject::tr("On the canvas"),
            {{QObject::tr("Space-drag, wheel"), QObject::tr("Pan; the middle button too")},
             {QObject::tr("Ctrl+wheel"), QObject::tr("Zoom at the cursor")},
             {QObject::tr("Ctrl-drag"), QObject::tr("Invert snapping")},
             {QObject::tr("Shift-click"), QObject::tr("Add to the selection")},
             {QObject::tr("Double-click"), QObject::tr("Edit, insert or curve nodes")},
             {QObject::tr("Arrows"), QObject::tr("Nudge; with Shift, a grid step")},
             {QObject::tr("Enter, right-click"), QObject::tr("Finish a drawing")},
             {QObject::tr("Backspace"), QObject::tr("Take a node back")},
             {QObject::tr("Esc"), QObject::tr("Cancel the drag or drawing")}}};
}

std::vector<KeyGroup> keyGroups(const Menus& menus) {
    std::vector<KeyGroup> groups{keysOnCanvas(), keysInPlay()};
    for (const ListedAction& listed : menus.listActions()) {
        if (listed.keys.isEmpty()) continue;
        const QString title = listed.menu.section(" > ", 0, 0);
        if (groups.back().title != title) groups.push_back({title, {}});
        groups.back().uses.push_back({listed.keys, listed.text});
    }
    return groups;
}

QString groupHtml(const KeyGroup& group) {
    QString html = QString("<tr><td colspan=2 style='padding: 10px 0 3px 0'><b>%1</b></td></tr>").arg(group.title);
    for (const KeyUse& use : group.uses)
        html += QString("<tr><td style='color: %1; padding-right: 12px'>%2</td><td>%3</td></tr>")
                    .arg(palette::accent.name(), use.keys.toHtmlEscaped(), use.use.toHtmlEscaped());
    return html;
}

/// Each group goes to the column that is shortest so far.
QString keysHtml(const std::vector<KeyGroup>& groups) {
    struct Column {
        std::size_t lines = 0;
        QString html;
    };
    std::vector<Column> columns(3);
    for (const KeyGroup& group : groups) {
        Column& shortest = *std::min_element(columns.begin(), columns.end(),
                                             [](const Column& a, const Column& b) { return a.lines < b.lines; });
        shortest.lines += group.uses.size() + 2;
        shortest.html += groupHtml(group);
    }
    QString html = "<table width=100% cellspacing=12><tr>";
    for (const Column& column : columns) html += "<td width=33%><table>" + column.html + "</table></td>";
    return html + "</tr></table>";
}

void showKeys(const Menus& menus, QWidget& window) {
    QDialog dialog(&window);
    dialog.setWindowTitle(QObject::tr("Keys"));
    auto* page = new QTextBrowser(&dialog);
    page->setFrameShape(QFrame::NoFrame);
    page->setHtml(keysHtml(keyGroups(menus)));
    auto* layout = new QVBoxLayout(&dialog);
    layout->setContentsMargins({});
    layout->addWidget(page);
    dialog.resize(QSize(1120, 640).boundedTo(window.size()));
    dialog.exec();
}

void showAbout(QWidget& window) {
    QMessageBox::about(
        &window, QObject::tr("About Ledge"),
        QObject::tr("<h3>Ledge %1</h3><p>A level editor and simulator for platformers with moving "
                    "platforms.</p><p>Free software under the MIT licence. It runs on Qt %2 and Box2D.</p>")
            .arg(QApplication::applicationVersion(), qVersion()));
}

}  // namespace

void addHelpActions(Menus& menus, QWidget& window) {
    QMenu& help = menus.menu(Menu::help);
    help.addAction(QObject::tr("Find &Action…"), QKeySequence("Ctrl+Shift+P"), &window,
                   [&] { (new ActionSearch(menus.listActions(), window))->show(); });
    help.addAction(QObject::tr("&Keys"), QKeySequence("F1"), &window, [&] { showKeys(menus, window); });
    help.addSeparator();
    help.addAction(QObject::tr("About &Ledge"), &window, [&] { showAbout(window); });
}

}  // namespace ledge
