#include "ui/tiling/score_box.h"

#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QLabel>
#include <QLocale>
#include <QSpinBox>

namespace triptych::ui {

ScoreBox::ScoreBox(TilingDocument& document)
    : document_(document), codeBytes_(makeSpinBox(tr("Code size"), 0, tiling::SavedBoards::maxCodeBytes)),
      score_(makeLabel({}, LabelRole::Heading)) {
    codeBytes_->setToolTip(tr("The challenge scores a program of B bytes as (1000 − B) × (M / 10 + 1)"));
    QLabel* meaning = makeLabel(tr("M is each board’s fewest of the seven kinds, averaged and rounded down. "
                                   "Boards without a tiling are left out."),
                                LabelRole::Muted);
    layOutColumn(this, {makeRule(), makeFieldRow(tr("Code size in bytes"), codeBytes_), score_, meaning}, 8);
    connect(codeBytes_, &QSpinBox::valueChanged, this, [this](int bytes) {
        document_.edit(tr("Change Code Size"), [bytes](BoardList& saved) {
            saved.codeBytes = bytes > 0 ? std::optional(bytes) : std::nullopt;
        });
    });
}

void ScoreBox::present(const tiling::MeanFewest& mean) {
    const auto codeBytes = document_.state().codeBytes;
    QString text = (mean.isProvisional() ? tr("M = %1 (provisional)") : tr("M = %1")).arg(mean.value());
    if (codeBytes)
        text += "     " +
                tr("Score = %1").arg(QLocale().toString(tiling::scoreOf(mean.value(), *codeBytes), 'f', 1));
    score_->setText(text);
    setQuietly(codeBytes_, codeBytes.value_or(0));
    setVisible(document_.state().hasTheSeven());
}

} // namespace triptych::ui
