#include <QCheckBox>
#include <QGridLayout>
#include <QSlider>
#include <cmath>
#include <map>

#include "editor/panels/form/controls.h"
#include "editor/panels/form/field_editor.h"
#include "editor/panels/form/text_box.h"
#include "editor/panels/form/typed_values.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

/// The stretch of a field's range that is worth pulling through. Any valid value can still be typed.
struct SliderScale {
    double least = 0;
    double most = 1;
    double step = 0.01;
};

/// Empty for a field that has no slider.
std::optional<SliderScale> sliderScaleFor(const FieldState& field) {
    static const std::map<std::string_view, SliderScale> scales{{"hero.runSpeed", {20, 600, 5}},
                                                                {"hero.accelTime", {0, 1, 0.01}},
                                                                {"hero.brakeTime", {0, 1, 0.01}},
                                                                {"hero.airControl", {0, 2, 0.05}},
                                                                {"hero.gravity", {100, 6000, 50}},
                                                                {"hero.maxFallSpeed", {50, 2000, 10}},
                                                                {"hero.jumpHeight", {4, 400, 2}},
                                                                {"hero.jumpTime", {0.05, 1, 0.01}},
                                                                {"hero.coyoteTime", {0, 0.4, 0.01}},
                                                                {"hero.jumpBuffer", {0, 0.4, 0.01}},
                                                                {"hero.cornerNudge", {0, 16, 1}},
                                                                {"hero.stepHeight", {0, 32, 1}},
                                                                {"hero.maxSlope", {5, 85, 1}},
                                                                {"hero.airJumps", {0, 5, 1}},
                                                                {"hero.wallSlideSpeed", {10, 600, 5}},
                                                                {"hero.dashDistance", {0, 400, 4}},
                                                                {"hero.dashTime", {0.05, 0.6, 0.01}},
                                                                {"motion.phase", {0, 1, 0.01}},
                                                                {"clock.phase", {0, 1, 0.01}},
                                                                {"hero.climbSpeed", {20, 400, 5}},
                                                                {"grip", {0.05, 2, 0.05}}};
    if (const auto found = scales.find(field.path); found != scales.end()) return found->second;
    const Range& range = field.info->range;
    return range.least == 0 && range.most == 1 ? std::optional(SliderScale{}) : std::nullopt;
}

/// Adding tenths leaves some in the last digits.
double withoutDust(double number) { return std::round(number * 1e9) / 1e9; }

QString notANumber(const QString& typed) { return FieldEditor::tr("must be a number, but is “%1”").arg(typed); }

double stepFor(const FieldInfo& info) {
    if (info.type == FieldType::whole) return 1;
    return info.unit == "s" || info.unit.empty() ? 0.1 : 1;
}

class NumberEditor final : public FieldEditor {
public:
    explicit NumberEditor(const FieldState& field) : box_(new TextBox), scale_(sliderScaleFor(field)) {
        QHBoxLayout* row = makeRow(this);
        if (scale_) row->addWidget(makeSlider(), 1);
        row->addWidget(box_);
        if (scale_) box_->setFixedWidth(fontMetrics().horizontalAdvance("0000" + unitCaption(*field.info)) + 20);
        box_->setCaptions({}, unitCaption(*field.info));
        connect(box_, &TextBox::committed, this, &NumberEditor::take);
        connect(box_, &TextBox::stepped, this, [this, step = scale_ ? scale_->step : stepFor(*field.info)](int steps) {
            emit edited([by = steps * step](const Value& now) {
                return withoutDust((now.isNumber() ? now.number() : 0) + by);
            });
        });
    }

    void present(const ShownField& field) override {
        const Value& value = field.state.value;
        const Value& present = presentValue(field.state);
        const bool showsDefault = !field.mixed && present.isNumber();
        box_->present(value.isNumber() && !field.mixed ? shownNumber(value.number()) : QString(),
                      showsDefault ? shownNumber(present.number()) : placeholderFor(field));
        if (!slider_ || !present.isNumber()) return;
        const QSignalBlocker quiet(slider_);
        slider_->setValue(static_cast<int>(std::round(std::clamp(present.number(), 0.0, scale_->most) / scale_->step)));
    }

private:
    static QString unitCaption(const FieldInfo& info) {
        return toQString(info.unit).replace("degrees", "°").replace("deg", "°");
    }

