#include "core/tiling/search/word_table.h"

#include "core/common/huge_pages.h"

#include <bit>

namespace triptych::tiling {

void WordTable::reserve(std::size_t entries) {
    if (const std::size_t capacity = std::bit_ceil(entries * 8 / 5 + 4); capacity > capacity_)
        rebuild(capacity, valueWords());
}

void WordTable::rebuild(std::size_t capacity, int valueWords) {
    constexpr std::size_t allocatorOverhead = 64;
    WordTable next(keyWords_, valueWords, *meter_);
    const std::size_t words = capacity * next.stride_;
    next.claim_ = std::make_unique<MemoryClaim>(*meter_, words * sizeof(Word) + allocatorOverhead);
    next.words_ = std::make_unique_for_overwrite<Word[]>(words);
    preferHugePages(next.words_.get(), words * sizeof(Word));
    next.capacity_ = capacity;
    next.salt_ = words_ ? salt_ : static_cast<Word>(meter_->spent());
    for (std::size_t slot = 0; slot < capacity; ++slot) {
        meter_->spend(1);
        for (int word = 0; word < next.stride_; ++word)
            next.words_[slot * next.stride_ + word] = word == 0 ? vacant : 0;
    }
    forEach([&](const Word* key, const Word*) {
        meter_->spend(2);
        std::copy_n(key, stride_, next.entryFor(key));
    });
    next.size_ = size_;
    *this = std::move(next);
}

} // namespace triptych::tiling
