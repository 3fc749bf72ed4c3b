#pragma once

#include "core/common/input_error.h"

#include <QString>

// Words for the user.
namespace triptych::ui {

/// As QObject::tr(), for all that is not a QObject.
QString tr(const char* text);

/// `Line 3, column 7: what is wrong.`
QString describe(const InputError& error);

/// A core message as a sentence: capital first, full stop last.
QString sentence(const std::string& message);

} // namespace triptych::ui
