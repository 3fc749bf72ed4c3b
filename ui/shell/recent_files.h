#pragma once

#include <QStringList>

namespace triptych::ui {

/// Newest first; shared by all windows.
QStringList recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

} // namespace triptych::ui
