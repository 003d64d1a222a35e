#include <QRegularExpression>
#include <QTest>
#include <algorithm>
#include <set>

#include "core/c/calls.h"
#include "fields/files.h"
#include "support/dice.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class CMistakesTest : public QObject {
    Q_OBJECT

    static constexpr std::uint32_t unwritten = 12345;

    /// Empty if the call is refused as it should be, and changes nothing.
    static QString faultOfRefusing(const CCall& call, const Mistake& mistake, CallArguments& arguments) {
        const std::string before = arguments.state();
        arguments.buffer[0] = arguments.counted = unwritten;
        mistake.make(arguments);
        const ledge_status status = call.make(arguments);
        const std::string message = ledge_last_error();
        arguments.makeGood();

        const QString row =
            QString::fromStdString(std::string(call.function) + ", " + std::string(mistake.name) + ": ");
        if (status != mistake.status) return row + "status " + QString::number(status) + ", " + message.c_str();
        if (message.find(mistake.message) == std::string::npos) return row + "the message is " + message.c_str();
        if (QString::fromStdString(message).toStdString() != message) return row + "the message is not UTF-8";
        if (arguments.state() != before) return row + "the state changed";
        if (arguments.buffer[0] != unwritten) return row + "the result was written";
        if ((arguments.counted != unwritten) != (status == LEDGE_SHORT_BUFFER)) return row + "the count is wrong";
        return {};
    }

    static void addCallRows() {
        QTest::addColumn<std::size_t>("row");
        for (std::size_t row = 0; row < allCalls().size(); ++row)
            QTest::addRow("%zu %s", row, allCalls()[row].function.data()) << row;
    }

