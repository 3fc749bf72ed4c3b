#include "ui/shell/files.h"

#include "core/common/text_decoding.h"
#include "ui/widgets/words.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSaveFile>

namespace triptych::ui {
namespace {

/// A write that is cut short gives no reason. Only the next one does.
bool writeAll(QFileDevice& file, std::string_view bytes) {
    for (qint64 written = 0; !bytes.empty(); bytes.remove_prefix(written))
        if (written = file.write(bytes.data(), static_cast<qint64>(bytes.size())); written <= 0)
            return false;
    return true;
}

} // namespace

std::string readFile(const QString& path) {
    QFile file(path);
    std::string bytes;
    if (file.open(QFile::ReadOnly))
        for (QByteArray block; bytes.size() <= maxFileBytes && !(block = file.read(1 << 20)).isEmpty();)
            bytes.append(block.constData(), block.size());
    if (file.error() != QFile::NoError)
        throw FileError(tr("%1 could not be read: %2.").arg(fileNameOf(path), file.errorString()));
    return bytes;
}

void writeAtomically(const QString& path, const std::string& bytes) {
    writeAtomically(path, 1, [&](int) { return bytes; });
}

bool writeAtomically(const QString& path, int parts,
                     const std::function<std::optional<std::string>(int)>& makePart) {
    QSaveFile file(path);
    bool isWhole = file.open(QFile::WriteOnly | QFile::Unbuffered);
    for (int part = 0; part < parts && isWhole; ++part) {
        const std::optional<std::string> bytes = makePart(part);
        if (!bytes)
            return false;
        isWhole = writeAll(file, *bytes);
    }
    // commit() alone can report success after a failed write, and leave a stump in the old file's place.
    if (isWhole && file.flush() && file.commit())
        return true;
    const QString message = QFileInfo::exists(path)
                                ? tr("%1 could not be written: %2. The old file is unchanged.")
                                : tr("%1 could not be written: %2.");
    throw FileError(message.arg(fileNameOf(path), file.errorString()));
}

QString fingerprintOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha1).toHex();
}

QString fileNameOf(const QString& path) {
    return QFileInfo(path).fileName();
}

} // namespace triptych::ui
