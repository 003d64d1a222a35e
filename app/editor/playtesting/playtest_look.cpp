#include "editor/playtesting/playtest_look.h"

#include <QObject>
#include <algorithm>
#include <array>
#include <cmath>

#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {

namespace {

QString pressTimeText(double seconds, bool isAtLeast) {
    return (isAtLeast ? QObject::tr("%L1+ s") : QObject::tr("%L1 s")).arg(seconds, 0, 'f', 2);
}

}  // namespace

QString percentText(double share) {
    const long percent = std::lround(100 * share);
    return QObject::tr("%1%").arg(share <= 0.995 ? std::min(percent, 99L) : percent);
}

QString windowText(const JumpChance& jump) {
    const double widest = 2 * mostSlack;
    return pressTimeText(std::min(jump.window, widest), jump.window > widest);
}

QString windowText(const Fix& fix) {
    return fix.window ? QObject::tr("%1 to press").arg(pressTimeText(*fix.window, fix.windowIsAtLeast))
                      : QObject::tr("no jump needed");
}

QString remarkOn(const FixOffer& offer) {
    if (offer.status() == FixOffer::Status::none) return {};
    if (offer.status() == FixOffer::Status::searching) return QObject::tr("Looking for a fix…");
    if (!offer.shortfall().empty()) return QObject::tr("The hero %1").arg(toQString(offer.shortfall()));
    return offer.fixes().empty() ? QObject::tr("No small change was found that helps") : QString();
}

QString aboutTheModel() {
    return QObject::tr(
        "The share of runs in which a model of a player gets to a goal without dying.\n"
        "Each of its presses and releases is early or late by a random error, the jitter.\n"
        "Nobody has checked the model against people.");
}

QColor colorOf(const JumpChance& jump) {
    constexpr double mostDireChance = 0.6;
    if (!isHard(jump)) return palette::success;
    return jump.chance > mostDireChance ? palette::warning : palette::danger;
}

QColor colorOfFix(std::size_t index) {
    static constexpr std::array colors{QColor(0x5c, 0xe1, 0xff), QColor(0xff, 0x94, 0xe6), QColor(0xc4, 0xf5, 0x4c)};
    return colors[index % colors.size()];
}

}  // namespace ledge
