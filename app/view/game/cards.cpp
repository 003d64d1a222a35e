#include "view/game/cards.h"

#include <QObject>
#include <cmath>

#include "fields/files.h"
#include "sim/used_buttons.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr qsizetype longestTitle = 200;

QString titleFrom(const std::string& name, const std::filesystem::path& fallback) {
    const QString title = toQString(name).left(longestTitle).simplified();
    return title.isEmpty() ? fromPath(fallback).simplified() : title;
}

/// As "0:07.25" or "61:30.00".
QString stopwatchText(double seconds) {
    const qlonglong hundredths = std::llround(seconds * 100);
    return QString("%1:%2.%3")
        .arg(hundredths / 6000)
        .arg(hundredths / 100 % 60, 2, 10, QChar('0'))
        .arg(hundredths % 100, 2, 10, QChar('0'));
}

/// Only those that the game has a use for.
std::vector<Card::Pair> movingKeys(const sim::Game& game) {
    const Buttons used = sim::buttonsUsedIn(game);
    std::vector<Card::Pair> keys{{QObject::tr("← →"), QObject::tr("run")}, {QObject::tr("Space"), QObject::tr("jump")}};
    if (used.up) keys.push_back({QObject::tr("↑"), QObject::tr("climb, enter")});
    if (used.dash) keys.push_back({"X", QObject::tr("dash")});
    return keys;
}

}  // namespace

QString titleOf(const sim::Game& game) {
    const std::filesystem::path& file = game.file();
    if (game.isLoneLevel() || file.stem() != "project") return titleFrom(game.project().name, file.stem());
    const std::filesystem::path folder = game.files()->real(file).parent_path().filename();  // a bundle has none
    return titleFrom(game.project().name, folder.empty() ? toPath(QObject::tr("Untitled Game")) : folder);
}

QString levelTitleOf(const sim::Game& game, std::size_t level) {
    return titleFrom(game.world(level).settings().name, game.levels().fileOf(level).stem());
}

Card titleCard(const sim::Game& game) {
    Card card{.heading = titleOf(game), .button = QObject::tr("Play"), .keys = movingKeys(game)};
    card.keys.push_back({"P", QObject::tr("pause")});
    return card;
}

Card pauseCard(const Playthrough& play, const QString& leaving) {
    Card card{.caption = levelTitleOf(play.game(), play.now().visit.level),
              .heading = QObject::tr("Paused"),
              .button = QObject::tr("Go on"),
              .keys = movingKeys(play.game())};
    card.keys.push_back({QObject::tr("↓ Space"), QObject::tr("drop")});
    card.keys.push_back({QObject::tr("Backspace"), QObject::tr("rewind")});
    card.keys.push_back({"R", QObject::tr("restart")});
    card.keys.push_back({QObject::tr("Esc"), leaving});
    return card;
}

Card endCard(const Playthrough& play, const std::vector<Card::Pair>& counters, const QString& leaving) {
    const int deaths = play.state().deaths;
    Card card{.caption = titleOf(play.game()),
              .heading = play.game().isLoneLevel() ? QObject::tr("Finished!") : QObject::tr("The End"),
              .results = {{stopwatchText(play.seconds()), QObject::tr("time")},
                          {QString::number(deaths), deaths == 1 ? QObject::tr("death") : QObject::tr("deaths")}},
              .button = QObject::tr("Play again"),
              .keys = {{"R", QObject::tr("play again")}, {QObject::tr("Esc"), leaving}}};
    card.results.insert(card.results.end(), counters.begin(), counters.end());
    return card;
}

}  // namespace ledge
