#include "ui/frame/result_strip.h"

#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>

namespace triptych::ui {

ResultStrip::ResultStrip()
    : badge_(makeOneLineLabel()), headline_(makeLabel({}, LabelRole::Heading)), detail_(makeLabel()),
      caption_(makeOneLineLabel(LabelRole::Muted)) {
    for (const auto& [label, scale] :
         {std::pair{badge_, 1.6}, {headline_, 3.4}, {detail_, 1.6}, {caption_, 1.6}})
        label->setFont(scaledFont(scale));
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(24, 12, 24, 12);
    grid->setHorizontalSpacing(36);
    grid->setVerticalSpacing(0);
    grid->addWidget(badge_, 0, 0);
    grid->addWidget(headline_, 1, 0);
    grid->addWidget(caption_, 0, 1);
    grid->addWidget(detail_, 1, 1);
    grid->setColumnStretch(1, 1);
}

void ResultStrip::present(const Verdict& verdict, const QString& caption) {
    badge_->setText(verdict.badge);
    setStyleProperty(badge_, "tone", iconNameOf(verdict.tone));
    headline_->setText(verdict.headline);
    detail_->setText(verdict.detail);
    caption_->setText(caption);
}

} // namespace triptych::ui
