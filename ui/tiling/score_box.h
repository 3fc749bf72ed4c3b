#pragma once

#include "core/tiling/score.h"
#include "ui/tiling/tiling_document.h"

#include <QWidget>

class QLabel;
class QSpinBox;

namespace triptych::ui {

/// M, the document's code size and the challenge's score. It hides unless some board has the seven.
class ScoreBox : public QWidget {
    Q_OBJECT

public:
    explicit ScoreBox(TilingDocument& document);

    void present(const tiling::MeanFewest& mean);

private:
    TilingDocument& document_;
    QSpinBox* codeBytes_;
    QLabel* score_;
};

} // namespace triptych::ui
