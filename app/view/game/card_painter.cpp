#include "view/game/card_painter.h"

#include <QFontMetricsF>
#include <algorithm>
#include <cmath>
#include <span>

#include "view/palette.h"

// Everything is laid out in the units of a screen of 960 x 540, and scaled to the real one.
namespace ledge {
namespace {

constexpr QSizeF designedScreen(960, 540);
constexpr double cardWidth = 580;
constexpr double cardPadding = 32;
constexpr double cardRoom = cardWidth - 2 * cardPadding;
constexpr double captionHeight = 24;
constexpr double headingHeight = 68;
constexpr double resultHeight = 66;
constexpr double keyRowHeight = 32;
constexpr double sectionGap = 20;
constexpr double resultGap = 10;
constexpr double keyGap = 20;
constexpr QSizeF buttonSize(200, 46);
constexpr std::size_t resultsInARow = 4;

/// Puts the origin at the centre of the screen, and scales to the designed units, for as long as it lives.
class DesignedUnits {
public:
    DesignedUnits(QPainter& painter, const QRectF& screen)
        : painter_(painter),
          scale_(std::min(screen.width() / designedScreen.width(), screen.height() / designedScreen.height())),
          halfHeight_(screen.height() / 2 / scale_) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(screen.center());
        painter.scale(scale_, scale_);
    }
    ~DesignedUnits() { painter_.restore(); }
    DesignedUnits(const DesignedUnits&) = delete;
    DesignedUnits& operator=(const DesignedUnits&) = delete;

