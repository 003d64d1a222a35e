#include "editor/project/difficulty_curve.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>

#include "editor/files/messages.h"
#include "editor/playtesting/playtest_look.h"
#include "editor/project/level_rows.h"
#include "editor/timeline/time_text.h"
#include "view/palette.h"

namespace ledge {
namespace {

constexpr int curveMargin = 8;  // px, as are the rest
constexpr int curveHeight = 40;
constexpr double largestCurveDot = 3.5;

}  // namespace

DifficultyCurve::DifficultyCurve() {
    setObjectName("difficultyCurve");
    setAccessibleName(tr("Curve of difficulty"));
    setFont(smallPrint(font()));
    setFixedHeight(fontMetrics().height() + curveHeight + 3 * curveMargin);
    hide();
}

void DifficultyCurve::setProject(const OpenProject* project) {
    if (project_) project_->rates.disconnect(this);
    project_ = project;
    if (project) connect(&project->rates, &ClearRates::changed, this, &DifficultyCurve::follow);
    follow();
}

void DifficultyCurve::setMarked(std::optional<std::size_t> level) {
    marked_ = level;
    update();
}

bool DifficultyCurve::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto& help = static_cast<QHelpEvent&>(*event);
    const std::optional<std::size_t> level = levelAt(help.pos());
    const QString tip =
        level ? levelTitle(project_->file.project(), *level) + '\n' + project_->rates.of(*level).explanation()
              : aboutTheModel();
    QToolTip::showText(help.globalPos(), plainTip(tip), this);
    return true;
}

void DifficultyCurve::paintEvent(QPaintEvent* /*event*/) {
    std::vector<LevelClearRate> rates(levelCount());
    for (std::size_t level = 0; level < rates.size(); ++level) rates[level] = project_->rates.of(level);
    const auto countOf = [&](LevelClearRate::Status status) {
        return std::ranges::count(rates, status, &LevelClearRate::status);
    };

    QPainter painter(this);
    painter.fillRect(QRect(0, 0, width(), 1), palette::raised);
    const QRect caption = rect().adjusted(curveMargin, curveMargin / 2, -curveMargin, 0);
    painter.setPen(palette::dimText);
    painter.drawText(caption, tr("Model's clear rate at %1 ms").arg(usualJitter));
    if (const auto waiting = countOf(LevelClearRate::Status::waiting))
        painter.drawText(caption, Qt::AlignRight, tr("%1 to go…").arg(waiting));
    else if (countOf(LevelClearRate::Status::notChecked) > 0)
        painter.drawText(caption, Qt::AlignRight, tr("checks are off"));
    paintAxes(painter);
    paintRates(painter, rates);
}

void DifficultyCurve::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> level = levelAt(event->position()); level && event->button() == Qt::LeftButton)
        emit clicked(*level);
}

QRectF DifficultyCurve::plot() const {
    const int left = fontMetrics().horizontalAdvance(percentText(1)) + 3 * curveMargin / 2;
    return QRectF(left, height() - curveMargin - curveHeight - 2, width() - left - curveMargin, curveHeight);
}

QRectF DifficultyCurve::stripOf(std::size_t level) const {
    const QRectF whole = plot();
    const double width = whole.width() / static_cast<double>(levelCount());
    return {whole.left() + width * static_cast<double>(level), whole.top(), width, whole.height()};
}

std::optional<std::size_t> DifficultyCurve::levelAt(QPointF pixel) const {
    const QRectF whole = plot().adjusted(0, -curveMargin / 2.0, 0, curveMargin);
    if (levelCount() == 0 || !whole.contains(pixel)) return std::nullopt;
    return std::min(static_cast<std::size_t>((pixel.x() - whole.left()) / stripOf(0).width()), levelCount() - 1);
}

// One level makes no curve.
void DifficultyCurve::follow() {
    setVisible(levelCount() > 1);
    update();
}

void DifficultyCurve::paintAxes(QPainter& painter) const {
    const QRectF whole = plot();
    if (marked_ && *marked_ < levelCount())
        painter.fillRect(stripOf(*marked_).toAlignedRect(), palette::faded(palette::accent, 0.22));
    for (const double rate : {0.0, 0.5, 1.0}) {
        const double y = whole.bottom() - rate * whole.height();
        painter.fillRect(QRectF(whole.left(), y, whole.width(), 1), palette::border);
        if (rate != 0.5)
            painter.drawText(QRectF(0, y - curveMargin, whole.left() - curveMargin / 2.0, 2 * curveMargin),
                             Qt::AlignRight | Qt::AlignVCenter, percentText(rate));
    }
}

void DifficultyCurve::paintRates(QPainter& painter, const std::vector<LevelClearRate>& rates) const {
    using Status = LevelClearRate::Status;
    const auto pointOf = [&](std::size_t level) {
        const QRectF strip = stripOf(level);
        return QPointF(strip.center().x(), strip.bottom() - rates[level].rate * strip.height() + 0.5);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette::accent);
    for (std::size_t level = 1; level < rates.size(); ++level)
        if (rates[level - 1].status == Status::known && rates[level].status == Status::known)
            painter.drawLine(pointOf(level - 1), pointOf(level));

    for (std::size_t level = 0; level < rates.size(); ++level) {
        const LevelClearRate& rate = rates[level];
        const double radius = std::clamp(stripOf(level).width() / 3, 1.0, largestCurveDot);
        if (rate.status == Status::noWay || rate.status == Status::broken) {
            // Hatched, since a point at the bottom would say that the model tried and failed.
            const QColor color = rate.differsInGame ? palette::dimText : palette::danger;
            painter.fillRect(stripOf(level), QBrush(palette::faded(color, 0.6), Qt::BDiagPattern));
        } else if (rate.status == Status::known) {
            painter.setBrush(rate.differsInGame ? palette::panel : palette::accent);
            painter.drawEllipse(pointOf(level), radius, radius);
        }
    }
}

}  // namespace ledge
