#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "support/process.hpp"

namespace rastercheck::grader {

using Arguments = std::vector<std::string>;

// What is made once for a toolchain, to speed up each build. The default does without any of it.
struct Prepared {
    std::filesystem::path header = "probe/precompiled.hpp";  // To -include.
    std::filesystem::path prebuilt;  // The object that defines what the header declares, if any.
};

// Whether `-lNAME` would find a library that submissions are not always linked with.
bool is_installed_library(const std::string& name);

// One compiler, with the flags and libraries that submissions are built with.
class Toolchain {
public:
    // The compiler that CXX names, or else the one that built rastercheck. Throws if it does not
    // start.
    static Toolchain chosen(int standard);
    Toolchain for_standard(int standard) const { return known(compiler_, standard); }
    // GCC takes some coursework that Clang refuses.
    std::optional<Toolchain> more_tolerant() const;

    const Arguments& flags() const { return flags_; }
    const std::map<std::string, std::string>& versions() const { return versions_; }
    // Whether a local that is never set holds zero. GCC 11 cannot see to that.
    bool zeroes_locals() const { return zeroes_locals_; }
    // Changes with anything but the sources that can change a built program.
    const std::string& fingerprint() const { return fingerprint_; }

    // `on_making` is called if it is not in the cache yet.
    Prepared prepared(const std::function<void()>& on_making) const;

    // Both are contained, and write only in `folder`. `header` is the one that `arguments` include.
    support::Exit compile(const std::filesystem::path& folder, const Arguments& arguments,
                          const std::filesystem::path& header = {}) const;
    // `objects` may end with options, such as libraries.
    support::Exit link(const std::filesystem::path& folder, const Arguments& objects,
                       const std::filesystem::path& prebuilt, const std::string& program) const;

private:
    Toolchain(Arguments compiler, int standard);
    static Toolchain known(const Arguments& compiler, int standard);  // It is examined only once.
    support::Exit ask(const Arguments& arguments) const;  // About itself, with no submission.
    support::Exit precompile(const std::string& header, const std::filesystem::path& folder) const;
    support::Exit invoke(const std::filesystem::path& folder, const Arguments& arguments,
                         const std::filesystem::path& also_readable = {}) const;

    Arguments compiler_;
    int standard_;
    bool is_clang_ = false;
    bool zeroes_locals_ = false;
    Arguments flags_;
    std::map<std::string, std::string> versions_;
    std::string header_key_;
    std::string fingerprint_;
};

}  // namespace rastercheck::grader
