#pragma once

#include <QString>
#include <vector>

#include "view/game/playthrough.h"

// What a game says to its player. All of it is plain text.
namespace ledge {

/// A screen that stands in front of the level.
struct Card {
    /// Such as "3" and "deaths", or "Space" and "jump".
    struct Pair {
        QString value;
        QString label;
    };

    QString caption = {};  // small, above the heading
    QString heading = {};
    std::vector<Pair> results = {};
    QString button = {};  // what Enter does
    std::vector<Pair> keys = {};
};

/// Their own names, or else those of their files.
QString titleOf(const sim::Game& game);
QString levelTitleOf(const sim::Game& game, std::size_t level);

Card titleCard(const sim::Game& game);

// `leaving` is what Esc does, such as "quit".
Card pauseCard(const Playthrough& play, const QString& leaving);
Card endCard(const Playthrough& play, const std::vector<Card::Pair>& counters, const QString& leaving);

}  // namespace ledge
