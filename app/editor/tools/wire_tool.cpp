#include "editor/tools/wire_tool.h"

#include <QLabel>
#include <QMenu>
#include <QWidgetAction>

#include "editor/canvas/gizmos.h"
#include "editor/canvas/membership.h"
#include "editor/commands/wiring.h"
#include "editor/editing/instance_shapes.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double socketGap = 18;    // screen px from the object
constexpr QPoint menuShift{16, 8};  // screen px from the drop, to leave its object in sight

class WireDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(WireDrag)

public:
    WireDrag(EditContext& context, std::string from, Vec2 start)
        : Drag(context, start), from_(std::move(from)), end_(start) {}

    void update(const Pointer& pointer) override {
        const Document& document = context().document();
        end_ = pointer.at;
        to_.clear();
        for (const Pick& pick : picksAt(context(), end_)) {
            if (!canWire(*document.find(from_), *document.find(pick.id))) continue;
            to_ = pick.id;
            break;
        }
        setReadout(toQString(to_));
    }

    void drop() override {
        if (to_.empty()) return emit context().message(hint());
        const Document& document = context().document();
        const Object& from = *document.find(from_);
        const Object& to = *document.find(to_);
        std::vector<WireEnd> ends{{to_, wireChoices(document, from, to)}};
        // A counter may be meant for the whole of another instance, or for the member alone.
        const Object& owner = *document.find(ownerOf(to));
        if (to.isMember() && ownerOf(from) != owner.id && raisedCounterOf(from) && canBeCarried(document, owner) &&
            canWire(from, owner))
            ends.insert(ends.begin(), {owner.id, wireChoices(document, from, owner)});
        context().selection().set({from_});
        if (ends.size() > 1 || ends.front().choices.size() > 1) return askWhatHappens(ends);
        context().apply(ends.front().choices.front().edit);
    }

    QString hint() const override {
        const Object& from = *context().document().find(from_);
        if (from.can().teleports) return tr("Drop the wire on the object that the portal leads to");
        if (motionAs<Falling>(from)) return tr("Drop the wire on a falling or still platform to make a pulley");
        if (canStartWire(from)) return tr("Drop the wire on any object but a box, and choose what happens to it");
        return tr("A wire starts at a switch, a pickup, a portal or a falling platform");
    }

    void paint(QPainter& painter) const override {
        const sim::World& world = context().document().world();
        if (!canStartWire(*context().document().find(from_))) return;
        if (const sim::Body* target = world.find(to_))
            paintHighlight(painter, context().shown(), *target, palette::text);
        paintWire(painter, {curveOf(world, {from_, from_}).from, end_}, palette::text, 2);
        Drag::paint(painter);
    }

private:
    /// An object that the wire may lead to.
    struct WireEnd {
        std::string id;
        std::vector<WireChoice> choices;
    };

    void addChoices(QMenu& menu, const WireEnd& end) const {
        const QString name = menu.fontMetrics().elidedText(toQString(end.id), Qt::ElideMiddle, 240);
        auto* heading = new QLabel(tr("What happens to “%1”?").arg(name));
        heading->setObjectName("menuHeading");
        heading->setTextFormat(Qt::PlainText);
        heading->setIndent(0);
        auto* headingItem = new QWidgetAction(&menu);
        headingItem->setDefaultWidget(heading);
        headingItem->setEnabled(false);
        if (!menu.isEmpty()) menu.addSeparator();
        menu.addAction(headingItem);
        int group = end.choices.front().group;
        for (const WireChoice& choice : end.choices) {
            if (std::exchange(group, choice.group) != choice.group) menu.addSeparator();
            menu.addAction(choice.text, &context(),
                           [context = &context(), edit = choice.edit] { context->apply(edit); });
        }
    }

    void askWhatHappens(const std::vector<WireEnd>& ends) const {
        Canvas& canvas = context().canvas();
        auto* menu = new QMenu(&canvas);
        menu->setObjectName("wireChoices");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const WireEnd& end : ends) addChoices(*menu, end);
        // Its edits are of the level as it is now.
        QObject::connect(&context().document(), &Document::changed, menu, &QWidget::close);
        QObject::connect(&context().document(), &Document::wasReset, menu, &QWidget::close);

        const auto showPending = [&canvas](const std::optional<WireCurve>& curve) {
            canvas.wireLayer().setPending(curve);
            canvas.viewport()->update();
        };
        showPending(curveOf(context().document().world(), {from_, to_}));
        QObject::connect(menu, &QMenu::aboutToHide, &context(), [showPending] { showPending({}); });
        menu->popup(canvas.viewport()->mapToGlobal(canvas.toPixel(end_).toPoint() + menuShift));
    }

    std::string from_;
    std::string to_;  // empty while it is over nothing that it can be wired to
    Vec2 end_;
};

}  // namespace

std::unique_ptr<Drag> dragWire(EditContext& context, const std::string& from, Vec2 start) {
    return std::make_unique<WireDrag>(context, from, start);
}

const Object* wireSourceAt(const EditContext& context, Vec2 point) {
    for (const Pick& pick : picksAt(context, point))
        if (const Object* object = context.document().find(pick.id);
            pick.part != Pick::Part::track && canStartWire(*object))
            return object;
    return nullptr;
}

void addWireHandles(Handles& handles, EditContext& context, const Object& object) {
    const sim::World& world = context.document().world();
    for (const Wire& wire : wiresOf(context.document(), object, WireDetail::selected)) {
        if (wire.from == wire.to && wire.effect == Effect::leadsTo) continue;
        const WireCurve curve = curveOf(world, wire);
        // Clear of the handles on the object, and of each other where two wires have the same ends.
        Vec2 shift{curve.from == curve.to ? -20.0 : 0, curve.from == curve.to ? 4.0 : 0};
        for (const Handle& other : handles)
            if (other.click && other.at == curve.at(0.5)) shift.y -= wireLabelSpacing;
        handles.push_back({.text = {},
                           .hint = WireTool::tr("Click to remove this wire"),
                           .at = curve.at(0.5),
                           .look = Handle::Look::cross,
                           .cursor = Qt::PointingHandCursor,
                           .shift = shift,
                           .click = [&context, wire] { context.apply(wireRemoval(context.document(), wire)); }});
    }
    if (!canStartWire(object)) return;
    const Rect box = boundsOf(object);
    const Vec2 side = homePoseOf(world, *world.find(object.id)).apply({box.right(), box.centre().y});
    handles.push_back({.text = {},
                       .hint = WireTool::tr("Drag a wire to another object"),
                       .at = side,
                       .look = Handle::Look::socket,
                       .cursor = Qt::CrossCursor,
                       .shift = {socketGap, 0},
                       .tether = side,
                       .caption = WireTool::tr("wire"),
                       .startDrag = [&context, id = object.id](Vec2 start) { return dragWire(context, id, start); }});
}

Handles WireTool::handles() const {
    Handles handles;
    if (const Object* object = context().selection().single(); object && !isSelectionLocked())
        addWireHandles(handles, context(), *object);
    return handles;
}

QString WireTool::idleHint() const {
    return tr(
        "Drag from a switch, a pickup, a portal or a falling platform · To remove one, click an end and then its "
        "cross");
}

std::unique_ptr<Drag> WireTool::dragObject(const std::string& id, Vec2 start) const {
    const Object* source = canStartWire(*context().document().find(id)) ? nullptr : wireSourceAt(context(), start);
    return dragWire(context(), source ? source->id : id, start);
}

}  // namespace ledge
