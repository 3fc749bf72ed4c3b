#pragma once

#include "ui/tree/tree_document.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace triptych::ui {

/// The list of seasons to compare and export.
class SnapshotsPage : public QWidget {
    Q_OBJECT

public:
    SnapshotsPage(TreeDocument& document, QAction* bookmark, QAction* sideBySide);

signals:
    void exportRequested(const QString& title);

private:
    void readList();
    void followDocument();

    TreeDocument& document_;
    QLineEdit* list_;
    QLabel* error_;
    QCheckBox* commonScale_;
};

} // namespace triptych::ui
