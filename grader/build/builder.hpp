#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "grader/build/build.hpp"
#include "grader/build/failure.hpp"
#include "grader/build/instrument.hpp"
#include "grader/build/toolchain.hpp"
#include "support/files.hpp"

namespace rastercheck::grader {

// The options that these sources need, beyond the toolchain's own.
Arguments compile_options(const Sources& sources);
Arguments link_options(const Sources& sources);

// Builds one version of the sources, in a folder of its own.
class Builder {
public:
    Builder(const Sources& sources, const Toolchain& toolchain, const Copies& hooked,
            const BuildOptions& options);

    // Nothing if it built. It gives up at the first error that has a remedy.
    std::optional<FailedStep> build(const Prepared& prepared);

    std::filesystem::path program() const;
    bool needed_separate_units() const { return needed_separate_units_; }

private:
    using Units = std::vector<std::size_t>;
    using Kind = BuildFailure::Kind;

    void write(const Copies& copies) const;
    FailedStep failed(Kind kind, const support::Exit& exit, const Copies& compiled) const;
    bool ends_search(const FailedStep& step) const;
    support::Exit compile_halves(const std::filesystem::path& header) const;
    support::Exit compile_as_one(const std::string& file, const Units& units,
                                 const std::filesystem::path& header) const;
    support::Exit compile_or_recall(const std::string& file, const std::string& text,
                                    const std::filesystem::path& header) const;
    Arguments arguments_for(const std::string& file, const std::string& header,
                            const char* goal) const;
    support::Exit compile(const std::string& file, const std::string& header,
                          const char* goal) const;
    std::optional<FailedStep> compile_alone(const std::string& file,
                                            const std::filesystem::path& header) const;
    std::optional<FailedStep> link(Arguments objects, const Prepared& prepared) const;

    const Sources& sources_;
    const Toolchain& toolchain_;
    const Copies& hooked_;
    const BuildOptions& options_;
    support::ScratchFolder folder_;
    bool needed_separate_units_ = false;
};

}  // namespace rastercheck::grader
