#pragma once

#include "ui/frame/derived.h"
#include "ui/frame/play/play_record.h"
#include "ui/widgets/scene.h"

#include <QDate>

#include <array>
#include <cstdint>
#include <string>

namespace triptych::ui {

/// Paints a puzzle, unsolved, into an area.
using Thumbnail = std::function<void(QPainter&, const QRectF& area, const Theme&)>;
/// Of layers over a grid of this size.
Thumbnail thumbnailOfGrid(Size size, Layers layers);

/// All that a course knows of its kind of puzzle. To it, a puzzle is a text.
struct CourseInfo {
    static constexpr int grades = 3;

    /// What a puzzle is called, such as "House".
    QString noun;
    /// Each lesson is a line `== id | name | idea` and its text.
    QString lessonsFile;
    /// What the generated levels of each grade are like.
    std::array<QString, grades> ideasOfGrades;
    /// Runs on a worker. A grade and a seed must give the same level on every machine.
    std::function<std::string(int grade, std::uint64_t seed, const Budget&)> generate;
    std::function<Thumbnail(const std::string&)> thumbnailOf;
};

struct Level {
    enum class Kind { Own, Lesson, Daily, Endless };

    Kind kind = Kind::Own;
    /// Where its best result and its unfinished game are kept. Generated levels share their slots.
    QString id;
    QString slot;
    /// Such as `Level 3 of 24`.
    QString place;
    QString name;
    /// Its name, with any number.
    QString title;
    QString idea;
    /// Empty for the user's own puzzle, and while it is being generated.
    std::string text;

    bool isReady() const { return kind == Kind::Own || !text.empty(); }
};

QString fingerprintOfPuzzle(const std::string& text);

/// The levels in order: the user's own puzzle, the lessons, today's, and the next endless one of each grade.
class Course {
public:
    struct Summary {
        int lessons = 0;
        int solved = 0;
        int stars = 0;
        /// Up to today, or to yesterday while today's is open.
        int daysInARow = 0;
        int endlessPlayed = 0;
    };

    Course(CourseInfo info, const PlayRecord& record);

    const CourseInfo& info() const { return info_; }
    DerivedBase& generated() { return generated_; }
    int size() const { return dailyIndex() + 1 + CourseInfo::grades; }
    int dailyIndex() const { return 1 + static_cast<int>(lessons_.size()); }

    /// Also sets about generating those that are missing.
    std::vector<Level> levels();
    /// The game that was left unfinished, or else the first level without a result.
    int suggestedIndex();
    bool isUnderWay(const Level& level) const;
    Summary summary() const;

private:
    CourseInfo info_;
    const PlayRecord& record_;
    std::vector<Level> lessons_;
    /// By grade and seed.
    Derived<std::pair<int, std::uint64_t>, std::string> generated_;
};

} // namespace triptych::ui
