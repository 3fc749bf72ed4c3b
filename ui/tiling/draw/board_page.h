#pragma once

#include "ui/tiling/tiling_document.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace triptych::ui {

class SizeEditor;

/// The current board's size, and its holes as a list that follows the canvas and is followed by it.
class BoardPage : public QWidget {
    Q_OBJECT

public:
    explicit BoardPage(TilingDocument& document);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void resizeBoard(Size size);
    void readHoles();
    void followDocument();

    TilingDocument& document_;
    SizeEditor* size_;
    QLabel* summary_;
    QPlainTextEdit* holes_;
    QLabel* error_;
    /// The board that the list stands for, so that it is not rewritten under the user's hands.
    std::optional<tiling::Board> listed_;
    QTimer typingPause_;
};

} // namespace triptych::ui