private slots:
    void theTableHasEveryFunctionOfTheHeader() {
        const auto header = QString::fromStdString(readFile(sourceFolder() / "core/include/ledge/ledge_c.h"));
        std::set<std::string> declared;
        for (const auto& match : QRegularExpression("LEDGE_API ledge_status (\\w+)").globalMatch(header))
            declared.insert(match.captured(1).toStdString());
        std::set<std::string> listed;
        for (const CCall& call : allCalls()) listed.emplace(call.function);
        QCOMPARE(listed, declared);
    }

    void eachMistakeIsRefusedAndChangesNothing_data() { addCallRows(); }
    void eachMistakeIsRefusedAndChangesNothing() {
        QFETCH(std::size_t, row);
        const CCall& call = allCalls()[row];
        CallArguments arguments;
        for (const Mistake& mistake : allMistakes())
            if (call.has(mistake.in)) QCOMPARE(faultOfRefusing(call, mistake, arguments), "");
        QVERIFY2(call.make(arguments) == LEDGE_OK, ledge_last_error());
    }

    void aListNeedsRoomForItsLastElement() {
        for (const CCall& call : allCalls()) {
            if (!call.has(Argument::list)) continue;
            CallArguments arguments;
            QCOMPARE(call.make(arguments), LEDGE_OK);
            const std::uint32_t count = arguments.counted;
            std::fill(arguments.buffer.begin(), arguments.buffer.end(), unwritten);
            arguments.capacity = count - 1;
            QVERIFY2(call.make(arguments) == LEDGE_SHORT_BUFFER, call.function.data());
            QVERIFY2(arguments.counted == count && arguments.buffer[0] == unwritten, call.function.data());
            arguments.capacity = count;
            QVERIFY2(call.make(arguments) == LEDGE_OK, call.function.data());
        }
    }

    /// Only one of two games meets the mistakes, and they must stay alike.
    void mistakesAmongRandomCallsLeaveNoTrace() {
        for (std::uint32_t seed = 1; seed <= 4; ++seed) {
            Dice dice(seed);
            CallArguments careless;
            CallArguments careful;
            for (int turn = 0; turn < 500; ++turn) {
                const CCall& call = allCalls()[dice.below(static_cast<int>(allCalls().size()))];
                const Mistake& mistake = allMistakes()[dice.below(static_cast<int>(allMistakes().size()))];
                // In mid-play a list may be empty, and then no buffer is short.
                for (const CCall& other : allCalls())
                    if (other.has(mistake.in) && mistake.status != LEDGE_SHORT_BUFFER && dice.oneIn(8))
                        QCOMPARE(faultOfRefusing(other, mistake, careless), "");

                const int ticks = dice.below(20);
                const std::uint32_t buttons = dice.below(64);
                const double number = dice.between(-400, 400);
                for (CallArguments* arguments : {&careless, &careful}) {
                    arguments->ownedGame.hold(ticks, buttons);
                    arguments->buttons = buttons;
                    arguments->number = number;
                    const ledge_status status = call.make(*arguments);
                    QVERIFY2(status == LEDGE_OK || status == LEDGE_NOT_FOUND, ledge_last_error());
                }
                QVERIFY2(careless.state() == careful.state(),
                         qPrintable(QString("seed %1, turn %2").arg(seed).arg(turn)));
            }
        }
    }

    void changesThatTheLevelCannotTakeAreRefused() {
        const OwnedGame game = OwnedGame::load(sourceFolder() / "tests/frozen/level-v2.json");
        const std::string before = game.save();
        QCOMPARE(ledge_game_trigger(game, "bank"), LEDGE_BAD_ARGUMENT);
        QCOMPARE(ledge_game_set_counter(game, "beat", 1), LEDGE_BAD_ARGUMENT);
        QCOMPARE(ledge_last_error(), "\"beat\" is a clock, which cannot be set");
        const CallArguments other;
        QCOMPARE(ledge_game_restore(game, other.saved.data, other.saved.size), LEDGE_BAD_FILE);
        QCOMPARE(game.save(), before);
        QCOMPARE(ledge_game_reload(OwnedGame::parse(other.levelText)), LEDGE_BAD_FILE);
    }

    void aReplayCannotGrowPastWhatAFileHolds() {
        CallArguments a;
        QCOMPARE(ledge_replay_append(a.replay, 0, INT64_MAX), LEDGE_BAD_ARGUMENT);
        QCOMPARE(ledge_replay_append(a.replay, 0, 1'000'000'000'000'000 - 35), LEDGE_OK);
        QCOMPARE(ledge_replay_append(a.replay, 0, 1), LEDGE_BAD_ARGUMENT);
    }

    void theWidestAreaListsEverything() {
        CallArguments a;
        const ledge_rect widest = {-5e14, -5e14, 1e15, 1e15};
        QCOMPARE(listFrom<ledge_object>(ledge_game_objects, a.game, &widest, 1).size(), 2U);
        QCOMPARE(listFrom<ledge_object>(ledge_game_shapes, a.game, &widest).size(), 2U);
        QCOMPARE(listFrom<ledge_tile>(ledge_game_tiles, a.game, "land", &widest).size(),
                 listFrom<ledge_tile>(ledge_game_tiles, a.game, "land", a.area).size());
    }

    void aBrokenLevelIsNamedWithItsPlaceAndCause() {
        const std::string text = json(
            "{'format': 'ledge-level', 'version': 1, 'bounds': [0, 0, 9, 9], 'spawn': [0, 0],"
            " 'objects': [{'id': 'bac', 'type': 'solid', 'rect': 3}]}");
        ledge_game game = 0;
        QCOMPARE(ledge_game_parse(text.data(), sizeOf(text), "étang.json", &game), LEDGE_BAD_FILE);
        QVERIFY2(QString(ledge_last_error()).startsWith("étang.json: object \"bac\", field rect: "),
                 ledge_last_error());
    }

    void aLongMessageIsCutToWholeCharacters() {
        const std::string name = QString(3000, QChar(u'é')).toStdString();
        ledge_replay replay = 0;
        QCOMPARE(ledge_replay_parse("", 0, name.c_str(), &replay), LEDGE_BAD_FILE);
        QCOMPARE(ledge_last_error(), name.substr(0, 2046) + "?");
    }
};

LEDGE_SUITE(CMistakesTest)
#include "c_mistakes_test.moc"
