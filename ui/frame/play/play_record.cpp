#include "ui/frame/play/play_record.h"

#include "ui/widgets/words.h"

#include <QSettings>

#include <tuple>

namespace triptych::ui {
namespace {

/// A result and a game both begin with the help.
constexpr int fieldsOfHelp = 2;

QStringList fieldsOf(const Help& help) {
    return {QString::number(help.hints), help.usedFinish ? "finish" : "own"};
}

Help helpIn(const QStringList& fields) {
    return {qBound(0, fields[0].toInt(), 1'000'000), fields[1] == "finish"};
}

bool isWritten(QSettings& settings) {
    settings.sync();
    return settings.status() != QSettings::AccessError;
}

} // namespace

QString Help::appendedTo(const QString& words) const {
    return usedFinish   ? tr("%1, with Finish").arg(words)
           : hints == 1 ? tr("%1, with 1 hint").arg(words)
           : hints > 1  ? tr("%1, with %L2 hints").arg(words).arg(hints)
                        : words;
}

bool LevelResult::isBetterThan(const LevelResult& other) const {
    return std::tuple(-stars(), overPar, help.hints) <
           std::tuple(-other.stars(), other.overPar, other.help.hints);
}

std::optional<LevelResult> PlayRecord::best(const QString& id) const {
    const QStringList fields = QSettings().value(group_ + "best/" + id).toStringList();
    if (fields.size() != fieldsOfHelp + 2)
        return std::nullopt;
    return LevelResult{fields.back(), fields[fieldsOfHelp].toInt(), helpIn(fields)};
}

int PlayRecord::resultsIn(const QString& folder) const {
    QSettings settings;
    settings.beginGroup(group_ + "best/" + folder);
    return static_cast<int>(settings.childKeys().size());
}

std::optional<UnfinishedGame> PlayRecord::game(const QString& slot, const QString& fingerprint) const {
    const QStringList fields = QSettings().value(group_ + "games/" + slot).toStringList();
    if (fields.value(fieldsOfHelp) != fingerprint)
        return std::nullopt;
    return UnfinishedGame{fingerprint, helpIn(fields), fields.mid(fieldsOfHelp + 1)};
}

QString PlayRecord::lastSlot() const {
    return QSettings().value(group_ + "last").toString();
}

bool PlayRecord::addResult(const QString& id, const LevelResult& result) {
    if (const auto before = best(id); before && !result.isBetterThan(*before))
        return true;
    QSettings settings;
    settings.setValue(group_ + "best/" + id, fieldsOf(result.help)
                                                 << QString::number(result.overPar) << result.words);
    return isWritten(settings);
}

bool PlayRecord::keepGame(const QString& slot, const UnfinishedGame& played) {
    QSettings settings;
    settings.setValue(group_ + "games/" + slot, fieldsOf(played.help) << played.fingerprint << played.moves);
    settings.setValue(group_ + "last", slot.section('/', 0, 0));
    return isWritten(settings);
}

void PlayRecord::dropGame(const QString& slot, const QString& fingerprint) {
    if (game(slot, fingerprint))
        QSettings().remove(group_ + "games/" + slot);
}

bool PlayRecord::reset() {
    QSettings settings;
    settings.remove(group_);
    return isWritten(settings);
}

} // namespace triptych::ui
