#include "editor/document/selection.h"

#include <algorithm>

#include "editor/document/points.h"

namespace ledge {

Selection::Selection(const Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::changed, this, &Selection::follow);
    connect(&document, &Document::wasReset, this, [this] { set({}); });
}

const Ids& Selection::ids() const { return ids_; }
bool Selection::contains(std::string_view id) const { return contains(sim::bodyIdOf(id)); }
const Object* Selection::single() const { return ids_.size() == 1 ? document_.find(ids_.front()) : nullptr; }
std::optional<std::size_t> Selection::point() const { return point_; }

void Selection::set(Ids ids) {
    members_ = std::unordered_set<sim::BodyId>(ids.size());
    std::erase_if(
        ids, [&](const std::string& id) { return !document_.find(id) || !members_.insert(sim::bodyIdOf(id)).second; });
    if (ids == ids_) return;
    ids_ = std::move(ids);
    point_.reset();
    emit changed();
}

void Selection::setPoint(std::optional<std::size_t> point) {
    if (point && !hasPoint(*point)) point.reset();
    if (point == point_) return;
    point_ = point;
    emit changed();
}

void Selection::follow(const Change& change) {
    const auto isSelected = [this](const std::string& id) { return contains(id); };
    if (std::any_of(change.removed.begin(), change.removed.end(), isSelected)) {
        Ids ids = ids_;
        if (change.renamed) std::replace(ids.begin(), ids.end(), change.renamed->from, change.renamed->to);
        set(std::move(ids));
    }
    setPoint(point_);
}

bool Selection::hasPoint(std::size_t point) const { return single() && point < pointsOf(*single()).size(); }

}  // namespace ledge
