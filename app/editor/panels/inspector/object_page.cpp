#include "editor/panels/inspector/object_page.h"

#include <QLocale>
#include <algorithm>
#include <array>
#include <cmath>

#include "editor/canvas/membership.h"
#include "editor/canvas/object_icons.h"
#include "editor/document/points.h"
#include "editor/files/long_work.h"
#include "editor/panels/form/controls.h"
#include "editor/panels/form/goal_lists.h"
#include "editor/panels/form/sprite_fields.h"
#include "editor/panels/form/typed_values.h"
#include "editor/panels/inspector/instance_section.h"
#include "editor/panels/inspector/material_list.h"
#include "editor/panels/inspector/name_lists.h"
#include "editor/panels/inspector/object_types.h"
#include "editor/panels/inspector/picture_icon.h"
#include "editor/pictures/picture_dialog.h"
#include "editor/scenery/scenery_edits.h"
#include "editor/workbench/own_tool.h"
#include "tiles/material_library.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr std::size_t mostEditedInPlace = 500;  // more are edited on another thread
constexpr std::size_t mostTriggeredAtOnce = 100;

enum class Group : std::uint8_t { point, top, motion, runsWhile, body, hero, condition, look, properties };

/// What it is and what it looks like, in the order in which they are shown.
constexpr std::array<std::string_view, 10> topPaths{typePath, "image",   "sprite",   "animation",  "material",
                                                    "layer",  "scenery", "imageFit", "imageFlipX", "imageFlipY"};

Group groupOf(std::string_view path) {
    if (std::ranges::count(topPaths, path) > 0) return Group::top;
    if (path == "motion.while") return Group::runsWhile;
    if (path.starts_with("hero.")) return Group::hero;
    if (path.starts_with("motion."))
        return std::count(path.begin(), path.end(), '.') > 1 ? Group::point : Group::motion;
    if (path == "parent" || path == "upright") return Group::motion;
    if (path == "when") return Group::condition;
    if (path == "properties") return Group::properties;
    const bool isLook = path == "color" || path == "filled" || path == "opacity" || path.starts_with("image");
    return isLook ? Group::look : Group::body;
}

ShownFields fieldsIn(const ShownFields& all, Group group) {
    ShownFields fields;
    std::ranges::copy_if(all, std::back_inserter(fields),
                         [group](const ShownField& field) { return groupOf(field.state.path) == group; });
    if (group == Group::top)
        std::ranges::sort(fields, {},
                          [](const ShownField& field) { return std::ranges::find(topPaths, field.state.path); });
    return fields;
}

void showSection(FormSection& section, const ShownFields& fields) {
    section.present(fields);
    section.setVisible(!fields.empty());
}

/// The point's own easing, or else its motion's.
Easing easingIn(const ShownFields& fields) {
    Easing easing = Easing::linear;
    const std::span<const std::string_view> names = easingNames();
    for (const ShownField& field : fields)  // the point's fields come last
        if (field.state.info->key == "easing" && field.state.value.isText())
            easing =
                static_cast<Easing>(std::find(names.begin(), names.end(), field.state.value.text()) - names.begin());
    return easing;
}

}  // namespace

ObjectPage::ObjectPage(Workbench& workbench)
    : FormPage(workbench.document()),
      workbench_(workbench),
      selection_(workbench.selection()),
      playback_(workbench.playback()),
      shared_(document()),
      icon_(new QLabel),
      id_(new TextBox),
      trigger_(new QPushButton(tr("Trigger"))),
      toBackground_(new QPushButton(tr("Make It a Background"))),
      plot_(new EasingPlot),
      instance_(new InstanceSection(workbench)),
      pickAction_(addOwnTool(workbench, "pick", tr("Pick an Object"), picker_)),
      point_(addSection({})),
      top_(addSection({})),
      motion_(addSection(tr("Motion"))),
      runsWhile_(addSection(tr("Moves while"))),
      body_(addSection({})),
      condition_(addSection(tr("Present when"))),
      hero_(addSection(tr("The hero in here"))),
      look_(addSection(tr("Look"))),
      properties_(addSection(tr("Properties"))) {
    addHeader(makeHeader());
    addPointSteps();
    point_.addAboveRows(plot_);
    top_.addAboveRows(instance_);
    top_.addBelowRows(toBackground_);
    toBackground_->setObjectName("toBackground");
    toBackground_->setToolTip(tr("Fit it to the camera and repeat it, far behind the level"));
    toBackground_->setFocusPolicy(Qt::TabFocus);
    connect(toBackground_, &QPushButton::clicked, this, [this] {
        if (const Object* object = single()) emit backgroundRequested(std::string(object->id));
    });
    connect(&workbench.images(), &ImageCache::changed, this, &ObjectPage::refreshSoon);
    connect(&shared_, &SharedFields::finished, this, &ObjectPage::showFields);
    connect(&selection_, &Selection::changed, this, &ObjectPage::followSelection);
    connect(&document(), &Document::changed, this, [this](const Change& change) {
        const auto isSelected = [this](const std::string& id) { return selection_.contains(id); };
        const bool showsPrefab = !instance_->isHidden();  // its overrides are in another object
        if (change.settings || showsPrefab || std::ranges::any_of(change.modified, isSelected)) refreshSoon();
    });
}

