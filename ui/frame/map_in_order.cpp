#include "ui/frame/map_in_order.h"

#include "core/common/parallel.h"

#include <QScopeGuard>
#include <QThreadPool>
#include <QtConcurrentMap>

#include <algorithm>
#include <exception>
#include <numeric>

namespace triptych::ui {

void mapErasedInOrder(int count, const std::function<TakeItem(int)>& make) {
    // An item may take as much memory as a grown tree, and one thread takes all results anyway.
    constexpr unsigned mostAtOnce = 4;
    // A future that gets an exception leaks the results that it holds, so the exception travels as a result.
    const std::function<TakeItem(int)> makeOrFail = [&make](int index) -> TakeItem {
        try {
            return make(index);
        } catch (...) {
            return [error = std::current_exception()]() -> bool { std::rethrow_exception(error); };
        }
    };
    QThreadPool pool;
    for (int next = 0; next < count;) {
        pool.setMaxThreadCount(static_cast<int>(std::min(threadCount({}), mostAtOnce)));
        // A future keeps all its results, so each gets only a batch.
        QList<int> batch(std::min(count - next, 4 * pool.maxThreadCount()));
        std::iota(batch.begin(), batch.end(), next);
        next = batch.back() + 1;
        QFuture<TakeItem> made = QtConcurrent::mapped(&pool, batch, makeOrFail);
        const QScopeGuard dropTheRest([&made] { made.cancel(); });
        for (int item = 0; item < batch.size(); ++item)
            if (!made.resultAt(item)())
                return;
    }
}

} // namespace triptych::ui
