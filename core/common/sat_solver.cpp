#include "core/common/sat_solver.h"

#include <cadical.hpp>

#include <atomic>
#include <future>
#include <mutex>
#include <utility>
#include <vector>

namespace triptych {
namespace {

/// Keeps a task that nobody waits for. The futures' destructors join those that still run at exit.
void leaveBehind(std::future<int> task) {
    static std::mutex mutex;
    static std::vector<std::future<int>> tasks;
    const std::scoped_lock lock(mutex);
    std::erase_if(tasks, [](const std::future<int>& earlier) {
        return earlier.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    tasks.push_back(std::move(task));
}

/// CaDiCaL's constructor writes to static tables.
std::unique_ptr<CaDiCaL::Solver> newCadical() {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    return std::make_unique<CaDiCaL::Solver>();
}

} // namespace

struct SatSolver::Engine final : CaDiCaL::Terminator, CaDiCaL::Learner {
    bool terminate() override { return abandoned; }
    bool learning(int /*size*/) override {
        ++learned;
        return false;
    }
    void learn(int /*literal*/) override {}

    std::atomic<bool> abandoned = false;
    std::atomic<std::int64_t> learned = 0;
    std::unique_ptr<CaDiCaL::Solver> cadical = newCadical();
};

SatSolver::SatSolver() : engine_(std::make_shared<Engine>()) {
    CaDiCaL::Solver& cadical = *engine_->cadical;
    cadical.set("quiet", 1);
    // Nearly all variables of a plan or a tiling are false.
    cadical.set("phase", 0);
    // Formulas live for seconds and most are satisfiable, so plain search with few restarts serves best.
    cadical.set("stabilizeonly", 1);
    for (const char* option : {"chrono", "inprocessing", "lucky", "walk"})
        cadical.set(option, 0);
    // CaDiCaL 3 would add variables of its own, whose numbers clash with ours. Earlier versions ignore this.
    cadical.set("factor", 0);
    cadical.connect_terminator(engine_.get());
    cadical.connect_learner(engine_.get());
}

SatSolver::~SatSolver() {
    constexpr int slowToFree = 20'000;
    if (variables_ < slowToFree)
        return;
    try {
        leaveBehind(std::async(std::launch::async, [engine = std::move(engine_)]() mutable {
            engine.reset();
            return 0;
        }));
    } catch (const std::exception&) {
        // With no thread to be had, it is freed here.
        engine_.reset();
    }
}

void SatSolver::add(std::span<const int> clause) {
    for (const int literal : clause)
        engine_->cadical->add(literal);
    engine_->cadical->add(0);
    ++clauses_;
}

Decision SatSolver::solve(std::span<const int> assumptions, Limits limits, const Budget& budget) {
    for (const int literal : assumptions)
        engine_->cadical->assume(literal);
    engine_->cadical->limit("conflicts", limits.conflicts);
    engine_->cadical->limit("decisions", limits.decisions);
    std::future<int> result = std::async(std::launch::async, [engine = engine_]() mutable {
        return std::exchange(engine, nullptr)->cadical->solve();
    });
    while (result.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready) {
        if (budget.expired()) {
            engine_->abandoned = true;
            leaveBehind(std::move(result));
            return Decision::Undecided;
        }
    }
    const int code = result.get();
    return code == 10 ? Decision::Found : code == 20 ? Decision::Refuted : Decision::Undecided;
}

std::int64_t SatSolver::learnedCount() const {
    return engine_->learned;
}

bool SatSolver::isToBlame(int assumption) const {
    return engine_->cadical->failed(assumption);
}

bool SatSolver::isTrue(int variable) const {
    return engine_->cadical->val(variable) > 0;
}

} // namespace triptych
