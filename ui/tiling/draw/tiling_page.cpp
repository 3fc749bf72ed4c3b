#include "ui/tiling/draw/tiling_page.h"

#include "ui/tiling/draw/gallery.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/result_banner.h"
#include "ui/widgets/seed_editor.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace triptych::ui {

TilingPage::TilingPage(TilingDocument& document, QWidget* sizeBox, QAction* count)
    : chart_(new DistributionChart), gallery_(new Gallery(document)), seed_(new SeedEditor),
      noOther_(makeLabel({}, LabelRole::Error)), countProgress_(makeProgressBar(tr("Counting"))),
      total_(makeLabel()) {
    total_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    seed_->setToolTip(tr("Picks one of the equally good tilings"));

    QBoxLayout* row = makeRow({{makeFieldRow(tr("Seed"), seed_), 1}, {makeButton(count), 0, Qt::AlignTop}});
    QLabel* kept = makeLabel(tr("These pieces were kept from before. Solve starts afresh from the seed."),
                             LabelRole::Muted);
    layOutPage(this,
               {noOther_, sizeBox, {chart_, 1}, {gallery_, 1}, row, kept, countProgress_, total_, spacer()});

    connect(seed_, &SeedEditor::seedTyped, this, [&document](std::uint64_t seed) {
        document.editCurrent(tr("Change Seed"), [seed](auto& board) {
            board.seed = seed;
            board.precedent = {};
        });
    });
    const auto showSeed = [this, &document, kept] {
        seed_->setSeed(document.board().seed);
        chart_->setVisible(document.puzzle().set.isTheSeven());
        kept->setVisible(!document.board().precedent.pieces.empty());
    };
    connect(&document, &DocumentBase::changed, this, showSeed);
    showSeed();
}

void TilingPage::showNoOther(const QString& why) {
    showMessage(noOther_, why);
}

void TilingPage::showCount(std::optional<double> progress, const tiling::TilingCount* total,
                           const QString& tally) {
    countProgress_->setVisible(progress.has_value());
    countProgress_->setValue(qRound(100 * progress.value_or(0)));
    showMessage(total_, progress ? tr("Counting… %1%").arg(countProgress_->value())
                        : total  ? inWords(*total)
                                 : tally);
}

QString TilingPage::inWords(const tiling::TilingCount& total) const {
    if (total.limit)
        return sentence(total.message) + ' ' + remedyFor(*total.limit);
    // In threes, which also lets a long number wrap.
    QString digits = QString::fromStdString(total.digits);
    for (qsizetype place = digits.size() - 3; place > 0; place -= 3)
        digits.insert(place, ' ');
    if (gallery_->which() == tiling::Which::Distinct)
        return digits == "1" ? tr("There is exactly 1 distinct tiling.")
                             : tr("There are exactly %1 distinct tilings.").arg(digits);
    return digits == "1"        ? tr("There is exactly 1 tiling.")
           : chart_->isHidden() ? tr("There are exactly %1 tilings.").arg(digits)
                                : tr("Even or not, there are exactly %1 tilings.").arg(digits);
}

} // namespace triptych::ui
