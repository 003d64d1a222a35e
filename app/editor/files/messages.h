#pragma once

#include <QString>
#include <QStringList>
#include <QWidget>
#include <optional>

// Message boxes that show file names and ids as the plain text that they are.
namespace ledge {

/// `what` says what went wrong, and `detail` the cause and the way out.
void showError(QWidget& parent, const QString& what, const QString& detail);
void showWarning(QWidget& parent, const QString& what, const QString& detail);

/// The position of the answer chosen. Enter gives the first, and Esc gives `onEscape` or else the last.
int ask(QWidget& parent, const QString& question, const QString& detail, const QStringList& answers,
        std::optional<int> onEscape = {});

/// For a tooltip, which would otherwise take markup in the text for its own.
QString plainTip(const QString& text);

/// For a menu, which would otherwise take an ampersand in the text for a mnemonic.
QString plainMenuText(QString text);

}  // namespace ledge
