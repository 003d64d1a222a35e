#include "editor/playtesting/fix_column.h"

#include <QPainter>
#include <algorithm>

#include "editor/checking/verdict_status.h"
#include "editor/files/messages.h"
#include "editor/panels/form/controls.h"
#include "editor/playtesting/playtest_look.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {

/// One fix, in the colour of its ghost.
class FixColumn::FixButton final : public QPushButton {
public:
    FixButton(FixOffer& offer, std::size_t index) : offer_(offer), index_(index) {
        setObjectName(QString("fix%1").arg(index + 1));
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(fontMetrics().height() + 8);
        connect(this, &QPushButton::clicked, &offer, [&offer, index] { offer.apply(index); });
    }

    void refresh() {
        setVisible(index_ < offer_.fixes().size());
        if (isHidden()) return;
        const QString description = toQString(offer_.fixes()[index_].fix.description);
        setAccessibleName(description);
        setToolTip(plainTip(description + '\n' + FixColumn::tr("Click to apply it.")));
        update();
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) offer_.pointAt(index_);
        if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut) offer_.pointAt(std::nullopt);
        return QPushButton::event(event);
    }

    void paintEvent(QPaintEvent* event) override {
        QPushButton::paintEvent(event);
        if (index_ >= offer_.fixes().size()) return;
        const Fix& fix = offer_.fixes()[index_].fix;
        QPainter painter(this);
        painter.fillRect(QRect(8, height() / 2 - 5, 10, 10), colorOfFix(index_));
        QRect room = rect().adjusted(26, 0, -8, 0);
        painter.setPen(colorOfFix(index_));
        painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight, windowText(fix));
        room.setRight(room.right() - fontMetrics().horizontalAdvance(windowText(fix)) - 8);
        painter.setPen(palette::text);
        painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(toQString(fix.description), Qt::ElideMiddle, room.width()));
    }

private:
    FixOffer& offer_;
    std::size_t index_;
};

FixColumn::FixColumn(Workbench& workbench, PlaytestWatch& watch, const JumpChoice& choice, FixOffer& offer)
    : workbench_(workbench),
      watch_(watch),
      choice_(choice),
      offer_(offer),
      heading_(makeLabel("heading")),
      detail_(makeLabel("dim")),
      run_(new QPushButton(tr("Playtest Now"))),
      search_(new QPushButton),
      cancel_(new QPushButton(tr("Cancel"))) {
    heading_->setObjectName("playtestHeading");
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    detail_->setObjectName("playtestDetail");
    detail_->setWordWrap(true);
    run_->setObjectName("playtestNow");
    search_->setObjectName("fixJump");
    cancel_->setObjectName("cancelFixing");
    connect(run_, &QPushButton::clicked, &watch, &PlaytestWatch::runOnce);
    connect(search_, &QPushButton::clicked, this, &FixColumn::fixRequested);
    connect(cancel_, &QPushButton::clicked, &offer, &FixOffer::clear);

    QVBoxLayout* column = makeColumn(this);
    column->addWidget(heading_);
    column->addWidget(detail_);
    for (QPushButton* button : {run_, search_, cancel_}) {
        button->setFocusPolicy(Qt::TabFocus);
        column->addWidget(button, 0, Qt::AlignLeft);
    }
    for (std::size_t index = 0; index < 3; ++index) column->addWidget(fixes_.emplace_back(new FixButton(offer, index)));
    column->addStretch();
    // What it says must never resize the canvas.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    column->setSizeConstraint(QLayout::SetNoConstraint);
}

void FixColumn::refresh() {
    const Words now = words();
    const FixOffer::Status offered = offer_.status();
    const QString remark = remarkOn(offer_);
    heading_->setText(now.heading);
    if (offered == FixOffer::Status::none)
        detail_->setText(now.detail);
    else
        detail_->setText(remark.isEmpty() ? tr("Point at a fix to see only its ghost. Click to apply it.") : remark);

    const JumpChance* hardest = watch_.hardestJump();
    run_->setVisible(watch_.status() == PlaytestWatch::Status::notTested);
    search_->setText(offer_.place() ? tr("Fix This Jump") : tr("Fix the Hardest Jump"));
    search_->setVisible(offered == FixOffer::Status::none && (offer_.place() || (hardest && isHard(*hardest))));
    cancel_->setVisible(offered == FixOffer::Status::searching);
    for (FixButton* button : fixes_) button->refresh();
}

FixColumn::Words FixColumn::words() const {
    if (const JumpChance* jump = choice_.jump()) return wordsOn(*jump);
    switch (watch_.status()) {
        case PlaytestWatch::Status::notTested:
            return {tr("Not playtested"), tr("With Level > Check After Each Edit on, it follows your edits.")};
        case PlaytestWatch::Status::brokenPrefab:
            return {tr("Not playtested"), tr("A prefab is broken: see Problems.")};
        case PlaytestWatch::Status::waiting:
            return {tr("Waiting…"), workbench_.playback().isPlaying()
                                        ? tr("The playtest goes on when you stop playing.")
                                        : tr("The level is being checked first.")};
        case PlaytestWatch::Status::noWay:
            return wordsOnFailure();
        case PlaytestWatch::Status::running:
            if (watch_.jumps().empty()) return {tr("Playtesting…"), {}};
            break;
        case PlaytestWatch::Status::done:
            break;
    }
    const auto hard = std::ranges::count_if(watch_.jumps(), isHard);
    const QString caveat = tr("These figures are a model's. Nobody has checked it against people.");
    const QString heading = hard == 0   ? tr("No hard jump")
                            : hard == 1 ? tr("1 hard jump")
                                        : tr("%1 hard jumps").arg(hard);
    return {heading, watch_.jumps().empty() ? caveat : tr("Click a jump to watch it.") + ' ' + caveat};
}

FixColumn::Words FixColumn::wordsOn(const JumpChance& jump) const {
    return {tr("Jump %1 leaves %2 to press").arg(&jump - watch_.jumps().data() + 1).arg(windowText(jump)),
            tr("With a jitter of %1 ms, %2 of the model's tries work. Esc stops showing it.")
                .arg(watch_.jitter())
                .arg(percentText(jump.chance))};
}

FixColumn::Words FixColumn::wordsOnFailure() const {
    const Verdict& verdict = *watch_.failure();
    QString detail = explain(workbench_.document().world(), verdict);
    if (!workbench_.workspace().projectFile().empty() && verdict.reason != Reason::noGoal)
        detail += ' ' + tr("That is for the level alone, from its spawn and with no counters.");
    return {tr("No way for the model to play"), detail};
}

}  // namespace ledge
