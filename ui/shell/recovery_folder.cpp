#include "ui/shell/recovery_folder.h"

#include "ui/shell/files.h"
#include "ui/widgets/words.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace triptych::ui {
namespace {

QDir recoveryRoot() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

QStringList linesOfOrigin(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.read(1 << 14)).split('\n') : QStringList();
}

} // namespace

QString RecoveryFolder::newPath() {
    return recoveryRoot().filePath(QUuid::createUuid().toString(QUuid::Id128));
}

std::vector<std::shared_ptr<RecoveryFolder>> RecoveryFolder::claimAbandoned() {
    std::vector<std::shared_ptr<RecoveryFolder>> claimed;
    for (const QFileInfo& found :
         recoveryRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        auto folder = std::make_shared<RecoveryFolder>(found.filePath());
        if (!folder->lock_.tryLock(0))
            continue;
        if (folder->entries().empty())
            folder->removeAll();
        else
            claimed.push_back(std::move(folder));
    }
    return claimed;
}

RecoveryFolder::RecoveryFolder(const QString& path) : path_(path), lock_(path + ".lock") {
    // A living owner also holds the system's lock on the file, which no age overrides. So any age may count
    // as stale, and a damaged lock file or a reused process number cannot hide the work for ever.
    lock_.setStaleLockTime(1);
}

std::vector<RecoveryFolder::Entry> RecoveryFolder::entries() const {
    std::vector<Entry> entries;
    for (const QFileInfo& file : QDir(path_).entryInfoList({"*.triptych"}, QDir::Files)) {
        const QStringList origin = linesOfOrigin(path_ + '/' + file.baseName() + ".origin");
        const bool isWhole = origin.size() == 3;
        entries.push_back({file.baseName(), file.filePath(), isWhole ? origin[0] : tr("Recovered"),
                           isWhole ? origin[1] : QString(), isWhole ? origin[2] : QString()});
    }
    return entries;
}

void RecoveryFolder::store(const Entry& entry, const std::string& document) {
    if (!lock_.isLocked() && recoveryRoot().mkpath("."))
        lock_.tryLock(0);
    QDir().mkpath(path_);
    // The old copy goes on pointing nowhere, rather than at another document's file, if we die in between.
    const QString origin = path_ + '/' + entry.kind + ".origin";
    const QStringList lines{entry.name, entry.path, entry.fingerprint};
    const bool hasMoved = linesOfOrigin(origin) != lines;
    if (hasMoved)
        QFile::remove(origin);
    writeAtomically(path_ + '/' + entry.kind + ".triptych", document);
    if (hasMoved)
        writeAtomically(origin, lines.join('\n').toStdString());
}

void RecoveryFolder::remove(const QString& kind) {
    QFile::remove(path_ + '/' + kind + ".triptych");
}

void RecoveryFolder::removeAll() {
    QDir(path_).removeRecursively();
    lock_.unlock();
}

QString RecoveryFolder::setAside(const Entry& entry) {
    QString kept = path_ + '-' + entry.kind + ".damaged";
    QFile::rename(entry.file, kept);
    return kept;
}

} // namespace triptych::ui
