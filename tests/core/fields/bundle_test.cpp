#include <QTest>

#include "fields/bundle.h"
#include "fields/limits.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class BundleTest : public QObject {
    Q_OBJECT

    static Bundle sample() {
        return {"é.json", {{"é.json", "{}"}, {"images/a.png", std::string("\0\xff\n", 3)}, {"empty", ""}}};
    }
    static std::string sampleBytes() { return formatBundle(sample(), "g.ledge"); }
    static QString faultOf(const std::string& bytes) {
        return errorOf([&] { parseBundle(bytes, "g.ledge"); });
    }
    /// The sample up to the end of that key, and then other bytes.
    static std::string withAfter(std::string_view key, const std::string& rest) {
        const std::string bytes = sampleBytes();
        return bytes.substr(0, bytes.find(key) + key.size()) + rest;
    }

private slots:
    void readsBackWhatItWrote() {
        QVERIFY(isBundle(sampleBytes()));
        QVERIFY(parseBundle(sampleBytes(), "g.ledge") == sample());
    }

    void aFileThatIsCutAnywhereSaysSo() {
        const std::string bytes = sampleBytes();
        for (std::size_t size = 2; size < bytes.size(); ++size)
            QCOMPARE(faultOf(bytes.substr(0, size)),
                     "g.ledge: is a damaged bundle: it is cut short; export or copy it again");
    }

    void anyChangedBitIsRefused() {
        const std::string bytes = sampleBytes();
        for (std::size_t bit = 0; bit < 8 * bytes.size(); ++bit) {
            std::string changed = bytes;
            changed[bit / 8] = static_cast<char>(changed[bit / 8] ^ (1 << bit % 8));
            QVERIFY2(faultOf(changed).startsWith("g.ledge: "), qPrintable(QString::number(bit)));
        }
    }

    void saysWhatIsWrong_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* name, const std::string& bytes, const char* said) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << said;
        };
        row("empty", "", "is not a Ledge bundle");
        row("a picture", "\x89PNG\r\n", "is not a Ledge bundle");
        row("other MessagePack", "\201\246format\243zip", "is not a Ledge bundle");
        row("newer", withAfter("version", "\2 and laid out otherwise"),
            "is 2, but this program reads only up to version 1");
        row("more after its end", sampleBytes() + "x", "is out of place");
        row("deep lists", withAfter("files", std::string(100'000, '\x91')), "unexpected at the key \"files\"");
        row("a map for a file", withAfter("files", "\201\245files\201"), "unexpected at the key \"files\"");
        row("a vast file", withAfter("empty", "\xc6\xff\xff\xff\xff"), "cut short");
        row("no main file", formatBundle({"lost.json", sample().files}, ""), "has no file \"lost.json\"");
    }

    void saysWhatIsWrong() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, said);
        QVERIFY2(faultOf(bytes.toStdString()).contains(said), qPrintable(faultOf(bytes.toStdString())));
    }

    void refusesWhatIsPastTheSizeLimit() {
        std::string bytes = sampleBytes();
        bytes.resize(limits::fileBytes + 1);
        QCOMPARE(faultOf(bytes), "g.ledge: is larger than the limit of 256 MB");
    }
};

LEDGE_SUITE(BundleTest)
#include "bundle_test.moc"
