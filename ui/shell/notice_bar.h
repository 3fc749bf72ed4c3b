#pragma once

#include "ui/widgets/result_banner.h"

#include <QFrame>

#include <functional>
#include <vector>

class QHBoxLayout;

namespace triptych::ui {

/// A message across the top of the window, with what can be done about it. It blocks nothing.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    struct Remedy {
        QString title;
        std::function<void()> act;
    };

    explicit NoticeBar(Tone tone);

    /// Takes the place of the notice before. Choosing a remedy dismisses it.
    void announce(const QString& message, const std::vector<Remedy>& remedies = {});
    /// Empty while there is none.
    QString message() const;

private:
    QLabel* text_;
    QHBoxLayout* remedies_;
};

} // namespace triptych::ui
