#include "ui/widgets/timeline.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QHideEvent>
#include <QLabel>
#include <QSettings>
#include <QSpinBox>
#include <QToolButton>

#include <cmath>

namespace triptych::ui {
namespace {

constexpr double glideStepsPerSecond = 7;
constexpr double secondsBeforeLooping = 0.8;

QComboBox* makeSpeedBox(const QString& settingsKey) {
    auto* box = new QComboBox;
    box->setAccessibleName(Timeline::tr("Speed"));
    box->setToolTip(box->accessibleName());
    box->setFocusPolicy(Qt::TabFocus);
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0, 16.0})
        box->addItem(QString("%L1×").arg(speed), speed);
    const int remembered = box->findData(QSettings().value(settingsKey).toDouble());
    box->setCurrentIndex(remembered >= 0 ? remembered : box->findData(1.0));
    QObject::connect(box, &QComboBox::activated, box,
                     [=] { QSettings().setValue(settingsKey, box->currentData()); });
    return box;
}

} // namespace

Timeline::Timeline(const QString& unit, const QString& settingsGroup)
    : scrubber_(new Scrubber), position_(makeSpinBox(unit, 0, 9'999'999)),
      total_(makeLabel({}, LabelRole::Muted)), speed_(makeSpeedBox(settingsGroup + "/speed")),
      loop_(makeSwitch(this, "loop", tr("Loop"), Qt::CTRL | Qt::Key_L, settingsGroup + "/loop", false)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 4);
    row->setSpacing(2);
    connect(addControl("first", tr("Go to Start"), Qt::Key_Home), &QAction::triggered, this,
            [this] { jumpTo(0); });
    connect(addControl("back", tr("Step Back"), Qt::Key_Left), &QAction::triggered, this,
            [this] { glideTo(step() - 1); });
    playAction_ = addControl("play", tr("Play or Pause"), Qt::Key_Space);
    connect(playAction_, &QAction::triggered, this, [this] { isPlaying_ ? pause() : play(); });
    connect(addControl("forward", tr("Step Forward"), Qt::Key_Right), &QAction::triggered, this,
            [this] { glideTo(step() + 1); });
    connect(addControl("last", tr("Go to End"), Qt::Key_End), &QAction::triggered, this,
            [this] { jumpTo(length()); });
    addAction(loop_);

    // With NoButtons, Qt 6.12 leaves a styled box one pixel for its text.
    position_->setProperty("role", "bare");
    position_->setAlignment(Qt::AlignCenter);
    total_->setWordWrap(false);
    row->addWidget(scrubber_, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{new QLabel(unit), position_, total_, speed_,
                                                           makeToolButton(loop_)}) {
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

QAction* Timeline::addControl(const QString& iconName, const QString& text, const QKeySequence& key) {
    QAction* action = makeAction(this, iconName, text, key);
    addAction(action);
    layout()->addWidget(makeToolButton(action));
    return action;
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
    for (QAction* action : actions())
        action->setEnabled(steps > 0 || action == loop_);
}

double Timeline::stepsPerSecond() const {
    return pace_ * speed_->currentData().toDouble();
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
