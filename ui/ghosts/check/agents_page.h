#pragma once

#include "ui/ghosts/check/agent_table.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QSortFilterProxyModel;
class QTreeView;

namespace triptych::ui {

/// The agents of an opened plan: at first those that differ most from the other plan, or else those that are
/// delayed most.
class AgentsPage : public QWidget {
    Q_OBJECT

public:
    explicit AgentsPage(QAction* follow);

    void present(AgentTable::Facts facts, std::optional<int> selected);
    const AgentTable& table() const { return *table_; }
    /// Puts the focus where an agent's number is typed.
    void askForAgent();

signals:
    void agentChosen(int ghost);
    /// By its number.
    void agentSought(int ghost);

private:
    void buildTable();
    void seekTypedAgent();

    QLineEdit* sought_;
    QLabel* error_;
    AgentTable* table_;
    QSortFilterProxyModel* sorted_;
    QTreeView* view_;
    std::optional<bool> hadOther_;
    bool isPresenting_ = false;
};

} // namespace triptych::ui
