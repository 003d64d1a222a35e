#pragma once

#include <QString>
#include <QStringList>
#include <QWidget>
#include <optional>
#include <string>
#include <vector>

// Message boxes that show file names and ids as the plain text that they are.
namespace ledge {

/// `what` says what went wrong, and `detail` the cause and the way out.
void showError(QWidget& parent, const QString& what, const QString& detail);
void showWarning(QWidget& parent, const QString& what, const QString& detail);

/// The position of the answer chosen. Enter gives the first, and Esc gives `onEscape` or else the last.
int ask(QWidget& parent, const QString& question, const QString& detail, const QStringList& answers,
        std::optional<int> onEscape = {});
/// The same, with no warning sign.
int tellGoodNews(QWidget& parent, const QString& news, const QString& detail, const QStringList& answers);

/// The same, for a choice where nothing is wrong and nothing is done yet.
int askToChoose(QWidget& parent, const QString& question, const QString& detail, const QStringList& answers);

/// As many of the lines as fit in a message box, and then how many more there are.
QString shortListOf(const std::vector<std::string>& lines);

/// For a tooltip, which would otherwise take markup in the text for its own.
QString plainTip(const QString& text);

/// For a menu, which would otherwise take an ampersand in the text for a mnemonic.
QString plainMenuText(QString text);

}  // namespace ledge