QWidget* ObjectPage::makeHeader() {
    id_->setObjectName("id");
    id_->setToolTip(tr("Its id. Links to it follow a change."));
    connect(id_, &TextBox::committed, this, [this](const QString& typed) {
        if (const Object* object = single()) report(document().rename(std::string(object->id), typed.toStdString()));
    });
    trigger_->setObjectName("trigger");
    trigger_->setToolTip(tr("Set it off, as if the hero had boarded it"));
    trigger_->setFocusPolicy(Qt::NoFocus);
    connect(trigger_, &QPushButton::clicked, this, &ObjectPage::triggerSelected);

    auto* header = new QWidget;
    QHBoxLayout* row = makeRow(header);
    row->setContentsMargins(8, 6, 8, 2);
    row->setSpacing(6);
    row->addWidget(icon_);
    row->addWidget(id_, 1);
    row->addWidget(trigger_);
    return header;
}

void ObjectPage::addPointSteps() {
    for (const bool forward : {false, true}) {
        QToolButton* button = makeIconButton(forward ? "right" : "left", forward ? tr("Next") : tr("Previous"));
        point_.addToHeading(button);
        connect(button, &QToolButton::clicked, this, [this, forward] {
            const std::size_t count = single() ? trackPointCount(*single()) : 0;
            const std::optional<std::size_t> point = selection_.point();
            if (count > 0 && point) selection_.setPoint((*point + (forward ? 1 : count - 1)) % count);
        });
    }
}

void ObjectPage::followSelection() {
    if (pickAction_.isChecked() && selection_.ids() != shared_.ids())
        emit workbench_.editContext().toolRequested("select");
    selectionIsNew_ = true;
    report({});
}

void ObjectPage::refresh() {
    const bool isNew = std::exchange(selectionIsNew_, false);
    if (isNew) heroFieldsOnTop_.reset();
    if (isNew) commitTyping();  // to the objects that it was typed for
    shared_.start(selection_.ids(), selection_.point());
    if (isNew || shared_.isDone()) showFields();
}

void ObjectPage::showFields() {
    ShownFields fields = shared_.fields();
    instance_->present(single());
    for (ShownField& field : fields) {
        offerChoices(field);
        instance_->mark(field);
    }
    showHeader();
    showPoint(fields);
    const ShownFields onTop = fieldsIn(fields, Group::top);
    top_.present(onTop);
    top_.setVisible(!onTop.empty() || !instance_->isHidden());
    showSection(motion_, fieldsIn(fields, Group::motion));
    showSection(runsWhile_, fieldsIn(fields, Group::runsWhile));
    showSection(body_, fieldsIn(fields, Group::body));
    showSection(condition_, fieldsIn(fields, Group::condition));
    showHero(fieldsIn(fields, Group::hero));
    showSection(look_, fieldsIn(fields, Group::look));
    showSection(properties_, fieldsIn(fields, Group::properties));
}

void ObjectPage::offerChoices(ShownField& field) {
    const FieldInfo& info = *field.state.info;
    const Object* first = document().find(shared_.ids().front());
    field.names = namesFor(info, document(), shared_.ids());
    offerSpriteChoices(field, workbench_, shared_.ids());
    if (info.namesObjects() || info.type == FieldType::counter) {
        field.choose = [this, state = field.state] { pickOnCanvas(state); };
    } else if (first && (field.state.path == "to" || field.state.path == "arrive") && first->can().finishes) {
        field.names = goalListFor(field.state.path, *first, workbench_);
    } else if (field.state.path == "material") {
        field.names = materialList(workbench_);
        if (field.state.value.isNull() || field.state.value == Value(""))
            field.state.value = std::string(builtInMaterials().front());
        if (!field.mixed) field.picture = field.names.iconOf(toQString(field.state.value.text()));
    } else if (field.state.path == "image") {
        field.choose = [this] { chooseImage(); };
        if (first) field.picture = pictureIcon({first->look.image, first->look.imageCrop}, workbench_.images());
    }
}

void ObjectPage::pickOnCanvas(const FieldState& field) {
    const QString label = labelFor(field.info->key);
    const auto nameOf = [this, info = field.info](const Object& target) {
        return nameOfTarget(*info, document(), shared_.ids(), target);
    };
    const auto put = [this, field, label](const std::string& name) {
        take({field.path, label, field.info->type == FieldType::ids ? changeAdding(name) : changeTo(name)});
    };
    picker_->setRequest({label, nameOf, put});
    pickAction_.trigger();
    workbench_.editContext().canvas().setFocus();
}

