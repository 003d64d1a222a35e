#include "editor/sprites/sprite_controls.h"

#include <QBoxLayout>

namespace ledge {
namespace {

using ChangeKind = SpriteDraft::Kind;

QComboBox* comboOf(const char* name, const QStringList& choices) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(choices);
    return box;
}

QDoubleSpinBox* spinOf(const char* name, int decimals, double least, double most) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    return box;
}

QPushButton* plainButton(const char* name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

QLabel* headingOf(const QString& text) {
    auto* label = new QLabel(text);
    label->setProperty("role", "heading");
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QLayout* rowWithButton(QWidget* wide, QPushButton* button) {
    auto* row = new QHBoxLayout;
    row->addWidget(wide, 1);
    row->addWidget(button);
    return row;
}

}  // namespace

SpriteControls::SpriteControls(SpriteDraft& draft)
    : draft_(draft),
      title_(headingOf({})),
      clear_(plainButton("clear", tr("C&lear"))),
      rate_(spinOf("rate", 1, 0.1, 240)),
      direction_(comboOf("direction", {tr("Forwards"), tr("Backwards"), tr("There and back"), tr("Back and there")})),
      once_(new QCheckBox(tr("Play &once, then keep the last frame"))),
      scale_(spinOf("scale", 3, 0.001, 1000)),
      faces_(comboOf("faces", {tr("Right"), tr("Left"), tr("Front (never mirrored)")})),
      fit_(comboOf("fit", {tr("Stands in the box"), tr("Is stretched over the box"), tr("Is repeated over the box")})) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    addAnimationRows(*form);
    addSpriteRows(*form);
}

void SpriteControls::addAnimationRows(QFormLayout& form) {
    rate_->setSuffix(tr(" frames/s"));
    once_->setObjectName("once");
    form.addRow(rowWithButton(title_, clear_));
    form.addRow(tr("&Speed"), rate_);
    form.addRow(tr("O&rder"), direction_);
    form.addRow(once_);
    connect(clear_, &QPushButton::clicked, this,
            [this] { changeAnimation(ChangeKind::none, [](Animation& each) { each.frames.clear(); }); });
    connect(rate_, &QDoubleSpinBox::valueChanged, this, [this](double rate) {
        changeAnimation(ChangeKind::pace, [&](Animation& each) { each.seconds = 1 / rate; });
    });
    connect(direction_, &QComboBox::activated, this, [this](int chosen) {
        changeAnimation(ChangeKind::none,
                        [&](Animation& each) { each.direction = static_cast<PlayDirection>(chosen); });
    });
    connect(once_, &QCheckBox::clicked, this, [this](bool ends) {
        // There and back is two passes.
        const int passes = animation_.direction >= PlayDirection::pingPong ? 2 : 1;
        changeAnimation(ChangeKind::none, [&](Animation& each) { each.repeat = ends ? passes : 0; });
    });
}

void SpriteControls::addSpriteRows(QFormLayout& form) {
    QPushButton* refit = plainButton("refit", tr("&Fit to Box"));
    scale_->setSingleStep(0.25);
    scale_->setSuffix(" ×");
    faces_->setToolTip(tr("The way that the figure looks on the sheet. It is mirrored to go the other way."));
    form.addRow(rowWithButton(headingOf(tr("The whole sprite")), refit));
    form.addRow(tr("Sc&ale"), scale_);
    form.addRow(tr("&Drawn facing"), faces_);
    form.addRow(tr("&Each frame"), fit_);
    connect(refit, &QPushButton::clicked, this, [this] {
        draft_.fitToBox();
        emit edited();
    });
    connect(scale_, &QDoubleSpinBox::valueChanged, this, [this](double scale) {
        changeSprite(ChangeKind::scale, [&](SpriteSheet& sheet) { sheet.scale = scale; });
    });
    connect(faces_, &QComboBox::activated, this, [this](int chosen) {
        changeSprite(ChangeKind::none, [&](SpriteSheet& sheet) { sheet.faces = static_cast<SpriteFacing>(chosen); });
    });
    connect(fit_, &QComboBox::activated, this, [this](int chosen) {
        changeSprite(ChangeKind::none, [&](SpriteSheet& sheet) { sheet.fit = static_cast<SpriteFit>(chosen); });
    });
}

void SpriteControls::present(const QString& title, const Animation& animation) {
    const SpriteSheet& sheet = draft_.sheet();
    const QSignalBlocker quietRate(rate_);
    const QSignalBlocker quietScale(scale_);
    animation_ = animation;
    double seconds = 0;
    for (const int frame : animation.frames) seconds += animation.seconds.value_or(sheet.frame(frame).seconds);

    title_->setText(title);
    rate_->setValue(seconds > 0 ? static_cast<double>(animation.frames.size()) / seconds : 1 / usualFrameSeconds);
    direction_->setCurrentIndex(static_cast<int>(animation.direction));
    once_->setChecked(animation.repeat > 0);
    for (QWidget* control : std::initializer_list<QWidget*>{clear_, rate_, direction_, once_})
        control->setEnabled(!animation.frames.empty());
    scale_->setValue(sheet.scale);
    scale_->setEnabled(sheet.fit != SpriteFit::stretch);
    faces_->setCurrentIndex(static_cast<int>(sheet.faces));
    fit_->setCurrentIndex(static_cast<int>(sheet.fit));
}

void SpriteControls::changeAnimation(ChangeKind kind, FunctionRef<void(Animation&)> edit) {
    edit(animation_);
    draft_.put(animation_, kind);
    emit edited();
}

void SpriteControls::changeSprite(ChangeKind kind, FunctionRef<void(SpriteSheet&)> edit) {
    draft_.change(kind, edit);
    emit edited();
}

}  // namespace ledge
