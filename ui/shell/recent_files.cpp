#include "ui/shell/recent_files.h"

#include <QFileInfo>
#include <QSettings>

namespace triptych::ui {
namespace {

constexpr auto recentKey = "files/recent";
constexpr int maxRecentFiles = 10;

} // namespace

QStringList recentFiles() {
    return QSettings().value(recentKey).toStringList().mid(0, maxRecentFiles);
}

void addRecentFile(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList paths = recentFiles();
    paths.removeAll(absolute);
    paths.prepend(absolute);
    QSettings().setValue(recentKey, paths);
}

void clearRecentFiles() {
    QSettings().remove(recentKey);
}

} // namespace triptych::ui
