#pragma once

#include <QColor>
#include <QFont>

namespace triptych::ui {

/// The colours of the window and of all that is painted in it.
struct Theme {
    bool isDark = false;
    QColor window;
    QColor surface;
    QColor canvas;
    QColor border;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor onAccent;
    QColor success;
    QColor warning;
    QColor danger;

    static Theme light();
    static Theme dark();
    /// The one last applied. For the GUI thread; workers take a copy.
    static Theme current();

    /// Sets the application's palette and style sheet.
    void apply() const;
};

/// `from` at 0, `to` at 1.
QColor mix(const QColor& from, const QColor& to, double amount);
QColor withAlpha(QColor colour, double alpha);

/// The interface's font, so many of the painter's units high.
QFont pixelFont(double height, bool isBold = false);

} // namespace triptych::ui
