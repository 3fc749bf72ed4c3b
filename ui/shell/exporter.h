#pragma once

#include "ui/frame/job_runner.h"
#include "ui/shell/pictures/artwork.h"
#include "ui/shell/pictures/options.h"
#include "ui/shell/workspace.h"

class QProgressBar;

namespace triptych::ui {

/// Makes the current tab's exports and copies on a worker, one at a time. As a widget it shows the one in
/// progress, with Cancel.
class Exporter : public QWidget {
    Q_OBJECT

public:
    explicit Exporter(Workspace& workspace);

    void exportText(const QString& title);
    /// Opens the Export dialog on this kind.
    void exportPicture(PictureKind kind);
    void exportBooklet();
    /// With no title, the tab's first export that can be copied.
    void copyText(const QString& title = {});
    void copyPicture();

    bool isBusy() const { return runner_.isRunning(); }
    void cancel() { runner_.stop(); }
    /// Asks first if an export is running. False if the user wants it to go on.
    bool cancelForClosing();

private:
    struct Output {
        QString path;
        std::function<std::string(Job&, int part)> make;
        int parts = 1;
    };

    using Warning = std::function<QString()>;

    Output outputOf(const Artwork& artwork, PictureFormat format, const QString& path);
    static Output outputOf(const TextExport::File& file, const QString& path, const QString& stem);
    /// Nothing if it has an obstacle, which is then shown.
    std::optional<TextExport> available(const QString& title);
    bool mayBegin();
    bool mayReplace(const std::vector<Output>& outputs, const QString& alreadyConfirmed);
    void copy(const std::function<QVariant(Job&)>& make, const QString& success, const Warning& warning = {});
    void write(std::vector<Output> outputs, const Warning& warning = {});
    void tellSuccess(const QString& success, const QString& warning);
    void showActivity(const QString& activity);
    void reportProgress(Job& job, double fraction);

    Workspace& workspace_;
    QLabel* activity_;
    QProgressBar* progress_;
    /// Held while the user is asked whether to cancel, so that no file is replaced in the meantime.
    std::mutex question_;
    JobRunner runner_;
};

} // namespace triptych::ui
