#include <QTest>
#include <bit>
#include <cmath>
#include <random>

#include "fields/json.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class JsonTest : public QObject {
    Q_OBJECT

private slots:
    void writesOneSpelling_data() {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("written");
        QTest::newRow("whole numbers") << "[60.0, 6e1, 1e5, -0.0]"
                                       << "[60, 60, 100000, 0]";
        QTest::newRow("extremes") << "[5e-324,1.7976931348623157e308]"
                                  << "[5e-324, 1.7976931348623157e+308]";
        QTest::newRow("past 2^53") << "[9007199254740993,-9223372036854775807]"
                                   << "[9007199254740993, -9223372036854775807]";
        QTest::newRow("past 2^64") << "123456789012345678901234567890"
                                   << "123456789012345678901234567890";
        QTest::newRow("escapes") << "'\\u00e9\\ud83d\\ude42\\/\\u0001\\n\\\\'"
                                 << "'é🙂/\\u0001\\n\\\\'";
        QTest::newRow("order") << "{'b':{},'a':[null,true,[]]}"
                               << "{'b': {}, 'a': [null, true, []]}";
    }

    void writesOneSpelling() {
        QFETCH(QString, given);
        QFETCH(QString, written);
        QCOMPARE(toJson(parseJson(json(given.toStdString()), "")), json(written.toStdString()));
    }

    void anyDoubleReadsBackExactly() {
        std::mt19937_64 random(1);
        for (int i = 0; i < 5000; ++i)
            for (const double number :
                 {std::bit_cast<double>(random()), std::ldexp(static_cast<double>(random()), i % 100 - 90)})
                if (std::isfinite(number))
                    QVERIFY2(parseJson(toText(number), "") == Value(number), toText(number).c_str());
    }

    void whatIsWrittenCanAlwaysBeRead() {
        const Value odd = Items{"caf\xE9 \xED\xA0\x80 \xC0\x80", std::nan("")};
        QVERIFY(parseJson(toJson(odd), "") == Value(Items{"caf\uFFFD \uFFFD\uFFFD\uFFFD \uFFFD\uFFFD", Value()}));
    }

    void refusesWithTheLine_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QString manyKeys = "{";
        for (int i = 0; i < 100; ++i) manyKeys += QString("'k%1': 0, ").arg(i);
        QTest::newRow("empty") << " \n"
                               << "x.json: the file is empty";
        QTest::newRow("cut short") << "[1,\n2,\n"
                                   << "x.json: line 2: not valid JSON: unexpected end of input";
        QTest::newRow("no comma") << "[1,\n2\n3\n]"
                                  << "x.json: line 3: not valid JSON: expected a comma or the end at \"3\"";
        QTest::newRow("wrong bracket") << "[1}"
                                       << "x.json: line 1: not valid JSON: expected a comma or the end at \"}\"";
        QTest::newRow("no colon") << "{'a' 1}"
                                  << "x.json: line 1: not valid JSON: expected a colon at \"1}\"";
        QTest::newRow("bare key") << "{'a': [],\nb: 1}"
                                  << "x.json: line 2: not valid JSON: expected a key in double quotes at \"b: 1}\"";
        QTest::newRow("no value") << "{'a': True}"
                                  << "x.json: line 1: not valid JSON: expected a value at \"True}\"";
        QTest::newRow("open text") << "['a,\n'b']"
                                   << "x.json: line 1: not valid JSON: a text is not closed on its line";
        QTest::newRow("last comma") << "[1,\n]"
                                    << "x.json: line 2: JSON allows no comma before a closing bracket";
        QTest::newRow("comment") << "[\n/* one */ 1]"
                                 << "x.json: line 2: JSON has no comments";
        QTest::newRow("merge conflict") << "{'a': 1,\r\n<<<<<<< HEAD\r\n'b': 2\r\n=======\r\n"
                                        << "x.json: line 2: a merge conflict is not resolved: \"<<<<<<< HEAD\"";
        QTest::newRow("conflict at the top") << "<<<<<<< ours\n{}"
                                             << "x.json: line 1: a merge conflict";
        QTest::newRow("half a conflict") << "[\n1\n>>>>>>> theirs\n]"
                                         << "x.json: line 3: a merge conflict";
        QTest::newRow("overflow") << "[\n1e999\n]"
                                  << "x.json: line 2: the number 1e999 is too big";
        QTest::newRow("key twice") << "{'a': 1,\n'a': 2\n}"
                                   << "x.json: line 2: the key \"a\" is given twice";
        QTest::newRow("twice among many") << manyKeys + "'k70': 1}"
                                          << "x.json: line 1: the key \"k70\" is given twice";
        QTest::newRow("deep") << "\n" + QString(100'000, '[')
                              << "x.json: line 2: nesting is deeper than the limit of 64";
        QTest::newRow("zero byte") << QString("{}") + QChar(0) + "more"
                                   << "x.json: line 1: not valid JSON";
        QTest::newRow("endless text") << "'" + QString(100'000, 'a') << "x.json: line 1: not valid JSON";
    }

    void refusesWithTheLine() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const QString error = errorOf([&] { parseJson(json(text.toStdString()), "x.json"); });
        QCOMPARE(error.left(message.size()), message);
        QVERIFY(error.size() < 300);
    }

    void readsNestingUpToTheLimit() { QVERIFY(parseJson(std::string(64, '[') + std::string(64, ']'), "").isList()); }

    void handsOverOnlyTheTopLevelList() {
        Items taken;
        const Value rest = parseJson(json("{'a': {'list': [0]}, 'list': [1, {'list': [2]}], 'b': [3]}"), "", "list",
                                     [&taken](const Value& item, const Members&) { taken.push_back(item); });
        QCOMPARE(toJson(taken), json("[1, {'list': [2]}]"));
        QCOMPARE(toJson(rest), json("{'a': {'list': [0]}, 'list': [], 'b': [3]}"));
    }
};

LEDGE_SUITE(JsonTest)
#include "json_test.moc"
