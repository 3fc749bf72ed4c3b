#include "ui/frame/map_in_order.h"

#include "core/common/parallel.h"

#include <QException>
#include <QScopeGuard>
#include <QThreadPool>
#include <QtConcurrentMap>

#include <algorithm>
#include <numeric>

namespace triptych::ui {

void mapErasedInOrder(int count, const std::function<TakeItem(int)>& make) {
    // An item may take as much memory as a grown tree, and one thread takes all results anyway.
    constexpr unsigned mostAtOnce = 4;
    QThreadPool pool;
    for (int next = 0; next < count;) {
        pool.setMaxThreadCount(static_cast<int>(std::min(threadCount({}), mostAtOnce)));
        // A future keeps all its results, so each gets only a batch.
        QList<int> batch(std::min(count - next, 4 * pool.maxThreadCount()));
        std::iota(batch.begin(), batch.end(), next);
        next = batch.back() + 1;
        QFuture<TakeItem> made = QtConcurrent::mapped(&pool, batch, make);
        const QScopeGuard dropTheRest([&made] { made.cancel(); });
        try {
            for (int item = 0; item < batch.size(); ++item)
                if (!made.resultAt(item)())
                    return;
        } catch (const QUnhandledException& wrapped) {
            std::rethrow_exception(wrapped.exception());
        }
    }
}

} // namespace triptych::ui
