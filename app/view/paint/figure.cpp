#include "view/paint/figure.h"

#include "view/paint/figures/role_figure.h"
#include "view/qt_conversions.h"

namespace ledge {

void paintFigure(QPainter& painter, const FigureItem& item, const Rect& visible, double pixel) {
    (item.hero ? paintHeroFigure : figureOf(item.type).paint)(painter, {item, toQt(item.color), visible, pixel});
}

}  // namespace ledge
