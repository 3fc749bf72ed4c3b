#pragma once

#include "core/common/meter.h"
#include "core/common/prefetch.h"
#include "core/common/random.h"

#include <algorithm>
#include <memory>
#include <span>

namespace triptych::tiling {

using Word = std::uint64_t;

/// Adds two long numbers, lowest word first. Returns whether the sum overflows.
inline bool addWords(Word* sum, const Word* term, std::size_t words) {
    Word carry = 0;
    for (std::size_t word = 0; word < words; ++word) {
        const Word partial = term[word] + carry;
        sum[word] += partial;
        carry = static_cast<Word>(partial < carry) | static_cast<Word>(sum[word] < partial);
    }
    return carry != 0;
}

/// A flat hash table whose keys and values are runs of words, with lengths chosen at run time. Its memory
/// counts against the budget, and Stop interrupts its growth. No key may begin with a word of all ones.
class WordTable {
public:
    WordTable(int keyWords, int valueWords, Meter& meter)
        : keyWords_(keyWords), stride_(keyWords + valueWords), meter_(&meter) {}

    std::size_t size() const { return size_; }
    int valueWords() const { return stride_ - keyWords_; }

    /// The key's value, or null.
    const Word* find(const Word* key) const {
        if (size_ == 0)
            return nullptr;
        const Word* entry = entryFor(key);
        return *entry == vacant ? nullptr : entry + keyWords_;
    }

    /// The key's value, all zeros if it is new. Valid until the next insertion.
    Word* insert(const Word* key) {
        if (size_ * 8 >= capacity_ * 5)
            rebuild(std::max<std::size_t>(4, capacity_ * 2), valueWords());
        Word* entry = entryFor(key);
        if (*entry == vacant) {
            for (int word = 0; word < keyWords_; ++word)
                entry[word] = key[word];
            ++size_;
        }
        return entry + keyWords_;
    }

    /// Starts loading the key's place into the cache.
    void prefetch(const Word* key) const {
        if (capacity_ > 0)
            triptych::prefetch(&words_[(hashOf(key) & (capacity_ - 1)) * stride_]);
    }

    /// Visits each key and its value.
    template <typename Visit>
    void forEach(Visit visit) const {
        for (std::size_t slot = 0; slot < capacity_; ++slot)
            if (const Word* entry = &words_[slot * stride_]; *entry != vacant)
                visit(entry, entry + keyWords_);
    }

    /// Appends zeros to every value.
    void widen(int valueWords) { rebuild(capacity_, valueWords); }
    /// Makes room for about `entries`, so that they cause no rebuilding.
    void reserve(std::size_t entries);

private:
    static constexpr Word vacant = ~Word{0};

    Word hashOf(const Word* key) const {
        // The salt keeps one table's order from piling up in another.
        Word hash = salt_;
        for (int word = 0; word < keyWords_; ++word)
            hash = Random::mix(hash ^ key[word]);
        return hash;
    }
    Word* entryFor(const Word* key) const {
        for (Word hash = hashOf(key);; ++hash) {
            Word* entry = &words_[(hash & (capacity_ - 1)) * stride_];
            if (*entry == vacant ||
                (*entry == *key && (keyWords_ == 1 || std::equal(key, key + keyWords_, entry))))
                return entry;
        }
    }
    void rebuild(std::size_t capacity, int valueWords);

    int keyWords_;
    int stride_;
    Meter* meter_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
    Word salt_ = 0;
    std::unique_ptr<MemoryClaim> claim_;
    std::unique_ptr<Word[]> words_;
};

} // namespace triptych::tiling
