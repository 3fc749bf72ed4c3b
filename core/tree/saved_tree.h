#pragma once

#include "core/tree/picture.h"
#include "core/tree/recipe.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace triptych::tree {

/// They can be large, so the states of a document share them.
class SharedPictures {
public:
    SharedPictures() : SharedPictures(std::vector<Picture>()) {}
    explicit SharedPictures(std::vector<Picture> pictures)
        : pictures_(std::make_shared<const std::vector<Picture>>(std::move(pictures))) {}

    const std::vector<Picture>& operator*() const { return *pictures_; }
    const std::vector<Picture>* operator->() const { return pictures_.get(); }

    friend bool operator==(const SharedPictures& a, const SharedPictures& b) {
        return a.pictures_ == b.pictures_ || *a == *b;
    }

private:
    std::shared_ptr<const std::vector<Picture>> pictures_;
};

/// What a `.triptych` document of kind `tree` holds.
struct SavedTree {
    static constexpr std::string_view kind = "tree";
    static constexpr int newestFormat = 2;
    static constexpr std::size_t maxCuts = 10'000;

    Recipe recipe;
    /// The length of the timeline; no snapshot lies past it.
    int seasons = 60;
    std::vector<int> snapshots;
    bool commonScale = false;
    /// Somebody else's, to be checked.
    SharedPictures pictures;

    friend bool operator==(const SavedTree&, const SavedTree&) = default;
};

/// Throws InputError.
SavedTree readSavedTree(std::string_view bytes);
std::string writeSavedTree(const SavedTree& saved);

} // namespace triptych::tree
