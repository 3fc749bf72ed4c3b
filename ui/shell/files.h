#pragma once

#include <QString>

#include <stdexcept>
#include <string>

namespace triptych::ui {

/// Its message is a sentence for the user.
class FileError : public std::runtime_error {
public:
    explicit FileError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// Stops just past the limit on a file's size, which is enough for a reader to refuse it. Throws FileError.
std::string readFile(const QString& path);

/// Replaces the file whole or leaves it as it was. Every save and export goes through here. Throws FileError.
void writeAtomically(const QString& path, const std::string& bytes);

QString fileNameOf(const QString& path);

} // namespace triptych::ui
