#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace triptych::ui {

/// The pages of `docs/`, which are built into the program.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

    /// A file name such as `growing-tree.md`, with or without an `#anchor`.
    void showPage(const QString& page);

private:
    void follow(const QUrl& link);

    QListWidget* contents_;
    QTextBrowser* text_;
};

} // namespace triptych::ui
