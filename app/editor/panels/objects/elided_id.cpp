#include "editor/panels/objects/elided_id.h"

#include <algorithm>
#include <array>

namespace ledge {

QString elidedId(const QString& id, const QStringList& neighbours, const QFontMetrics& metrics, int width) {
    if (id.isEmpty() || metrics.horizontalAdvance(id) <= width) return id;
    const auto ends =
        id.back().isDigit() ? std::array{Qt::ElideLeft, Qt::ElideRight} : std::array{Qt::ElideRight, Qt::ElideLeft};
    for (const Qt::TextElideMode end : ends) {
        const QString shown = metrics.elidedText(id, end, width);
        const QString kept = end == Qt::ElideLeft ? shown.mid(1) : shown.chopped(shown.isEmpty() ? 0 : 1);
        const auto looksAlike = [&](const QString& other) {
            return end == Qt::ElideLeft ? other.endsWith(kept) : other.startsWith(kept);
        };
        if (std::none_of(neighbours.begin(), neighbours.end(), looksAlike)) return shown;
    }
    // Both ends are shared, so it starts just before where it differs from the one most like it.
    constexpr qsizetype lettersBefore = 3;
    qsizetype shared = 0;
    for (const QString& other : neighbours)
        shared = std::max<qsizetype>(
            shared, std::mismatch(id.begin(), id.end(), other.begin(), other.end()).first - id.begin());
    return metrics.elidedText(shared > lettersBefore ? "…" + id.mid(shared - lettersBefore) : id, Qt::ElideRight,
                              width);
}

}  // namespace ledge
