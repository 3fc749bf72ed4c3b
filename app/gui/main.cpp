#include "app/gui/all_tabs.h"
#include "ui/shell/appearance.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

namespace {

/// These must work without a display.
bool asksForTextOnly(int argc, char** argv) {
    return argc == 2 && QStringList{"-h", "--help", "-v", "--version"}.contains(argv[1]);
}

} // namespace

int main(int argc, char** argv) {
    using namespace triptych::ui;
    const auto application = asksForTextOnly(argc, argv) ? std::make_unique<QCoreApplication>(argc, argv)
                                                         : std::make_unique<QApplication>(argc, argv);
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
    window->opener().openFiles(parser.positionalArguments());
    return QApplication::exec();
}
