#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>

namespace triptych::test {

inline std::string sourcePath(const std::string& relative) {
    return TRIPTYCH_SOURCE_DIR "/" + relative;
}

inline std::string dataPath(const std::string& relative) {
    return sourcePath("tests/data/" + relative);
}

inline std::string contentsOf(const std::string& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file)
        throw std::runtime_error("cannot read " + path);
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

/// A new empty folder that goes with this object.
class ScratchFolder {
public:
    ScratchFolder() {
        do
            root_ = std::filesystem::temp_directory_path() /
                    ("triptych-test-" + std::to_string(std::random_device{}()));
        while (!std::filesystem::create_directory(root_));
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(root_, ignored);
    }

    std::string path(const std::string& name = {}) const { return (root_ / name).string(); }

    /// Returns the file's path.
    std::string write(const std::string& name, const std::string& bytes) const {
        std::ofstream(path(name), std::ios::binary) << bytes;
        return path(name);
    }

private:
    std::filesystem::path root_;
};

} // namespace triptych::test
