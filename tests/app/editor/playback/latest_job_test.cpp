#include <QSemaphore>
#include <QTest>

#include "app/clocks.h"
#include "editor/playback/latest_job.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class LatestJobTest : public QObject {
    Q_OBJECT

private slots:
    void cancelledWorkIsNotDeliveredThoughItEnds() {
        QSemaphore begun;
        QSemaphore mayEnd;
        QStringList delivered;
        LatestJob<QString> job([&](const QString& result) { delivered.append(result); });
        job.start([&](FunctionRef<bool()>) {
            begun.release();
            mayEnd.acquire();
            return QString("cancelled");
        });
        begun.acquire();
        job.cancel();
        mayEnd.release();

        // Work is done in order, so by the time that this arrives, the first would have.
        job.start([](FunctionRef<bool()>) { return QString("wanted"); });
        QTRY_VERIFY_WITH_TIMEOUT(delivered.contains("wanted"), patienceMs);
        QCOMPARE(delivered, QStringList{"wanted"});
    }
};

LEDGE_SUITE(LatestJobTest)
#include "latest_job_test.moc"
