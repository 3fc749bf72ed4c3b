#pragma once

#include "ui/tiling/tiling_document.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace triptych::ui {

/// Words on the board's cells, which of them to leave open, and the family of all such choices. It hides for
/// the seven unless the board has labels.
class LabelsBox : public QWidget {
    Q_OBJECT

public:
    explicit LabelsBox(TilingDocument& document);

signals:
    void familyAdded();

private:
    void editLabels();
    void addFamily();
    void followDocument();

    TilingDocument& document_;
    std::vector<tiling::Cells> groups_;
    std::vector<QComboBox*> choices_;
    QWidget* openRow_;
    QPushButton* family_;
};

} // namespace triptych::ui
