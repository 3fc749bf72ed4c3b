#pragma once

#include <QString>

#include <functional>
#include <optional>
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
/// The same for a file that is too large to hold. If `makePart` returns nothing, gives up and returns false.
bool writeAtomically(const QString& path, int parts,
                     const std::function<std::optional<std::string>(int)>& makePart);

/// Tells whether a file still holds what was read from it or written to it. A file's time could not: it may
/// be too coarse, and changes when the content does not.
QString fingerprintOf(std::string_view bytes);

QString fileNameOf(const QString& path);

} // namespace triptych::ui
