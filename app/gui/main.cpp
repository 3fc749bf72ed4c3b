#include "app/gui/all_tabs.h"
#include "ui/shell/appearance.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>
#include <cstdlib>

namespace {

/// These must work without a display.
bool asksForTextOnly(int argc, char** argv) {
    return argc == 2 && QStringList{"-h", "--help", "-v", "--version"}.contains(argv[1]);
}

/// Only Qt knows whether it can reach a display, and if it cannot it aborts with a page about plugins. So its
/// messages are held back until it has one.
std::unique_ptr<QCoreApplication> connectToDisplay(int& argc, char** argv) {
    static QStringList heldBack;
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
            heldBack.append(message.simplified());
            if (type != QtFatalMsg)
                return;
            std::fprintf(stderr,
                         "triptych: there is no display to open a window on (%s); triptych-cli needs none\n",
                         qPrintable(heldBack.front()));
            std::_Exit(EXIT_FAILURE);
        });
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    for (const QString& message : std::as_const(heldBack))
        qWarning().noquote() << message;
    return application;
}

} // namespace

int main(int argc, char** argv) {
    using namespace triptych::ui;
    const auto application = asksForTextOnly(argc, argv) ? std::make_unique<QCoreApplication>(argc, argv)
                                                         : connectToDisplay(argc, argv);
    QApplication::setOrganizationName("triptych");
    QApplication::setApplicationName("triptych");
    QApplication::setApplicationDisplayName("Triptych");
    QApplication::setApplicationVersion(TRIPTYCH_VERSION);
    QApplication::setDesktopFileName("triptych");

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "A workbench for three grid puzzles."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", QApplication::translate("main", "Files to open, each in its tab."),
                                 "[FILE...]");
    parser.process(*application);

    initAppearance();
    auto* window = new MainWindow(makeAllTabs);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    window->offerRecovery();
    if (const QStringList files = parser.positionalArguments(); files.isEmpty())
        window->reopenLastDocuments();
    else
        window->opener().openFiles(files);
    return QApplication::exec();
}