    double top() const { return -halfHeight_; }
    double bottom() const { return halfHeight_; }

private:
    QPainter& painter_;
    double scale_;
    double halfHeight_;
};

QFont cardFont(int size, QFont::Weight weight = QFont::Normal) {
    QFont font;
    font.setPixelSize(size);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

double widthIn(const QFont& font, const QString& text) { return QFontMetricsF(font).horizontalAdvance(text); }

/// Centres it. If it is too long it shrinks to half its size, then takes a second line if that fits, and is then cut.
void writeToFit(QPainter& painter, const QRectF& area, const QString& text, QFont font, const QColor& color) {
    const double share = std::clamp(area.width() / std::max(1.0, widthIn(font, text)), 0.5, 1.0);
    font.setPixelSize(std::max(std::min(font.pixelSize(), 12), static_cast<int>(font.pixelSize() * share)));
    painter.setFont(font);
    painter.setPen(color);
    const QFontMetricsF metrics(font);
    const bool wraps = share == 0.5 && 2 * metrics.height() <= area.height();
    const double room = wraps ? 1.7 * area.width() : area.width() + 2;  // a line that ends at a word is not full
    painter.drawText(area, Qt::AlignCenter | (wraps ? Qt::TextWordWrap : Qt::TextDontClip),
                     metrics.elidedText(text, Qt::ElideRight, room));
}

void paintPlate(QPainter& painter, const QRectF& area, double radius, const QColor& fill, const QColor& rim = {}) {
    painter.setPen(rim.isValid() ? QPen(rim, 1.2) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(area, radius, radius);
}

std::size_t resultRowsOf(const Card& card) { return (card.results.size() + resultsInARow - 1) / resultsInARow; }

void paintResults(QPainter& painter, const Card& card, double top) {
    const std::size_t rows = resultRowsOf(card);
    const std::size_t columns = (card.results.size() + rows - 1) / rows;
    const double pitch = std::min(170.0, (cardRoom + resultGap) / static_cast<double>(columns));
    for (std::size_t first = 0; first < card.results.size(); first += columns) {
        const std::span row = std::span(card.results).subspan(first, std::min(columns, card.results.size() - first));
        QRectF tile((resultGap - pitch * static_cast<double>(row.size())) / 2, top, pitch - resultGap, resultHeight);
        for (const Card::Pair& result : row) {
            paintPlate(painter, tile, 10, palette::panel);
            writeToFit(painter, tile.adjusted(8, 6, -8, -26), result.value, cardFont(25, QFont::Bold), palette::text);
            writeToFit(painter, tile.adjusted(8, 40, -8, -6), result.label, cardFont(14), palette::dimText);
            tile.translate(pitch, 0);
        }
        top += resultHeight + resultGap;
    }
}

double keyCapWidth(const Card::Pair& key) { return widthIn(cardFont(13, QFont::Bold), key.value) + 16; }
double keyLabelWidth(const Card::Pair& key) { return widthIn(cardFont(14), key.label); }
double keyHintWidth(const Card::Pair& key) { return keyCapWidth(key) + 7 + keyLabelWidth(key); }

struct KeyRow {
    std::vector<Card::Pair> keys = {};
    double width = -keyGap;
};

/// As few rows as will do, of about equal width.
std::vector<KeyRow> keyRowsOf(const Card& card) {
    double total = -keyGap;
    for (const Card::Pair& key : card.keys) total += keyGap + keyHintWidth(key);
    const double evenWidth = total / std::max(1.0, std::ceil(total / cardRoom));
    std::vector<KeyRow> rows;
    for (const Card::Pair& key : card.keys) {
        const double added = keyGap + keyHintWidth(key);
        if (rows.empty() || rows.back().width + added > std::min(cardRoom, evenWidth + added / 2)) rows.emplace_back();
        rows.back().keys.push_back(key);
        rows.back().width += added;
    }
    return rows;
}

void paintKeyRow(QPainter& painter, const KeyRow& row, double top) {
    double left = -row.width / 2;
    for (const Card::Pair& key : row.keys) {
        const QRectF cap(left, top + 6, keyCapWidth(key), keyRowHeight - 8);
        paintPlate(painter, cap, 5, palette::raised, palette::border);
        writeToFit(painter, cap, key.value, cardFont(13, QFont::Bold), palette::text);
        writeToFit(painter, {cap.right() + 7, cap.top(), keyLabelWidth(key), cap.height()}, key.label, cardFont(14),
                   palette::dimText);
        left += keyHintWidth(key) + keyGap;
    }
}

}  // namespace

QRectF paintCard(QPainter& painter, const QRectF& screen, const Card& card) {
    painter.fillRect(screen, palette::faded(palette::outside, 0.3));
    const QTransform toScreen = painter.transform().inverted();
    const DesignedUnits units(painter, screen);

    const std::vector<KeyRow> keyRows = keyRowsOf(card);
    const double captionRoom = card.caption.isEmpty() ? 0 : captionHeight;
    const double resultsRoom = static_cast<double>(resultRowsOf(card)) * (resultHeight + resultGap);
    const double resultsGap = card.results.empty() ? 0 : sectionGap - resultGap;
    const double height = 2 * cardPadding + captionRoom + headingHeight + resultsRoom + resultsGap +
                          buttonSize.height() + 1.5 * sectionGap + static_cast<double>(keyRows.size()) * keyRowHeight;
    const QRectF plate(-cardWidth / 2, -height / 2, cardWidth, height);
    paintPlate(painter, plate.translated(0, 6), 22, QColor(0, 0, 0, 70));
    paintPlate(painter, plate, 20, palette::faded(palette::outside, 0.96), palette::border);

    double top = plate.top() + cardPadding;
    writeToFit(painter, {-cardRoom / 2, top, cardRoom, captionRoom}, card.caption, cardFont(18), palette::dimText);
    top += captionRoom;
    writeToFit(painter, {-cardRoom / 2, top, cardRoom, headingHeight}, card.heading, cardFont(50, QFont::Bold),
               palette::hero);
    top += headingHeight + sectionGap / 2;
    if (!card.results.empty()) paintResults(painter, card, top);
    top += resultsRoom + resultsGap;

    const QRectF button({-buttonSize.width() / 2, top}, buttonSize);
    paintPlate(painter, button, button.height() / 2, palette::warning);
    writeToFit(painter, button.adjusted(16, 0, -16, 0), card.button, cardFont(19, QFont::Bold), palette::ink);
    top = button.bottom() + sectionGap;
    for (const KeyRow& row : keyRows) {
        paintKeyRow(painter, row, top);
        top += keyRowHeight;
    }
    return (painter.transform() * toScreen).mapRect(button);
}

void paintLevelTitle(QPainter& painter, const QRectF& screen, const QString& title, double opacity) {
    const DesignedUnits units(painter, screen);
    painter.setOpacity(opacity);
    const QFont font = cardFont(26, QFont::Bold);
    const double width = std::min(widthIn(font, title), 400.0) + 56;
    const QRectF plate(-width / 2, units.top() + 36, width, 52);
    paintPlate(painter, plate, 26, palette::faded(palette::outside, 0.88), palette::border);
    writeToFit(painter, plate.adjusted(27, 0, -27, 0), title, font, palette::hero);
}

void paintNotice(QPainter& painter, const QRectF& screen, const QString& text, const QColor& color) {
    constexpr int flags = Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap;
    constexpr qsizetype longest = 600;
    const DesignedUnits units(painter, screen);
    const QString shown = text.left(longest);
    painter.setFont(cardFont(14));
    const QSizeF size =
        QFontMetricsF(painter.font()).boundingRect({0, 0, 860, 0}, flags, shown).size().boundedTo({860, 120});
    const QRectF area({-size.width() / 2, units.bottom() - 26 - size.height()}, size + QSizeF(1, 0));
    const QRectF plate = area.adjusted(-24, -10, 16, 10);
    paintPlate(painter, plate, 8, palette::faded(palette::outside, 0.94), palette::border);
    paintPlate(painter, {plate.left() + 9, area.top(), 4, area.height()}, 2, color);
    painter.setPen(palette::text);
    painter.drawText(area, flags, shown);
}

}  // namespace ledge
