#pragma once

#include <QWidget>

#include <cstdint>

class QLabel;
class QLineEdit;

namespace triptych::ui {

/// A field for a 64-bit seed, which says in place what is wrong with anything else.
class SeedEditor : public QWidget {
    Q_OBJECT

public:
    /// `beside`, if any, gets a button next to the field.
    explicit SeedEditor(QAction* beside = nullptr);

    /// Sends no signal.
    void setSeed(std::uint64_t seed);

    /// A fresh one, short enough to remember.
    static std::uint64_t roll();

signals:
    void seedTyped(quint64 seed);

private:
    void readField();

    QLineEdit* field_;
    QLabel* error_;
};

} // namespace triptych::ui