    QSlider* makeSlider() {
        slider_ = new QSlider(Qt::Horizontal);
        slider_->setRange(static_cast<int>(std::round(scale_->least / scale_->step)),
                          static_cast<int>(std::round(scale_->most / scale_->step)));
        passWheelOn(*slider_);
        connect(slider_, &QSlider::sliderPressed, this, [this] { pulled_ = false; });
        connect(slider_, &QSlider::valueChanged, this, [this](int steps) {
            const bool continues = slider_->isSliderDown() && std::exchange(pulled_, true);
            emit edited(changeTo(withoutDust(steps * scale_->step)), continues);
        });
        return slider_;
    }

    void take(const QString& typed) {
        if (typed.trimmed().isEmpty())
            emit edited(changeTo({}));
        else if (const std::optional<double> number = parseTypedNumber(typed))
            emit edited(changeTo(*number));
        else
            emit refused(notANumber(typed));
    }

    TextBox* box_;
    std::optional<SliderScale> scale_;
    QSlider* slider_ = nullptr;
    bool pulled_ = false;  // this pull has made an edit
};

QStringList partNames(FieldType type) {
    if (type == FieldType::point) return {"x", "y"};
    if (type == FieldType::size) return {"w", "h"};
    if (type == FieldType::interval) return {FieldEditor::tr("from"), FieldEditor::tr("to")};
    return {"x", "y", "w", "h"};
}

/// A point, a size, an interval, a rectangle, or a zone that can be turned off.
class NumbersEditor final : public FieldEditor {
public:
    explicit NumbersEditor(const FieldInfo& info) {
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setSpacing(3);
        if (info.type == FieldType::zone) {
            enabled_ = new QCheckBox;
            grid->addWidget(enabled_, 0, 0);
            connect(enabled_, &QCheckBox::clicked, this,
                    [this](bool on) { emit edited(changeTo(on ? Value() : false)); });
        }
        for (const QString& name : partNames(info.type)) {
            const int part = static_cast<int>(boxes_.size());
            grid->addWidget(addBox(name, stepFor(info)), 1 + part / 2, part % 2);
        }
    }

    void present(const ShownField& field) override {
        const Value& present = presentValue(field.state);
        if (enabled_) enabled_->setChecked(!present.isBool());
        for (std::size_t part = 0; part < boxes_.size(); ++part) {
            const QString number = present.isList() ? shownNumber(present.items()[part].number()) : QString();
            boxes_[part]->setEnabled(!present.isBool());
            if (field.mixedParts.contains(std::to_string(part)))
                boxes_[part]->present({}, placeholderFor(field));
            else if (field.state.value.isList())
                boxes_[part]->present(number);
            else
                boxes_[part]->present({}, number.isEmpty() ? "–" : number);
        }
    }

private:
    TextBox* addBox(const QString& name, double step) {
        const std::size_t part = boxes_.size();
        auto* box = boxes_.emplace_back(new TextBox);
        box->setObjectName(name);
        box->setCaptions(name, {});
        connect(box, &TextBox::committed, this, [this, part](const QString& typed) {
            if (const std::optional<double> number = parseTypedNumber(typed))
                changePart(part, [number](double /*now*/) { return *number; });
            else
                emit refused(notANumber(typed));
        });
        connect(box, &TextBox::stepped, this, [this, part, step](int steps) {
            changePart(part, [by = steps * step](double now) { return withoutDust(now + by); });
        });
        return box;
    }

    void changePart(std::size_t part, const std::function<double(double)>& change) {
        emit edited([part, change, count = boxes_.size()](const Value& present) {
            Items numbers = present.isList() ? present.items() : Items(count, 0);
            numbers[part] = change(numbers[part].number());
            return Value(std::move(numbers));
        });
    }

    std::vector<TextBox*> boxes_;
    QCheckBox* enabled_ = nullptr;
};

}  // namespace

FieldEditor* makeNumberEditor(const FieldState& field) { return new NumberEditor(field); }
FieldEditor* makeNumbersEditor(const FieldInfo& info) { return new NumbersEditor(info); }

}  // namespace ledge
