#pragma once

#include "editor/canvas/overlay.h"
#include "editor/document/document.h"

namespace ledge {

/// Marks each instance whose prefab is missing or broken with a crossed box and the name of the file.
class Placeholders : public QObject, public Overlay {
    Q_OBJECT

public:
    explicit Placeholders(const Document& document);

    void paint(QPainter& painter, const CanvasView& view) override;

private:
    void findAll();
    void lookAt(const Ids& ids);

    const Document& document_;
    std::map<std::string, QString> captions_;  // by instance
};

}  // namespace ledge
