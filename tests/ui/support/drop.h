#pragma once

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QUrl>
#include <QWidget>
#include <QWindow>

#include <string>
#include <vector>

namespace triptych::ui {

inline void dropFiles(const QWidget& window, const std::vector<std::string>& paths) {
    QList<QUrl> urls;
    for (const std::string& path : paths)
        urls.append(QUrl::fromLocalFile(QString::fromStdString(path)));
    QMimeData content;
    content.setUrls(urls);
    // Newer versions of Qt want a QPointF, which older ones do not take.
    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    QDragEnterEvent enter(QPoint(600, 300), Qt::CopyAction, &content, Qt::LeftButton, {});
    QT_WARNING_POP
    QDropEvent release(enter.position(), Qt::CopyAction, &content, Qt::LeftButton, {});
    QApplication::sendEvent(window.windowHandle(), &enter);
    QApplication::sendEvent(window.windowHandle(), &release);
}

} // namespace triptych::ui