void ObjectPage::chooseImage() {
    const Object* first = shared_.ids().empty() ? nullptr : document().find(shared_.ids().front());
    if (!first) return;
    const PictureRequest request{tr("Choose a Picture"), {first->look.image, first->look.imageCrop}};
    const std::optional<Sprite> picture = choosePicture(*window(), document(), workbench_.levelFile(), request);
    if (!picture) return;
    Edit edit{tr("Change Image")};
    for (const std::string& id : selection_.ids())
        edit.put.push_back(withPicture(*document().find(id), *picture, workbench_.images()));
    apply(std::move(edit));
}

void ObjectPage::showHeader() {
    const Ids& ids = shared_.ids();
    const Object* object = single();
    icon_->setPixmap(
        (object ? objectIcon(*object) : QIcon(":/icons/select.svg")).pixmap({20, 20}, devicePixelRatioF()));
    id_->setEnabled(object != nullptr);
    id_->present(object ? toQString(object->id) : tr("%1 objects").arg(QLocale().toString(qulonglong{ids.size()})));
    body_.setTitle(object             ? labelFor(object->instance() ? "instance" : typeOf(*object))
                   : shared_.isDone() ? tr("In common")
                                      : tr("Comparing…"));
    toBackground_->setVisible(!workbench_.editsPrefab() && object && isScenery(*object) &&
                              !object->look.image.empty() && !object->look.imageCrop);
    trigger_->setVisible(ids.size() <= mostTriggeredAtOnce &&
                         std::ranges::any_of(withHeld(document(), ids), [this](const auto& id) {
                             const sim::Body* body = document().world().find(id);
                             return body && body->isTriggered();
                         }));
}

void ObjectPage::showPoint(const ShownFields& fields) {
    ShownFields own = fieldsIn(fields, Group::point);
    // Its timing first: its place and its handles are easier to drag than to type.
    std::stable_partition(own.begin(), own.end(),
                          [](const ShownField& field) { return field.state.info->type != FieldType::point; });
    showSection(point_, own);
    const Object* object = single();
    if (own.empty() || !object) return;

    const bool isFloor = own.front().state.path.starts_with("motion.floors");
    point_.setTitle((isFloor ? tr("Floor %1 of %2") : tr("Node %1 of %2"))
                        .arg(shared_.context().point.value_or(0) + 1)
                        .arg(trackPointCount(*object)));
    const Mover& mover = *document().world().find(object->id)->mover;
    const Easing easing = easingIn(fields);
    plot_->present(easing, (mover.repeats() ? tr("%1\nPeriod %2 s") : tr("%1\nFirst trip %2 s"))
                               .arg(labelFor(easingNames()[static_cast<std::size_t>(easing)]),
                                    shownNumber(std::round(mover.period() * 100) / 100)));
}

/// The settings that a region changes come first. The order stays while it is selected, or a row would jump from under
/// the mouse as it was set.
void ObjectPage::showHero(ShownFields fields) {
    if (!heroFieldsOnTop_ && !fields.empty()) {
        heroFieldsOnTop_.emplace();
        for (const ShownField& field : fields)
            if (field.differs) heroFieldsOnTop_->insert(field.state.path);
    }
    std::stable_partition(fields.begin(), fields.end(),
                          [this](const ShownField& field) { return heroFieldsOnTop_->contains(field.state.path); });
    showSection(hero_, fields);
}

void ObjectPage::triggerSelected() {
    for (const std::string& id : withHeld(document(), shared_.ids())) playback_.trigger(id);
    playback_.setPaused(false);
}

std::optional<Edit> ObjectPage::editFor(const FieldEdit& edit) {
    const auto objects = std::make_shared<std::vector<Object>>();
    for (const std::string& id : shared_.ids())
        if (const Object* object = document().find(id)) objects->push_back(*object);

    const QString text = tr("Change %1").arg(edit.label);
    const auto work = [objects, edit, context = shared_.context()](WorkProgress& progress) {
        for (std::size_t done = 0; done < objects->size() && !progress.isCancelled(); ++done) {
            (*objects)[done] = withEdit((*objects)[done], edit, context);
            progress.report(static_cast<double>(done) / static_cast<double>(objects->size()));
        }
    };
    if (WorkProgress unseen; objects->size() <= mostEditedInPlace)
        work(unseen);
    else if (!runLongWork(*window(), text + "…", work))
        return std::nullopt;
    return Edit{.text = text, .put = std::move(*objects)};
}

const Object* ObjectPage::single() const {
    return shared_.ids().size() == 1 ? document().find(shared_.ids().front()) : nullptr;
}

}  // namespace ledge
