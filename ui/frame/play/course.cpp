#include "ui/frame/play/course.h"

#include "core/common/random.h"

#include <QCryptographicHash>
#include <QFile>
#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace triptych::ui {
namespace {

std::vector<Level> readLessons(const QString& path) {
    QFile file(path);
    const QString all =
        file.open(QFile::ReadOnly | QFile::Text) ? QString::fromUtf8(file.readAll()) : QString();
    const QStringList blocks = all.split("== ", Qt::SkipEmptyParts);
    std::vector<Level> lessons;
    for (const QString& block : blocks) {
        const QStringList heading = block.section('\n', 0, 0).split(" | ");
        const QString number = QString::number(lessons.size() + 1);
        lessons.push_back({Level::Kind::Lesson, heading[0], heading[0],
                           tr("Level %1 of %2").arg(number).arg(blocks.size()), heading[1],
                           number + ". " + heading[1], heading[2],
                           block.section('\n', 1).trimmed().toStdString() + '\n'});
    }
    return lessons;
}

QString idOfDay(QDate day) {
    return "daily/" + day.toString(Qt::ISODate);
}

QString slotOfGrade(int grade) {
    return QString("endless-%1").arg(grade + 1);
}

} // namespace

Thumbnail thumbnailOfGrid(Size size, Layers layers) {
    return [size, layers = std::move(layers)](QPainter& painter, const QRectF& area, const Theme& theme) {
        constexpr double largestCell = 20;
        double side = std::min({area.width() / size.width, area.height() / size.height, largestCell});
        side = side >= 4 ? static_cast<int>(side) : side;
        const QPointF origin = (area.center() - QPointF(size.width, size.height) * side / 2).toPoint();
        paintLayers(layers, painter, {area.adjusted(-2, -2, 2, 2), origin, {side, side}, theme}, 0);
    };
}

QString fingerprintOfPuzzle(const std::string& text) {
    return QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha1).toHex().left(16);
}

Course::Course(CourseInfo info, const PlayRecord& record)
    : info_(std::move(info)), record_(record), lessons_(readLessons(info_.lessonsFile)),
      generated_({.work =
                      [generate = info_.generate](const auto& order, const auto& task) {
                          return generate(order.first, order.second, task.budget);
                      },
                  .isTimed = false}) {}

std::vector<Level> Course::levels() {
    const QString own = tr("Your %1").arg(info_.noun);
    std::vector<Level> all{{Level::Kind::Own, "own", "own", tr("From Draw"), own, own,
                            tr("The one that you have drawn or opened. Playing never changes it.")}};
    all.insert(all.end(), lessons_.begin(), lessons_.end());

    const QDate today = QDate::currentDate();
    const QString daily = tr("%1 of the Day").arg(info_.noun);
    all.push_back({Level::Kind::Daily, idOfDay(today), "daily", QLocale().toString(today, "d MMMM yyyy"),
                   daily, daily, tr("A new one each day, and the same for everybody.")});
    // The day's number is in the millions, so no endless level has its seed.
    std::vector<std::pair<int, std::uint64_t>> orders{{1, Random::mix(today.toJulianDay())}};
    const QStringList gradeNames{tr("Easy"), tr("Medium"), tr("Hard")};
    for (int grade = 0; grade < CourseInfo::grades; ++grade) {
        const int number = record_.resultsIn(slotOfGrade(grade)) + 1;
        const QString name = tr("%1, No. %L2").arg(gradeNames[grade]).arg(number);
        all.push_back({Level::Kind::Endless, slotOfGrade(grade) + '/' + QString::number(number),
                       slotOfGrade(grade), tr("Endless"), name, tr("Endless: %1").arg(name),
                       info_.ideasOfGrades[grade]});
        orders.emplace_back(grade, Random::mix(CourseInfo::grades * number + grade));
    }
    generated_.follow(static_cast<int>(orders.size()), 0, [&](int index) { return orders[index]; });
    for (int index = 0; index < std::ssize(orders); ++index)
        if (const auto text = generated_.value(index))
            all[dailyIndex() + index].text = *text;
    return all;
}

bool Course::isUnderWay(const Level& level) const {
    return !level.text.empty() && record_.game(level.slot, fingerprintOfPuzzle(level.text));
}

int Course::suggestedIndex() {
    const std::vector<Level> all = levels();
    auto found = std::ranges::find(all, record_.lastSlot(), &Level::slot);
    // A generated level may not be there yet to tell, but one without a result is worth going back to.
    if (found == all.end() || (record_.best(found->id) && !isUnderWay(*found)))
        found = std::find_if(all.begin() + 1, all.end(),
                             [this](const Level& each) { return !record_.best(each.id); });
    return std::min(static_cast<int>(found - all.begin()), size() - 1);
}

Course::Summary Course::summary() const {
    const auto starsOf = [this](const QString& id) {
        const auto best = record_.best(id);
        return best ? best->stars() : 0;
    };
    Summary sum{.lessons = static_cast<int>(lessons_.size())};
    for (const Level& lesson : lessons_) {
        const int stars = starsOf(lesson.id);
        sum.solved += int{stars > 0};
        sum.stars += stars;
    }
    const QDate today = QDate::currentDate();
    for (QDate day = starsOf(idOfDay(today)) > 0 ? today : today.addDays(-1); starsOf(idOfDay(day)) > 0;
         day = day.addDays(-1))
        ++sum.daysInARow;
    for (int grade = 0; grade < CourseInfo::grades; ++grade)
        sum.endlessPlayed += record_.resultsIn(slotOfGrade(grade));
    return sum;
}

} // namespace triptych::ui
