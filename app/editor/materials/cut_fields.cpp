#include "editor/materials/cut_fields.h"

#include <QBoxLayout>
#include <QLabel>

#include "tiles/material.h"

namespace ledge {

CutFields::CutFields(const QString& sizeTitle) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    pairs_ = {addPair(sizeTitle, "tile", &SheetCut::tile, 1), addPair(tr("Margin"), "margin", &SheetCut::margin, 0),
              addPair(tr("Spacing"), "spacing", &SheetCut::spacing, 0)};
    row->addStretch();
}

CutFields::Pair CutFields::addPair(const QString& title, const QString& name, Vec2 SheetCut::*member, int least) {
    const Pair pair{member, new QSpinBox, new QSpinBox};
    layout()->addWidget(new QLabel(title));
    for (QSpinBox* box : {pair.across, pair.down}) {
        const bool isAcross = box == pair.across;
        box->setObjectName(name + (isAcross ? "Across" : "Down"));
        box->setAccessibleName((isAcross ? tr("%1 across, in px") : tr("%1 down, in px")).arg(title));
        box->setToolTip(box->accessibleName());
        box->setRange(least, largestTileSide);
        box->setKeyboardTracking(false);
        layout()->addWidget(box);
        connect(box, &QSpinBox::valueChanged, this, [this, member, isAcross](int value) {
            SheetCut cut = cut_;
            Vec2& both = cut.*member;
            if (!isAcross || both.x == both.y) both.y = value;
            if (isAcross) both.x = value;
            setCut(cut);
            emit edited(cut);
        });
    }
    return pair;
}

void CutFields::setCut(const SheetCut& cut) {
    cut_ = cut;
    for (const Pair& pair : pairs_) {
        const QSignalBlocker acrossBlocker(pair.across);
        const QSignalBlocker downBlocker(pair.down);
        pair.across->setValue(static_cast<int>((cut.*pair.member).x));
        pair.down->setValue(static_cast<int>((cut.*pair.member).y));
    }
}

}  // namespace ledge
