#include "ui/widgets/result_banner.h"

#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include <array>
#include <utility>

namespace triptych::ui {

QString iconNameOf(Tone tone) {
    constexpr std::array names{"info", "working", "proved", "warning", "impossible"};
    return names[static_cast<int>(tone)];
}

QIcon iconOf(Tone tone) {
    constexpr std::array colours{&Theme::mutedText, &Theme::accent, &Theme::success, &Theme::warning,
                                 &Theme::danger};
    return icon(iconNameOf(tone), colours[static_cast<int>(tone)]);
}

Tone toneOf(Status status) {
    return status == Status::Optimal      ? Tone::Proved
           : status == Status::Impossible ? Tone::Impossible
                                          : Tone::Warning;
}

QString nameOf(Limit limit) {
    switch (limit) {
    case Limit::Time: return tr("Out of time");
    case Limit::Memory: return tr("Out of memory");
    case Limit::Size: return tr("Too large");
    case Limit::Stop: break;
    }
    return tr("Stopped");
}

QString remedyFor(Limit limit) {
    switch (limit) {
    case Limit::Time: return tr("A longer Time Limit, in the Puzzle menu, may help.");
    case Limit::Memory: return tr("triptych-cli can be given more with --memory-limit.");
    case Limit::Size: return tr("Only a smaller puzzle would help.");
    case Limit::Stop: break;
    }
    return tr("Left to run, it may get further.");
}

ResultBanner::ResultBanner(QAction* run, QAction* stop)
    : run_(run), stop_(stop), mainButton_(new QPushButton), badgeIcon_(new IconLabel(16)),
      badge_(makeLabel()), headline_(makeLabel()), detail_(makeLabel({}, LabelRole::Muted)),
      progress_(makeProgressBar(tr("Progress"))), buttons_(makeRow({{mainButton_, 1}}, 6)),
      options_(makeRow({})) {
    QFont large = scaledFont(2);
    large.setBold(true);
    headline_->setFont(large);
    // Room for most reasons, so that the panel below does not jump with each answer.
    detail_->setMinimumHeight(3 * fontMetrics().lineSpacing() + 2);
    detail_->setAlignment(Qt::AlignTop);
    detail_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    QSizePolicy keepsRoom = progress_->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    progress_->setSizePolicy(keepsRoom);
    setProgress(std::nullopt);

    mainButton_->setProperty("role", "primary");
    patience_.setSingleShot(true);
    patience_.setInterval(400);
    connect(&patience_, &QTimer::timeout, this, &ResultBanner::followActions);
    for (const QAction* action : {run, stop})
        connect(action, &QAction::changed, this, &ResultBanner::followActions);
    connect(mainButton_, &QPushButton::clicked, this, [this] { mainAction()->trigger(); });

    layOutColumn(this,
                 {makeRow({badgeIcon_, {badge_, 1}}, 6), headline_, detail_, progress_, buttons_, options_},
                 4, {13, 11, 13, 11});
    setVerdict({});
    followActions();
}

/// Work that leaves the other action free must last a moment to take the button, or it would flicker.
QAction* ResultBanner::mainAction() const {
    const bool isRunHeldUp = run_->isVisible() && !run_->isEnabled();
    return canStop_ && (isRunHeldUp || !patience_.isActive()) ? stop_ : run_;
}

void ResultBanner::followActions() {
    if (!std::exchange(canStop_, stop_->isEnabled()) && canStop_)
        patience_.start();
    const QAction* shown = mainAction();
    mainButton_->setText(shown->iconText());
    mainButton_->setToolTip(shown->toolTip());
    mainButton_->setEnabled(shown->isEnabled());
    mainButton_->setVisible(shown->isVisible());
}

void ResultBanner::setVerdict(const Verdict& verdict) {
    verdict_ = verdict;
    badgeIcon_->setIcon(iconOf(verdict.tone));
    badge_->setText(verdict.badge);
    setStyleProperty(badge_, "tone", iconNameOf(verdict.tone));
    headline_->setText(verdict.headline);
    detail_->setText(verdict.detail);
    progress_->setVisible(verdict.tone == Tone::Working);
}

void ResultBanner::setProgress(std::optional<double> fraction) {
    constexpr int resolution = 1000;
    progress_->setMaximum(fraction ? resolution : 0);
    progress_->setValue(qRound(fraction.value_or(0) * resolution));
}

void ResultBanner::addButton(QAction* action) {
    buttons_->addWidget(makeButton(action));
}

void ResultBanner::addOption(QWidget* control) {
    options_->setContentsMargins(0, 4, 0, 0);
    options_->addWidget(control);
}

void ResultBanner::addRow(QWidget* row) {
    layout()->addWidget(row);
}

} // namespace triptych::ui
