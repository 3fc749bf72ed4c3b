#pragma once

#include "core/common/limit.h"
#include "core/common/status.h"
#include "ui/widgets/icons.h"

#include <QTimer>
#include <QWidget>

#include <optional>

class QBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;

namespace triptych::ui {

/// Each tone has a colour and an icon of its own.
enum class Tone { Neutral, Working, Proved, Warning, Impossible };

QString iconNameOf(Tone tone);
QIcon iconOf(Tone tone);
Tone toneOf(Status status);

/// What ended a computation, in two or three words for a badge.
QString nameOf(Limit limit);
/// What would help against it in the window, in a sentence.
QString remedyFor(Limit limit);

/// A tab's answer in words.
struct Verdict {
    Tone tone = Tone::Neutral;
    /// How sure it is, in two or three words.
    QString badge;
    QString headline;
    /// Why, in a sentence or two.
    QString detail;
};

/// The top of the side panel: the answer, the progress, and the button that starts the work and turns into
/// Stop.
class ResultBanner : public QWidget {
    Q_OBJECT

public:
    ResultBanner(QAction* run, QAction* stop);

    const Verdict& verdict() const { return verdict_; }
    void setVerdict(const Verdict& verdict);
    /// From 0 to 1, or nothing if unknown. Shown while the tone is Working.
    void setProgress(std::optional<double> fraction);

    /// Adds a button after that one.
    void addButton(QAction* action);
    /// Adds to the row under the buttons.
    void addOption(QWidget* control);
    /// Adds a row of its own under those.
    void addRow(QWidget* row);

private:
    QAction* mainAction() const;
    void followActions();

    QAction* run_;
    QAction* stop_;
    QPushButton* mainButton_;
    /// Runs from the moment that there is something to stop.
    QTimer patience_;
    bool canStop_ = false;
    Verdict verdict_;
    IconLabel* badgeIcon_;
    QLabel* badge_;
    QLabel* headline_;
    QLabel* detail_;
    QProgressBar* progress_;
    QBoxLayout* buttons_;
    QBoxLayout* options_;
};

} // namespace triptych::ui
