#pragma once

#include <QLockFile>
#include <QString>

#include <memory>
#include <string>
#include <vector>

namespace triptych::ui {

/// A window's folder of unsaved work. It is locked for as long as a window uses it or offers it back, so a
/// folder that can be locked was left by a window that died.
class RecoveryFolder {
public:
    struct Entry {
        QString kind;
        QString file;
        /// The document's own name and path, and the fingerprint of the file that it came from.
        QString name;
        QString path;
        QString fingerprint;
    };

    /// The folder comes into being with its first entry.
    static QString newPath();
    /// Those with work in them, newest first.
    static std::vector<std::shared_ptr<RecoveryFolder>> claimAbandoned();

    explicit RecoveryFolder(const QString& path);

    std::vector<Entry> entries() const;
    /// Throws FileError.
    void store(const Entry& entry, const std::string& document);
    void remove(const QString& kind);
    void removeAll();
    /// Moves a file that cannot be read out of the way, and returns where it now is.
    QString setAside(const Entry& entry);

private:
    QString path_;
    QLockFile lock_;
};

} // namespace triptych::ui
