#include "editor/window/theme.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QPalette>
#include <QStyle>
#include <utility>

#include "view/palette.h"

namespace ledge {
namespace {

QColor highlightColor() { return palette::mixed(palette::panel, palette::accent, 0.3); }
QColor disabledColor() { return palette::mixed(palette::panel, palette::dimText, 0.55); }

QPalette themePalette() {
    QPalette colors(palette::raised, palette::panel);
    colors.setColor(QPalette::Base, palette::background);
    colors.setColor(QPalette::AlternateBase, palette::panel);
    colors.setColor(QPalette::Highlight, highlightColor());
    colors.setColor(QPalette::PlaceholderText, palette::dimText);
    colors.setColor(QPalette::Link, palette::accent);
    colors.setColor(QPalette::ToolTipBase, palette::outside);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        colors.setColor(role, palette::text);
        colors.setColor(QPalette::Disabled, role, disabledColor());
    }
    return colors;
}

QString themeStyleSheet() {
    QFile file(":/theme/editor.qss");
    file.open(QFile::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const std::pair<const char*, QColor> colors[] = {
        {"@outside", palette::outside}, {"@background", palette::background}, {"@panel", palette::panel},
        {"@raised", palette::raised},   {"@border", palette::border},         {"@text", palette::text},
        {"@dimText", palette::dimText}, {"@accent", palette::accent},         {"@success", palette::success},
        {"@warning", palette::warning}, {"@danger", palette::danger},         {"@selection", highlightColor()},
        {"@disabled", disabledColor()}};
    for (const auto& [name, color] : colors) sheet.replace(name, color.name());
    return sheet;
}

}  // namespace

void applyTheme() {
    QApplication::setStyle("Fusion");
    QApplication::setPalette(themePalette());
    QApplication::setWindowIcon(QIcon(":/icons/ledge.svg"));
    qApp->setStyleSheet(themeStyleSheet());
}

}  // namespace ledge
