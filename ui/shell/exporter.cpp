#include "ui/shell/exporter.h"

#include "core/common/text_decoding.h"
#include "ui/frame/document.h"
#include "ui/shell/file_dialogs.h"
#include "ui/shell/files.h"
#include "ui/shell/pictures/booklet_dialog.h"
#include "ui/shell/pictures/encoders.h"
#include "ui/shell/pictures/export_dialog.h"
#include "ui/shell/pictures/layouts.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include <algorithm>

namespace triptych::ui {

namespace {

QString stillRunning() {
    return tr("An export is still running. Wait for it, or cancel it in the status bar.");
}

} // namespace

Exporter::Exporter(Workspace& workspace)
    : workspace_(workspace), activity_(makeOneLineLabel()),
      progress_(makeProgressBar(tr("Export progress"))) {
    progress_->setFixedWidth(140);
    auto* cancelButton = new QPushButton(tr("Cancel"));
    cancelButton->setProperty("role", "slim");
    layOutRow(this, {activity_, progress_, cancelButton}, -1, {0, 0, 10, 0});
    connect(cancelButton, &QPushButton::clicked, this, &Exporter::cancel);
    connect(&runner_, &JobRunner::runningChanged, this, [this] {
        setVisible(isBusy());
        if (workspace_.problems().message() == stillRunning())
            workspace_.problems().hide();
    });
    connect(&runner_, &JobRunner::failed, this,
            [this](const QString& message) { workspace_.problems().announce(message); });
    hide();
}

void Exporter::exportText(const QString& title) {
    const auto chosen = available(title);
    if (!chosen || (chosen->prepare && !chosen->prepare(&workspace_)))
        return;
    const bool isSingle = chosen->files.size() == 1;
    const QString ending = chosen->nameEnding + '.' + QFileInfo(chosen->files.front().ending).suffix();
    const QString path = askFileToWrite(&workspace_, tr("Export %1").arg(title),
                                        workspace_.current().document().name(), ending, Endings::AnyLetters);
    if (path.isEmpty())
        return;
    const QString stem = QFileInfo(path).completeBaseName();
    std::vector<Output> outputs;
    for (const TextExport::File& file : chosen->files)
        outputs.push_back(
            outputOf(file, isSingle ? path : QFileInfo(path).dir().filePath(stem + file.ending), stem));
    if (mayReplace(outputs, path))
        write(std::move(outputs), chosen->warning);
}

Exporter::Output Exporter::outputOf(const TextExport::File& file, const QString& path, const QString& stem) {
    if (file.writePart)
        return {path, [write = file.writePart](Job&, int part) { return write(part); }, file.parts};
    return {path, [stem, write = file.write](Job& job, int) { return write(stem, job.budget()); }};
}

void Exporter::exportPicture(PictureKind kind) {
    if (!mayBegin())
        return;
    const QString name = workspace_.current().document().name();
    Artwork artwork;
    PictureFormat format{};
    if (ExportDialog dialog(&workspace_, workspace_.current().film(), stemOf(name), kind);
        dialog.exec() == QDialog::Accepted) {
        artwork = dialog.artwork();
        format = dialog.format();
    } else {
        return;
    }
    const QString path = askFileToWrite(&workspace_, tr("Export"), name, '.' + nameOf(format).toLower());
    if (path.isEmpty())
        return;
    write({outputOf(artwork, format, path)});
}

void Exporter::exportBooklet() {
    if (!mayBegin())
        return;
    const QString name = workspace_.current().document().name();
    BookletDialog dialog(&workspace_, workspace_.current().booklet(), stemOf(name));
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = askFileToWrite(&workspace_, tr("Export"), name, ".pdf");
    if (path.isEmpty())
        return;
    using Part = BookletLayout::Part;
    using Solutions = BookletDialog::Solutions;
    std::vector outputs{outputOf(
        dialog.pages().artworkOf(dialog.solutions() == Solutions::AtTheBack ? Part::Both : Part::Tasks),
        PictureFormat::Pdf, path)};
    if (const QFileInfo file(path); dialog.solutions() == Solutions::InTheirOwnFile)
        outputs.push_back(outputOf(dialog.pages().artworkOf(Part::Solutions), PictureFormat::Pdf,
                                   file.dir().filePath(file.completeBaseName() + "-solutions.pdf")));
    if (mayReplace(outputs, path))
        write(std::move(outputs));
}

Exporter::Output Exporter::outputOf(const Artwork& artwork, PictureFormat format, const QString& path) {
    return {path, [this, artwork, format](Job& job, int) {
                return encode(artwork, format, [&](double done) {
                    reportProgress(job, done);
                    return !job.budget().expired();
                });
            }};
}

void Exporter::copyText(const QString& title) {
    const auto chosen = available(title);
    if (!chosen)
        return;
    const auto make = [output = outputOf(chosen->files.front(), {}, "copy")](Job& job) {
        std::string text;
        for (int part = 0; part < output.parts && !job.budget().expired(); ++part) {
            text += output.make(job, part);
            if (text.size() > maxFileBytes)
                throw FileError(
                    tr("This text is larger than the limit of 64 MiB for a copy. Export it instead."));
        }
        return QVariant(QString::fromStdString(text));
    };
    copy(make, tr("Copied: %1.").arg(chosen->title), chosen->warning);
}

void Exporter::copyPicture() {
    if (!mayBegin())
        return;
    const Film film = workspace_.current().film();
    const Artwork artwork =
        artworkOf(film, PictureOptions::remembered(PictureKind::Still, film), Theme::current());
    copy([artwork](Job&) { return QVariant(imageOf(artwork)); }, tr("Copied the picture."));
}

bool Exporter::cancelForClosing() {
    if (!isBusy())
        return true;
    const std::scoped_lock holdBack(question_);
    const bool agrees = ask(&workspace_, tr("An export is still running. Cancel it and close?"),
                            tr("The file that it would replace stays as it was."),
                            QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
    if (agrees)
        cancel();
    return agrees;
}

void Exporter::copy(const std::function<QVariant(Job&)>& make, const QString& success,
                    const Warning& warning) {
    showActivity(tr("Copying…"));
    runner_.start(
        [make, warning](Job& job) {
            const QVariant content = make(job);
            return std::pair(job.budget().expired() ? QVariant() : content, warning ? warning() : QString());
        },
        [this, success](const std::pair<QVariant, QString>& made) {
            const QVariant& content = made.first;
            if (!content.isValid())
                return emit workspace_.succeeded(tr("Cancelled. Nothing was copied."));
            if (content.typeId() == QMetaType::QImage)
                QGuiApplication::clipboard()->setImage(content.value<QImage>());
            else
                QGuiApplication::clipboard()->setText(content.toString());
            tellSuccess(success, made.second);
        });
}

std::optional<TextExport> Exporter::available(const QString& title) {
    if (!mayBegin())
        return std::nullopt;
    Tab& tab = workspace_.current();
    const std::vector<TextExport> all = tab.textExports();
    const auto found = std::ranges::find_if(all, [&](const TextExport& candidate) {
        return title.isEmpty() ? candidate.obstacle.isEmpty() && candidate.files.size() == 1
                               : candidate.title == title;
    });
    const TextExport& chosen = found == all.end() ? all.front() : *found;
    if (found != all.end() && chosen.obstacle.isEmpty())
        return chosen;
    std::vector<NoticeBar::Remedy> remedies;
    if (!chosen.alternative.isEmpty())
        remedies.push_back(
            {tr("Export %1…").arg(chosen.alternative), [this, &tab, alternative = chosen.alternative] {
                 workspace_.setCurrent(tab);
                 exportText(alternative);
             }});
    workspace_.problems().announce(chosen.obstacle, remedies);
    return std::nullopt;
}

bool Exporter::mayBegin() {
    commitTyping();
    QString obstacle = isBusy() ? stillRunning() : QString();
    for (const QWidget* field : workspace_.current().findChildren<QWidget*>())
        if (field->isVisible() && holdsRefusedText(field))
            obstacle =
                tr("What you typed under “%1” was not taken. Mend it first.").arg(field->accessibleName());
    obstacle.isEmpty() ? workspace_.problems().hide() : workspace_.problems().announce(obstacle);
    return obstacle.isEmpty();
}

bool Exporter::mayReplace(const std::vector<Output>& outputs, const QString& alreadyConfirmed) {
    QStringList taken;
    for (const Output& output : outputs)
        if (output.path != alreadyConfirmed && QFileInfo::exists(output.path))
            taken.append(fileNameOf(output.path));
    return taken.isEmpty() ||
           ask(&workspace_, tr("Replace these files?"),
               taken.mid(0, 10).join('\n') + (taken.size() > 10 ? "\n…" : ""),
               QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Yes;
}

void Exporter::write(std::vector<Output> outputs, const Warning& warning) {
    const qsizetype total = std::ssize(outputs);
    const QString first = fileNameOf(outputs.front().path);
    const QString all = total == 1   ? first
                        : total == 2 ? tr("%1 and %2").arg(first, fileNameOf(outputs.back().path))
                                     : tr("%1 and %2 more files").arg(first, QString::number(total - 1));
    showActivity(tr("Exporting %1…").arg(all));
    runner_.start(
        [this, total, warning, outputs = std::move(outputs)](Job& job) {
            qsizetype written = 0;
            const auto makePart = [&](int part) -> std::optional<std::string> {
                const Output& output = outputs[written];
                std::string bytes = output.make(job, part);
                const std::scoped_lock hasBeenAnswered(question_);
                if (job.budget().expired())
                    return std::nullopt;
                reportProgress(job, (static_cast<double>(written) + (part + 1.0) / output.parts) /
                                        static_cast<double>(total));
                return bytes;
            };
            while (written < total &&
                   writeAtomically(outputs[written].path, outputs[written].parts, makePart))
                ++written;
            return std::pair(written, written == total && warning ? warning() : QString());
        },
        [this, total, all](const std::pair<qsizetype, QString>& done) {
            const qsizetype written = done.first;
            if (written == total)
                return tellSuccess(tr("Exported %1.").arg(all), done.second);
            emit workspace_.succeeded(written == 0
                                          ? tr("Cancelled. No file was changed.")
                                          : tr("Cancelled after %1 of %2 files. The others are unchanged.")
                                                .arg(written)
                                                .arg(total));
        });
}

void Exporter::tellSuccess(const QString& success, const QString& warning) {
    emit workspace_.succeeded(success);
    if (!warning.isEmpty())
        workspace_.notes().announce(success + ' ' + warning);
}

void Exporter::showActivity(const QString& activity) {
    activity_->setText(activity);
    progress_->setMaximum(0);
}

void Exporter::reportProgress(Job& job, double fraction) {
    job.report([this, fraction] {
        progress_->setMaximum(100);
        progress_->setValue(qRound(100 * fraction));
    });
}

} // namespace triptych::ui
