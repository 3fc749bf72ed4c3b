#pragma once

#include "core/common/input_error.h"

#include <QString>

#include <optional>

class QWidget;

namespace triptych::ui {

/// Lets the user correct a text that was refused, with the cursor at the fault. Nothing on Cancel.
std::optional<QString> mendText(QWidget* parent, const QString& text, const InputError& error);

} // namespace triptych::ui
