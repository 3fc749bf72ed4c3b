#pragma once

#include "ui/shell/pictures/booklet_layout.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace triptych::ui {

class PicturePreview;

/// Words a booklet and lays it out, beside a live preview.
class BookletDialog : public QDialog {
    Q_OBJECT

public:
    enum class Solutions { AtTheBack, InTheirOwnFile, LeftOut };

    BookletDialog(QWidget* parent, Booklet booklet, const QString& title);

    const BookletLayout& pages() const { return pages_; }
    Solutions solutions() const;

private:
    void follow();

    BookletLayout pages_;
    PicturePreview* preview_;
    QLineEdit* title_;
    QPlainTextEdit* question_;
    QComboBox* density_;
    QComboBox* solutions_;
    QLabel* outcome_;
    QPushButton* export_ = nullptr;
};

} // namespace triptych::ui
