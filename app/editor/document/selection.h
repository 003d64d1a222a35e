#pragma once

#include "editor/document/document.h"

namespace ledge {

/// The selected objects and, when there is just one, its selected node or floor. It forgets what is deleted.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const Document& document, QObject* parent = nullptr);

    /// In the order in which they were selected.
    const Ids& ids() const;
    bool contains(std::string_view id) const;
    void set(Ids ids);

    std::optional<std::size_t> point() const;
    void setPoint(std::optional<std::size_t> point);

signals:
    void changed();
};

}  // namespace ledge
