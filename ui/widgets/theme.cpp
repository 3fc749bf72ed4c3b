#include "ui/widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>

#include <utility>

namespace triptych::ui {
namespace {

QColor faintText(const Theme& theme) {
    return mix(theme.mutedText, theme.surface, 0.4);
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.surface, theme.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, faintText(theme));
    }
    palette.setColor(QPalette::Base, theme.canvas);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::PlaceholderText, faintText(theme));
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::LinkVisited, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QFile file(":/style/style.qss");
    QString sheet = file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    // A name stands before any that it begins with.
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"$accentHover", mix(theme.accent, theme.text, 0.18)},
        {"$accentWash", mix(theme.surface, theme.accent, theme.isDark ? 0.22 : 0.12)},
        {"$accent", theme.accent},
        {"$border", theme.border},
        {"$canvas", theme.canvas},
        {"$danger", theme.danger},
        {"$faintText", faintText(theme)},
        {"$hover", mix(theme.surface, theme.text, 0.1)},
        {"$mutedText", theme.mutedText},
        {"$onAccent", theme.onAccent},
        {"$strongBorder", mix(theme.border, theme.text, 0.12)},
        {"$success", theme.success},
        {"$surface", theme.surface},
        {"$text", theme.text},
        {"$warningWash", mix(theme.surface, theme.warning, 0.12)},
        {"$warning", theme.warning},
        {"$window", theme.window},
    };
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    return sheet.replace("$mode", theme.isDark ? "dark" : "light");
}

} // namespace

Theme Theme::light() {
    return {.isDark = false,
            .window = 0xF1F0F6,
            .surface = 0xFFFFFF,
            .canvas = 0xFAF9FD,
            .border = 0xDDDBE8,
            .text = 0x221F33,
            .mutedText = 0x635F78,
            .accent = 0x6044D6,
            .onAccent = 0xFFFFFF,
            .success = 0x157547,
            .warning = 0x985800,
            .danger = 0xC22B3C};
}

Theme Theme::dark() {
    return {.isDark = true,
            .window = 0x15141C,
            .surface = 0x22202D,
            .canvas = 0x1A1923,
            .border = 0x373447,
            .text = 0xECEBF5,
            .mutedText = 0xA5A1BB,
            .accent = 0xA591FF,
            .onAccent = 0x191233,
            .success = 0x5CD397,
            .warning = 0xF0B452,
            .danger = 0xFF7B86};
}

Theme Theme::current() {
    return QGuiApplication::palette().window().color().lightness() < 128 ? dark() : light();
}

void Theme::apply() const {
    if (const QString sheet = styleSheetOf(*this); sheet != qApp->styleSheet()) {
        QApplication::setPalette(paletteOf(*this));
        qApp->setStyleSheet(sheet);
    }
}

QColor mix(const QColor& from, const QColor& to, double amount) {
    const auto blend = [amount](int a, int b) { return qRound(a + (b - a) * amount); };
    return {blend(from.red(), to.red()), blend(from.green(), to.green()), blend(from.blue(), to.blue())};
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QFont pixelFont(double height, bool isBold) {
    QFont font;
    font.setBold(isBold);
    font.setPixelSize(std::max(1, qRound(height)));
    return font;
}

} // namespace triptych::ui
