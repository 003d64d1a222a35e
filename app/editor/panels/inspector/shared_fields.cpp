#include "editor/panels/inspector/shared_fields.h"

#include <QDeadlineTimer>

namespace ledge {
namespace {

constexpr int compareSliceMs = 4;
constexpr std::size_t alwaysComparedAtOnce = 32;
// Before going on with a large selection, since a drag starts the comparison again on every frame.
constexpr int comparePauseMs = 60;

}  // namespace

SharedFields::SharedFields(const Document& document) : document_(document) {
    resume_.setSingleShot(true);
    connect(&resume_, &QTimer::timeout, this, [this] {
        work();
        if (isDone())
            emit finished();
        else
            resume_.start(0);
    });
}

void SharedFields::start(Ids ids, std::optional<std::size_t> point) {
    ids_ = std::move(ids);
    point_ = point;
    next_ = 0;
    fields_.clear();
    work();
    isDone() ? resume_.stop() : resume_.start(comparePauseMs);
}

void SharedFields::work() {
    const FieldContext now = context();
    const QDeadlineTimer slice(compareSliceMs);
    for (; !isDone() && (next_ < alwaysComparedAtOnce || !slice.hasExpired()); ++next_)
        if (const Object* object = document_.find(ids_[next_])) take(inspectedFields(*object, now));
}

// All objects have properties, so no fields yet means no object yet.
void SharedFields::take(const std::vector<FieldState>& fields) {
    if (fields_.empty()) {
        for (const FieldState& field : fields) fields_.emplace_back(field);
        return;
    }
    std::erase_if(fields_, [&](const ShownField& shown) { return !findField(fields, shown.state.path); });
    for (ShownField& shown : fields_) shown.merge(*findField(fields, shown.state.path));
}

}  // namespace ledge
