#include "editor/files/messages.h"

#include <QMessageBox>
#include <QPushButton>
#include <QTextDocument>
#include <algorithm>

namespace ledge {
namespace {

void fillMessageBox(QMessageBox& box, const QString& icon, const QString& what, const QString& detail) {
    box.setWindowTitle(QStringLiteral("Ledge"));
    box.setIconPixmap(QIcon(icon).pixmap(QSize(40, 40), box.devicePixelRatioF()));
    // The informative text has no plain mode, so both parts go into the main one.
    box.setTextFormat(Qt::PlainText);
    box.setText(detail.isEmpty() ? what : what + "\n\n" + detail);
}

void showNotice(QWidget& parent, const QString& icon, const QString& what, const QString& detail) {
    QMessageBox box(&parent);
    fillMessageBox(box, icon, what, detail);
    box.exec();
}

int askWithIcon(QWidget& parent, const QString& icon, const QString& question, const QString& detail,
                const QStringList& answers, std::optional<int> onEscape) {
    QMessageBox box(&parent);
    fillMessageBox(box, icon, question, detail);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers) buttons.append(box.addButton(answer, QMessageBox::ActionRole));
    box.setDefaultButton(buttons.first());
    const qsizetype escape = onEscape.value_or(buttons.size() - 1);
    box.setEscapeButton(buttons[escape]);
    box.exec();
    const qsizetype chosen = buttons.indexOf(box.clickedButton());
    return static_cast<int>(chosen < 0 ? escape : chosen);
}

}  // namespace

void showError(QWidget& parent, const QString& what, const QString& detail) {
    showNotice(parent, ":/icons/error.svg", what, detail);
}

void showWarning(QWidget& parent, const QString& what, const QString& detail) {
    showNotice(parent, ":/icons/warning.svg", what, detail);
}

int ask(QWidget& parent, const QString& question, const QString& detail, const QStringList& answers,
        std::optional<int> onEscape) {
    return askWithIcon(parent, ":/icons/warning.svg", question, detail, answers, onEscape);
}

int tellGoodNews(QWidget& parent, const QString& news, const QString& detail, const QStringList& answers) {
    return askWithIcon(parent, ":/icons/goal.svg", news, detail, answers, {});
}

int askToChoose(QWidget& parent, const QString& question, const QString& detail, const QStringList& answers) {
    return askWithIcon(parent, ":/icons/ledge.svg", question, detail, answers, {});
}

QString shortListOf(const std::vector<std::string>& lines) {
    constexpr std::size_t mostShown = 12;
    QStringList shown;
    for (std::size_t i = 0; i < std::min(lines.size(), mostShown); ++i) shown.append(QString::fromStdString(lines[i]));
    if (lines.size() > mostShown) shown.append(QObject::tr("and %1 more").arg(lines.size() - mostShown));
    return shown.join('\n');
}

QString plainTip(const QString& text) { return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal); }

QString plainMenuText(QString text) { return text.replace('&', "&&").replace('\t', ' '); }

}  // namespace ledge
