#pragma once

#include <unordered_set>

#include "editor/document/document.h"

namespace ledge {

/// The selected objects and, when there is just one, its selected point. It forgets what is deleted.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const Document& document, QObject* parent = nullptr);

    /// In the order in which they were selected.
    const Ids& ids() const;
    bool contains(std::string_view id) const;
    bool contains(sim::BodyId id) const { return members_.contains(id); }
    /// Leaves out repeats, and ids that no object has.
    void set(Ids ids);
    /// Null unless exactly one object is selected.
    const Object* single() const;

    std::optional<std::size_t> point() const;
    void setPoint(std::optional<std::size_t> point);

signals:
    void changed();

private:
    void follow(const Change& change);
    bool hasPoint(std::size_t point) const;

    const Document& document_;
    Ids ids_;
    std::unordered_set<sim::BodyId> members_;
    std::optional<std::size_t> point_;
};

}  // namespace ledge
