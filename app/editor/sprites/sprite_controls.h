#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

#include "editor/sprites/sprite_draft.h"

namespace ledge {

/// The fields of one animation of a draft, over those of the whole sprite.
class SpriteControls : public QWidget {
    Q_OBJECT

public:
    /// The draft must outlive it.
    explicit SpriteControls(SpriteDraft& draft);

    /// It sends no signal.
    void present(const QString& title, const Animation& animation);

signals:
    /// It has changed the draft.
    void edited();

private:
    void addAnimationRows(QFormLayout& form);
    void addSpriteRows(QFormLayout& form);
    void changeAnimation(SpriteDraft::Kind kind, FunctionRef<void(Animation&)> edit);
    void changeSprite(SpriteDraft::Kind kind, FunctionRef<void(SpriteSheet&)> edit);

    SpriteDraft& draft_;
    Animation animation_;
    QLabel* title_;
    QPushButton* clear_;
    QDoubleSpinBox* rate_;
    QComboBox* direction_;
    QCheckBox* once_;
    QDoubleSpinBox* scale_;
    QComboBox* faces_;
    QComboBox* fit_;
};

}  // namespace ledge
