// The quickest way to build is tried first, and each failure leads to a way that is closer to the
// student's own. An error is charged only if it is still there with nothing of ours added.
#include "grader/build/builder.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <future>
#include <iterator>
#include <set>
#include <utility>

#include "grader/build/remedies.hpp"
#include "support/cache.hpp"

namespace rastercheck::grader {
namespace {

namespace fs = std::filesystem;

constexpr const char* linked_name = "program";

bool passed_limit(const support::Exit& exit) {
    const auto has = [&](const char* part) { return exit.output.find(part) != std::string::npos; };
    return exit.kind != support::Exit::Kind::exited || has("time limit exceeded") ||
           has("out of memory") || has("memory exhausted");
}

bool starts_in_library(const FailedStep& step) {
    return step.errors.empty() || step.errors.front().route == Diagnostic::Route::include;
}

// Of the text, and of each copy that it names or that one of those names. Copies include each other
// by those names alone.
std::string hash_with_includes(const std::string& text, const Copies& copies) {
    std::string reached = text;
    std::set<std::size_t> taken;
    for (bool has_grown = true; std::exchange(has_grown, false);) {
        for (std::size_t file = 0; file < copies.texts.size(); ++file) {
            if (reached.find(scratch_name(file)) == std::string::npos || !taken.insert(file).second)
                continue;
            reached += support::sha256(copies.texts[file]) + copies.texts[file];
            has_grown = true;
        }
    }
    return support::sha256(reached);
}

}  // namespace

Arguments compile_options(const Sources& sources) {
    Arguments options = sources.debug_options;
    for (const std::string& definition : sources.definitions) options.push_back("-D" + definition);
    for (const std::string& header : sources.accommodations.headers) {
        options.insert(options.end(), {"-include", header});
    }
    if (sources.accommodations.openmp) options.emplace_back("-fopenmp");
    return options;
}

Arguments link_options(const Sources& sources) {
    Arguments options;
    for (const std::string& name : sources.accommodations.libraries) options.push_back("-l" + name);
    if (sources.accommodations.openmp) options.emplace_back("-fopenmp");
    return options;
}

Builder::Builder(const Sources& sources, const Toolchain& toolchain, const Copies& hooked,
                 const BuildOptions& options)
    : sources_(sources), toolchain_(toolchain), hooked_(hooked), options_(options) {}

std::optional<FailedStep> Builder::build(const Prepared& prepared) {
    const fs::path& header = prepared.header;
    needed_separate_units_ = false;
    write(hooked_);
    if (sources_.units.size() > 1) {
        const support::Exit halves = compile_halves(header);
        auto step = halves.succeeded() ? link({"longest.o", "others.o"}, prepared)
                                       : failed(Kind::compile, halves, hooked_);
        if (!step || ends_search(*step)) return step;
    }
    const support::Exit whole = compile_as_one("whole.cpp", sources_.units, header);
    if (whole.succeeded()) return link({"whole.o"}, prepared);
    if (FailedStep step = failed(Kind::compile, whole, hooked_); ends_search(step)) return step;

    Arguments objects;
    for (const std::size_t unit : sources_.units) {
        if (auto step = compile_alone(scratch_name(unit), header)) return step;
        objects.push_back(fs::path(scratch_name(unit)).replace_extension(".o"));
    }
    needed_separate_units_ = true;
    return link(objects, prepared);
}

fs::path Builder::program() const {
    return folder_.path() / linked_name;
}

void Builder::write(const Copies& copies) const {
    for (std::size_t file = 0; file < copies.texts.size(); ++file) {
        support::write_file(folder_.path() / scratch_name(file), copies.texts[file]);
    }
}

FailedStep Builder::failed(Kind kind, const support::Exit& exit, const Copies& compiled) const {
    return {passed_limit(exit) ? Kind::limit : kind, exit.output,
            read_diagnostics(sources_, compiled.texts, exit.output)};
}

bool Builder::ends_search(const FailedStep& step) const {
    return step.kind == Kind::limit || remedied(sources_, step.errors, false);
}

// The longest unit but main's, and all the others. With one core too, so that the program is the
// same on every machine.
support::Exit Builder::compile_halves(const fs::path& header) const {
    Units others = sources_.units;
    const auto length = [&](std::size_t unit) { return hooked_.texts[unit].size(); };
    const Units longest{*std::ranges::max_element(others.begin(), others.end() - 1, {}, length)};
    std::erase(others, longest[0]);
    const auto compile_half = [&](const char* file, const Units& units) {
        support::Exit exit = compile_as_one(file, units, header);
        options_.on_lull();
        return exit;
    };
    auto second = std::async(options_.has_spare_core ? std::launch::async : std::launch::deferred,
                             compile_half, "others.cpp", others);
    const support::Exit first = compile_half("longest.cpp", longest);
    return first.succeeded() ? second.get() : first;
}

// One unit's macros must not reach the next.
support::Exit Builder::compile_as_one(const std::string& file, const Units& units,
                                      const fs::path& header) const {
    std::string text;
    for (const std::size_t unit : units) {
        const std::vector<std::string>& macros = sources_.files[unit].source.macros();
        for (const std::string& name : macros) text += "#pragma push_macro(\"" + name + "\")\n";
        text += "#include \"" + scratch_name(unit) + "\"\n";
        for (const std::string& name : macros) text += "#pragma pop_macro(\"" + name + "\")\n";
    }
    support::write_file(folder_.path() / file, text);
    return compile_or_recall(file, text, header);
}

// An edit, the student's or the search's, seldom reaches both halves.
support::Exit Builder::compile_or_recall(const std::string& file, const std::string& text,
                                         const fs::path& header) const {
    const fs::path object = fs::path(file).replace_extension(".o");
    const std::string key =
        fmt::format("object {} {} {} {}", toolchain_.fingerprint(), options_.salt,
                    arguments_for(file, header, "-c"), hash_with_includes(text, hooked_));
    support::Exit exit;
    const auto entry = support::cached_folder(key, [&](const fs::path& draft) {
        exit = compile(file, header, "-c");
        return exit.succeeded() && fs::copy_file(folder_.path() / object, draft / object);
    });
    if (entry) support::write_file(folder_.path() / object, support::read_file(*entry / object));
    return exit;
}

Arguments Builder::arguments_for(const std::string& file, const std::string& header,
                                 const char* goal) const {
    Arguments arguments{goal, file, "-include", header, "-pipe"};
    if (sources_.fixed_interface) {
        arguments.insert(arguments.end(), {"-include", sources_.assignment->one_file_header});
    }
    std::ranges::copy(compile_options(sources_), std::back_inserter(arguments));
    return arguments;
}

support::Exit Builder::compile(const std::string& file, const std::string& header,
                               const char* goal) const {
    Arguments arguments = arguments_for(file, header, goal);
    arguments.push_back("-fdebug-prefix-map=" + folder_.path().string() + "=.");
    return toolchain_.compile(folder_.path(), arguments, header);
}

std::optional<FailedStep> Builder::compile_alone(const std::string& file,
                                                 const fs::path& header) const {
    const support::Exit usual = compile(file, header, "-c");
    if (usual.succeeded()) return std::nullopt;
    if (options_.is_draft) return failed(Kind::compile, usual, hooked_);
    const Copies unhooked = plain_copies(sources_);
    write(unhooked);
    const support::Exit plain = compile(file, "compat/other_compilers.hpp", "-fsyntax-only");
    if (!plain.succeeded()) {
        // A slip such as a missing brace spoils the library header that is included next. With the
        // libraries read first, the compiler finds the slip itself.
        const FailedStep as_written = failed(Kind::compile, plain, unhooked);
        const FailedStep libraries_first = failed(Kind::compile, usual, hooked_);
        const bool is_clearer = starts_in_library(as_written) && as_written.kind != Kind::limit &&
                                !starts_in_library(libraries_first);
        return is_clearer ? libraries_first : as_written;
    }
    write(hooked_);
    const support::Exit with_less = compile(file, "probe/prelude.hpp", "-c");
    if (!with_less.succeeded()) return failed(Kind::only_with_probe, with_less, hooked_);
    return std::nullopt;
}

std::optional<FailedStep> Builder::link(Arguments objects, const Prepared& prepared) const {
    std::ranges::copy(link_options(sources_), std::back_inserter(objects));
    const support::Exit exit =
        toolchain_.link(folder_.path(), objects, prepared.prebuilt, linked_name);
    if (!exit.succeeded()) return failed(Kind::link, exit, hooked_);
    return std::nullopt;
}

}  // namespace rastercheck::grader
