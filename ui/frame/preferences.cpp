#include "ui/frame/preferences.h"

#include <QSettings>

namespace triptych::ui {
namespace {

constexpr auto timeLimitKey = "solving/timeLimit";

} // namespace

int timeLimitSeconds() {
    bool isNumber = false;
    const int seconds = QSettings().value(timeLimitKey).toInt(&isNumber);
    return isNumber && seconds >= 0 ? seconds : 60;
}

void setTimeLimitSeconds(int seconds) {
    QSettings().setValue(timeLimitKey, seconds);
}

Budget::Seconds timeLimit() {
    const int seconds = timeLimitSeconds();
    return seconds == 0 ? Budget::Seconds::max() : Budget::Seconds(seconds);
}

} // namespace triptych::ui
