#include "ui/widgets/timeline.h"

#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QAction>
#include <QActionGroup>
#include <QHideEvent>
#include <QLabel>
#include <QSettings>
#include <QSpinBox>
#include <QToolButton>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace triptych::ui {
namespace {

constexpr double glideStepsPerSecond = 7;
constexpr double secondsBeforeLooping = 0.8;

} // namespace

Timeline::Timeline(const QString& unit, const QString& settingsGroup)
    : scrubber_(new Scrubber), position_(makeSpinBox(unit, 0, 9'999'999)),
      total_(makeOneLineLabel(LabelRole::Muted)),
      loop_(makeSwitch(this, tr("Loop"), Qt::CTRL | Qt::Key_L, settingsGroup + "/loop", false)) {
    QBoxLayout* row = layOutRow(this, {}, 2, {8, 4, 8, 4});
    buildSteppers();
    const QList<QAction*> speeds = buildSpeeds(settingsGroup + "/speed") << nullptr << loop_;
    menuAction_ = makeSubmenu(this, tr("Timeline"), QList(steppers_) << nullptr << speeds);
    speedMenu_ = makeSubmenu(this, {}, speeds);
    speedMenu_->setToolTip(tr("Speed and looping"));
    connect(loop_, &QAction::toggled, this, &Timeline::showSpeed);
    showSpeed();
    QToolButton* speedButton = makeToolButton(speedMenu_);
    speedButton->setAccessibleName(tr("Speed"));
    speedButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    // With NoButtons, Qt 6.12 leaves a styled box one pixel for its text.
    position_->setProperty("role", "bare");
    position_->setAlignment(Qt::AlignCenter);
    row->addWidget(scrubber_, 1);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{new QLabel(unit), position_, total_, speedButton}) {
        row->addSpacing(4);
        row->addWidget(widget);
    }

    connect(scrubber_, &Scrubber::scrubbed, this, &Timeline::glideTo);
    connect(position_, &QSpinBox::valueChanged, this, [this](int typed) {
        jumpTo(typed);
        setQuietly(position_, step());
        if (typed > length())
            emit overshot(typed);
    });
    frameTimer_.setInterval(16);
    frameTimer_.setTimerType(Qt::PreciseTimer);
    connect(&frameTimer_, &QTimer::timeout, this, &Timeline::tick);
    setLarge(false);
    setLength(0);
}

void Timeline::buildSteppers() {
    const auto add = [this](const QString& iconName, const QString& text, Qt::Key key, const auto& act) {
        return steppers_.emplace_back(makeAction(this, iconName, text, key, act));
    };
    add("first", tr("Go to Start"), Qt::Key_Home, [this] { jumpTo(0); });
    QAction* back = add("back", tr("Step Back"), Qt::Key_Left, [this] { glideTo(step() - 1); });
    playAction_ = add("play", tr("Play or Pause"), Qt::Key_Space, [this] { isPlaying_ ? pause() : play(); });
    QAction* forward = add("forward", tr("Step Forward"), Qt::Key_Right, [this] { glideTo(step() + 1); });
    add("last", tr("Go to End"), Qt::Key_End, [this] { jumpTo(length()); });
    for (QAction* action : {back, playAction_, forward})
        layout()->addWidget(makeToolButton(action));
}

QList<QAction*> Timeline::buildSpeeds(const QString& settingsKey) {
    auto* group = new QActionGroup(this);
    const double remembered = QSettings().value(settingsKey).toDouble();
    constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 16.0};
    speed_ = std::ranges::count(speeds, remembered) > 0 ? remembered : 1;
    for (const double speed : speeds) {
        QAction* action = group->addAction(tr("%L1× Speed").arg(speed));
        action->setCheckable(true);
        action->setChecked(speed == speed_);
        connect(action, &QAction::triggered, this, [this, settingsKey, speed] {
            speed_ = speed;
            QSettings().setValue(settingsKey, speed);
            showSpeed();
        });
    }
    return group->actions();
}

void Timeline::showSpeed() {
    speedMenu_->setText(QString("%L1×").arg(speed_));
    speedMenu_->setIcon(loop_->isChecked() ? icon("loop") : QIcon());
}

void Timeline::setLarge(bool isLarge) {
    const double scale = isLarge ? 1.5 : 1;
    for (QWidget* part : findChildren<QWidget*>())
        part->setFont(scaledFont(scale));
    for (QToolButton* button : findChildren<QToolButton*>())
        button->setIconSize(QSize(20, 20) * scale);
    position_->setFixedWidth(position_->fontMetrics().horizontalAdvance("00000") + 16);
    total_->setMinimumWidth(total_->fontMetrics().horizontalAdvance(tr("of %1").arg(1000)));
}

void Timeline::setLength(int steps) {
    if (steps < std::max<double>(time_, step()) || steps == 0)
        jumpTo(steps);
    scrubber_->setMaximum(steps);
    total_->setText(tr("of %1").arg(steps));
    scrubber_->setEnabled(steps > 0);
    position_->setEnabled(steps > 0);
    for (QAction* action : std::as_const(steppers_))
        action->setEnabled(steps > 0);
}

void Timeline::jumpTo(int step) {
    setPlaying(false);
    setTime(qBound(0, step, length()));
}

void Timeline::glideTo(int step) {
    step = qBound(0, step, length());
    if (!glides_ || std::abs(step - time_) > 2)
        return jumpTo(step);
    setPlaying(false);
    glideTarget_ = step;
    frameTimer_.start();
    setTime(time_);
}

void Timeline::play() {
    if (length() == 0)
        return;
    if (step() == length())
        jumpTo(0);
    pauseAt_.reset();
    setPlaying(true);
}

void Timeline::playTo(int step) {
    play();
    pauseAt_ = step;
}

void Timeline::pause() {
    if (isPlaying_)
        glideTo(glides_ ? static_cast<int>(std::ceil(time_)) : step());
}

void Timeline::hideEvent(QHideEvent*) {
    jumpTo(step());
}

void Timeline::setPlaying(bool playing) {
    if (std::exchange(isPlaying_, playing) != playing)
        playAction_->setIcon(icon(playing ? "pause" : "play"));
    glideTarget_.reset();
    secondsAtEnd_ = 0;
    sinceFrame_.start();
    playing ? frameTimer_.start() : frameTimer_.stop();
}

void Timeline::tick() {
    const double seconds = static_cast<double>(sinceFrame_.restart()) / 1000;
    if (glideTarget_) {
        const double gap = *glideTarget_ - time_;
        const double stride = glideStepsPerSecond * seconds * std::max(1.0, 2 * std::abs(gap) - 1);
        return std::abs(gap) <= stride ? jumpTo(*glideTarget_) : setTime(time_ + std::copysign(stride, gap));
    }
    if (pauseAt_ && time_ + stepsPerSecond() * seconds >= *pauseAt_)
        return jumpTo(*pauseAt_);
    if (time_ < length())
        return setTime(std::min<double>(time_ + stepsPerSecond() * seconds, length()));
    if (!loop_->isChecked())
        return setPlaying(false);
    secondsAtEnd_ += seconds;
    if (secondsAtEnd_ >= secondsBeforeLooping)
        play();
}

void Timeline::setTime(double time) {
    const int now = glideTarget_.value_or(static_cast<int>(time));
    const int before = std::exchange(step_, now);
    const bool moved = std::exchange(time_, time) != time;
    scrubber_->showTime(time);
    if (now != before) {
        scrubber_->setValue(now);
        setQuietly(position_, now);
    }
    if (moved)
        emit timeChanged(time);
    if (now != before)
        emit stepChanged(now);
}

} // namespace triptych::ui
