#pragma once

#include "ui/frame/job_runner.h"
#include "ui/ghosts/house_document.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;

namespace triptych::ui {

class SeedEditor;
class SizeEditor;

/// Makes contest-legal houses on a worker, and adds each after the current one. Its actions() belong in the
/// menu.
class GeneratorForm : public QWidget {
    Q_OBJECT

public:
    explicit GeneratorForm(HouseDocument& document);

private:
    void buildLayout(QAction* generateAction);
    void changeRecipe(const std::function<void(ghosts::Recipe&)>& change);
    void generate(std::uint64_t seed);
    void add(std::optional<ghosts::House> house, std::uint64_t seed);
    void followDocument();

    HouseDocument& document_;
    SizeEditor* size_;
    QSpinBox* ghosts_;
    QComboBox* difficulty_;
    SeedEditor* seed_ = nullptr;
    QLabel* error_;
    QLabel* added_;
    JobRunner runner_;
};

} // namespace triptych::ui
