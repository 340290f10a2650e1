#include "grader/build/toolchain.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>
#include <iterator>
#include <mutex>
#include <opencv2/core/version.hpp>
#include <sstream>
#include <system_error>

#include "grader/build/libraries.hpp"
#include "support/cache.hpp"
#include "support/configured.hpp"
#include "support/files.hpp"
#include "support/locations.hpp"

namespace rastercheck::grader {
namespace {

namespace fs = std::filesystem;

constexpr const char* prebuilt_name = "prebuilt.o";
constexpr int compiler_seconds = 60;
constexpr int compiler_seconds_asleep = 10;  // As after `#include "/dev/stderr"`.

Arguments operator+(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

// Distributions and sites give their compilers other defaults. Each of these decides whether a
// small overrun stops the program, what it lands on, or how a number is rounded.
Arguments pinned_defaults() {
    Arguments flags{"-fno-pie",
                    "-fno-stack-protector",
                    "-fno-stack-clash-protection",
                    "-fomit-frame-pointer",
                    "-fasynchronous-unwind-tables",
                    "-fno-sanitize=all",
                    "-fno-lto",
                    "-fexceptions",
                    "-frtti",
                    "-fsigned-char",
                    "-fno-strict-aliasing",
                    "-fno-fast-math",
                    "-ffp-contract=off",
                    "-UNDEBUG",
                    "-U_GLIBCXX_ASSERTIONS",
                    "-U_GLIBCXX_DEBUG",
                    "-U_FORTIFY_SOURCE",
                    "-Wp,-U_FORTIFY_SOURCE"};  // What -Wp defines comes after each -U.
#ifdef __x86_64__
    // Eigen fuses multiplications by itself where the processor allows it.
    flags =
        flags + Arguments{"-march=x86-64", "-mtune=generic", "-mno-sse3", "-fcf-protection=none"};
#endif
    return flags;
}

// Calls are bound at the start, as binding one later leaves addresses on the stack. The probe
// takes over `main`, and clears what malloc returns.
Arguments link_flags() {
    return {"-no-pie",
            "-pthread",
            "-fno-sanitize=all",
            "-fno-fast-math",
            "-fno-lto",
            "-Wl,-z,now,-z,relro,-z,noexecstack,--no-gc-sections,--as-needed",
            "-Wl,--wrap=main,--wrap=malloc,--wrap=realloc"};
}

fs::path probe_library() {
    return support::install_prefix() / "lib/rastercheck/librastercheck_probe.a";
}

// Students include Eigen and OpenCV through candidate/compat, and the probe through candidate/.
Arguments include_folders() {
    const std::string candidate = support::resource("candidate");
    return {"-I" + candidate,
            "-I" + candidate + "/compat",
            "-I" + candidate + "/include",
            "-isystem",
            support::configured::eigen_headers(),
            "-isystem",
            support::configured::opencv_headers()};
}

// An autograder removes the examples once its headers are precompiled.
std::string fingerprint_of_headers() {
    std::string hashes;
    for (const char* folder : {"compat", "prebuilt", "probe"}) {
        hashes += support::fingerprint(support::resource("candidate") / folder);
    }
    return hashes + outline_of_libraries();
}

}  // namespace

bool is_installed_library(const std::string& name) {
    const bool is_usual = name == "m" || name == "opencv_core" || name == "opencv_imgproc" ||
                          name == "opencv_imgcodecs" || name == "opencv_highgui";
    std::error_code unreadable;
    return !is_usual && name.find('/') == std::string::npos &&
           fs::exists(fs::path(support::configured::opencv_libraries()) / ("lib" + name + ".so"),
                      unreadable);
}

Toolchain::Toolchain(Arguments compiler, int standard)
    : compiler_(std::move(compiler)), standard_(standard) {
    const std::string version = ask({"--version"}).output;
    is_clang_ = version.find("clang") != std::string::npos;
    versions_ = {{"compiler", version.substr(0, version.find('\n'))},
                 {"Eigen", RASTERCHECK_EIGEN_VERSION},
                 {"OpenCV", CV_VERSION}};
    flags_ = Arguments{fmt::format("-std=gnu++{}", standard), "-O1", "-gdwarf-4",
                       "-g1",  // After the version, which alone asks for all debugging information.
                       "-w"} +
             pinned_defaults() + Arguments{"-fsanitize=return", "-fno-sanitize-recover=return"};
    // `auto colour = t.getColor() * share` refers to a dead temporary. It works in the course's
    // unoptimised build, so temporaries are kept alive here too.
    flags_ = flags_ + (is_clang_
                           ? Arguments{"-Wno-c++11-narrowing", "-Wno-register", "-Xclang",
                                       "-fno-pch-timestamp", "-Xclang", "-disable-lifetime-markers"}
                           : Arguments{"-fpermissive", "-Wno-narrowing", "-fstack-reuse=none"});
    // An unset local then holds zero on every run, where the compiler can see to it.
    const Arguments zeroed{"-ftrivial-auto-var-init=zero"};
    const Arguments before_clang_16{
        "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang"};
    for (const Arguments& option : {zeroed, zeroed + before_clang_16}) {
        if (!ask(option + Arguments{"-fsyntax-only", "-xc++", "/dev/null"}).succeeded()) continue;
        flags_ = flags_ + option;
        zeroes_locals_ = true;
        break;
    }
    header_key_ = support::sha256(
        fmt::format("{}\n{}\n{} {}\n{}", fmt::join(compiler_ + flags_ + include_folders(), " "),
                    version, RASTERCHECK_EIGEN_VERSION, CV_VERSION, fingerprint_of_headers()));
    fingerprint_ = support::sha256(fmt::format("{} {}", header_key_, fmt::join(link_flags(), " ")) +
                                   support::fingerprint(support::resource("candidate")) +
                                   support::read_file(probe_library()));
}

Toolchain Toolchain::known(const Arguments& compiler, int standard) {
    static std::mutex mutex;
    static std::map<std::pair<Arguments, int>, Toolchain> examined;
    const std::scoped_lock lock(mutex);
    const std::pair key(compiler, standard);
    if (!examined.contains(key)) examined.emplace(key, Toolchain(compiler, standard));
    return examined.at(key);
}

Toolchain Toolchain::chosen(int standard) {
    const char* named = std::getenv("CXX");
    std::istringstream words(named == nullptr ? "" : named);
    Arguments compiler(std::istream_iterator<std::string>(words), {});
    if (compiler.empty()) compiler = {support::configured::compiler()};
    if (compiler[0].find('/') != std::string::npos) compiler[0] = fs::absolute(compiler[0]);
    return known(compiler, standard);
}

std::optional<Toolchain> Toolchain::more_tolerant() const {
    try {
        if (is_clang_) return known({"g++"}, standard_);
    } catch (const std::system_error&) {
        return std::nullopt;
    }
    return std::nullopt;
}

Prepared Toolchain::prepared(const std::function<void()>& on_making) const {
    const auto make = [&](const fs::path& draft) {
        on_making();
        // Each compile may run as another user.
        fs::permissions(draft, fs::perms::others_read | fs::perms::others_exec,
                        fs::perm_options::add);
        const std::string lists = support::resource("candidate/prebuilt/instantiate.cpp");
        // In turn, as together they would not fit in a small container's memory.
        if (compile(draft, {"-c", lists, "-O2", "-g0", "-o", prebuilt_name}).succeeded() &&
            precompile("prebuilt/precompiled.hpp", draft).succeeded()) {
            return true;
        }
        // Libraries of another version may not fit the lists, which only save time.
        fs::remove(draft / prebuilt_name);
        const support::Exit exit = precompile("probe/precompiled.hpp", draft);
        if (!exit.succeeded()) {
            throw std::runtime_error("the compiler cannot build Eigen and OpenCV: " + exit.output);
        }
        return true;
    };
    // A separate user knows our headers by other paths, and Clang records them.
    const bool renamed = support::protections().files == support::FileFence::separate_user;
    const fs::path folder =
        *support::cached_folder((renamed ? "renamed header " : "header ") + header_key_, make);
    return {folder / "precompiled.hpp",
            fs::exists(folder / prebuilt_name) ? folder / prebuilt_name : fs::path()};
}

support::Exit Toolchain::precompile(const std::string& header, const fs::path& folder) const {
    // The compiler falls back on this, should it refuse the precompiled form.
    support::write_file(folder / "precompiled.hpp", "#include <" + header + ">\n");
    Arguments arguments{"-c", "-xc++-header", support::resource("candidate") / header, "-o",
                        "precompiled.hpp.gch"};
    if (is_clang_) arguments.emplace_back("-fpch-instantiate-templates");
    return compile(folder, arguments);
}

support::Exit Toolchain::compile(const fs::path& folder, const Arguments& arguments,
                                 const fs::path& header) const {
    // Many errors, so that one round of remedies can meet them all.
    const Arguments plain_messages =
        Arguments{"-fdiagnostics-color=never"} +
        (is_clang_ ? Arguments{"-fno-caret-diagnostics", "-ferror-limit=3"}
                   : Arguments{"-fno-diagnostics-show-caret", "-fdiagnostics-column-unit=byte",
                               "-fmax-errors=20"});
    return invoke(folder, flags_ + include_folders() + plain_messages + arguments,
                  header.is_absolute() ? header.parent_path() : "");
}

support::Exit Toolchain::link(const fs::path& folder, const Arguments& objects,
                              const fs::path& prebuilt, const std::string& program) const {
    const std::string opencv = support::configured::opencv_libraries();
    Arguments arguments = objects;
    if (!prebuilt.empty()) arguments.push_back(prebuilt);
    arguments =
        arguments + Arguments{"-o", program} + link_flags() +
        Arguments{"-Wl,--whole-archive", probe_library(), "-Wl,--no-whole-archive"} +
        Arguments{"-L" + opencv, "-Wl,-rpath," + opencv} +
        Arguments{"-lopencv_core", "-lopencv_imgproc", "-lopencv_imgcodecs", "-lopencv_highgui"};
    // mold is quicker where it is installed. The usual linker's errors name the line.
    support::Exit quick =
        invoke(folder, arguments + Arguments{"-fuse-ld=mold", "-Wl,--no-threads"}, prebuilt);
    return quick.succeeded() ? quick : invoke(folder, arguments, prebuilt);
}

support::Exit Toolchain::ask(const Arguments& arguments) const {
    return support::run({.arguments = compiler_ + arguments,
                         .environment = {"LC_ALL=C", "CCACHE_DISABLE=1"},
                         .folder = "/",
                         .limits = {.cpu_seconds = compiler_seconds}});
}

support::Exit Toolchain::invoke(const fs::path& folder, const Arguments& arguments,
                                const fs::path& also_readable) const {
    const support::Containment containment{
        .readable = {support::resource("candidate"), probe_library(),
                     support::configured::eigen_headers(), support::configured::opencv_headers(),
                     support::configured::opencv_libraries(), also_readable},
        .writable = {folder},
        .child_processes = true};
    return support::run(
        {.arguments = compiler_ + arguments,
         .environment = {"LC_ALL=C"},
         .folder = folder,
         .limits = {.cpu_seconds = compiler_seconds, .asleep_seconds = compiler_seconds_asleep},
         .containment = containment});
}

}  // namespace rastercheck::grader
