#include "editor/playtesting/rates_column.h"

#include <QAbstractButton>
#include <QPainter>
#include <algorithm>
#include <map>

#include "editor/files/messages.h"
#include "editor/panels/form/controls.h"
#include "editor/playtesting/playtest_look.h"
#include "editor/runs/death_causes.h"
#include "view/palette.h"

namespace ledge {
namespace {

QString playtestSummaryOf(const PlaytestResult& result) {
    const Playtest& playtest = result.playtest;
    if (!result.isDone) return RatesColumn::tr("%1 of %2 runs so far…").arg(playtest.runs).arg(PlaytestOptions().runs);
    const QString cleared = RatesColumn::tr("Cleared %1 of %2").arg(playtest.cleared).arg(playtest.runs);
    if (!playtest.medianSeconds) return cleared;
    return RatesColumn::tr("%1, in about %L2 s").arg(cleared).arg(*playtest.medianSeconds, 0, 'f', 1);
}

QString playtestFailuresOf(const Playtest& playtest) {
    std::map<DeathCause, std::int64_t> deaths;
    std::int64_t stuck = playtest.runs - playtest.cleared;
    for (const DeathSpot& spot : playtest.deaths) {
        deaths[spot.cause] += spot.count;
        stuck -= spot.count;
    }
    QStringList lines = deathCauseLines(deaths);
    if (stuck > 0) lines.append(RatesColumn::tr("Knew no way on: %1").arg(stuck));
    return lines.join('\n');
}

}  // namespace

/// One jitter, its clear rate, and what that was before the last edits. Its `text` is the rate.
class RatesColumn::Bar final : public QAbstractButton {
public:
    Bar(const PlaytestWatch& watch, int jitter) : watch_(watch), jitter_(jitter) {
        setObjectName(QString("clearRate%1").arg(jitter));
        setAccessibleName(RatesColumn::tr("Model's clear rate with a jitter of %1 ms").arg(jitter));
        setToolTip(
            RatesColumn::tr("Show the jumps and the deaths for presses that are off by about %1 ms").arg(jitter));
        setCheckable(true);
        setAutoExclusive(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setFixedHeight(fontMetrics().height() + 7);
    }

    void refresh() {
        const PlaytestResult* result = watch_.resultFor(jitter_);
        setChecked(watch_.jitter() == jitter_);
        setText(result ? (result->isDone ? "" : "~") + percentText(result->playtest.clearRate()) : QString("–"));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(palette::accent) : QPen(Qt::NoPen));
        painter.setBrush(isChecked() ? palette::faded(palette::accent, 0.22) : palette::raised);
        if (isChecked() || underMouse()) painter.drawRoundedRect(rect(), 4, 4);

        const PlaytestResult* result = watch_.resultFor(jitter_);
        const bool isDone = result && result->isDone;
        QRect room = rect().adjusted(6, 0, -6, 0);
        painter.setPen(palette::text);
        painter.drawText(room, Qt::AlignVCenter, RatesColumn::tr("%1 ms").arg(jitter_));
        room.setLeft(room.left() + fontMetrics().horizontalAdvance(RatesColumn::tr("%1 ms").arg(100)));

        const QString earlier = RatesColumn::tr("was %1");
        painter.setPen(palette::dimText);
        if (const std::optional<double> rate = watch_.earlierRate(jitter_); rate && percentText(*rate) != text())
            painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight, earlier.arg(percentText(*rate)));
        room.setRight(room.right() - fontMetrics().horizontalAdvance(earlier.arg(percentText(1))) - 6);
        painter.setPen(isDone ? palette::text : palette::dimText);
        painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight, text());
        room.setRight(room.right() - fontMetrics().horizontalAdvance("~" + percentText(1)) - 2);

        QRectF bar(room.left(), height() / 2.0 - 3, room.width(), 6);
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette::outside);
        painter.drawRoundedRect(bar, 3, 3);
        bar.setWidth(result ? bar.width() * result->playtest.clearRate() : 0);
        painter.setBrush(palette::faded(palette::accent, isDone ? 1 : 0.45));
        painter.drawRoundedRect(bar, 3, 3);
    }

private:
    const PlaytestWatch& watch_;
    int jitter_;
};

RatesColumn::RatesColumn(PlaytestWatch& watch) : watch_(watch), summary_(makeLabel("dim")) {
    QVBoxLayout* column = makeColumn(this);
    column->setSpacing(1);
    QLabel* heading = makeLabel("heading", tr("Model's clear rate, by jitter"));
    heading->setToolTip(plainTip(aboutTheModel()));
    heading->setContentsMargins(6, 0, 0, 2);
    column->addWidget(heading);
    for (const int jitter : offeredJitters) {
        Bar* bar = bars_.emplace_back(new Bar(watch, jitter));
        column->addWidget(bar);
        connect(bar, &QAbstractButton::clicked, &watch, [&watch, jitter] { watch.setJitter(jitter); });
    }
    summary_->setObjectName("playtestSummary");
    summary_->setContentsMargins(6, 2, 0, 0);
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    column->addWidget(summary_);
    column->addStretch();
    setFixedWidth(std::max(250, 36 * fontMetrics().averageCharWidth()));
}

void RatesColumn::refresh() {
    for (Bar* bar : bars_) bar->refresh();
    const PlaytestResult* result = watch_.result();
    summary_->setText(result ? playtestSummaryOf(*result) : QString());
    summary_->setToolTip(result ? playtestFailuresOf(result->playtest) : QString());
}

}  // namespace ledge
