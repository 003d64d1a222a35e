#pragma once

#include <QTimer>

#include "editor/document/document.h"
#include "editor/panels/inspector/object_fields.h"

namespace ledge {

/// Finds the fields that some objects share, and where they agree. It works through a large selection a few
/// milliseconds at a time, so that selecting is never slow.
class SharedFields : public QObject {
    Q_OBJECT

public:
    explicit SharedFields(const Document& document);

    /// A small selection is done on return.
    void start(Ids ids, std::optional<std::size_t> point);

    const Ids& ids() const { return ids_; }
    FieldContext context() const { return {document_.world(), document_.folder(), point_}; }
    bool isDone() const { return next_ == ids_.size(); }
    /// Of the objects looked at so far.
    const ShownFields& fields() const { return fields_; }

signals:
    /// Only for a comparison that `start` left unfinished.
    void finished();

private:
    void work();
    void take(const std::vector<FieldState>& fields);

    const Document& document_;
    Ids ids_;
    std::optional<std::size_t> point_;
    std::size_t next_ = 0;
    ShownFields fields_;
    QTimer resume_;
};

}  // namespace ledge
