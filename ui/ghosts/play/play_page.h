#pragma once

#include "ui/ghosts/play/standing.h"

#include <QWidget>

namespace triptych::ui {

class BarList;

/// The player's steps beside par, and how to play.
class PlayPage : public QWidget {
    Q_OBJECT

public:
    PlayPage();

    void present(const Standing& standing, bool isLive);

private:
    BarList* race_;
};

} // namespace triptych::ui
