#include "grader/locate/schemata.hpp"

#include <algorithm>
#include <sstream>

#include "grader/program/records.hpp"

namespace rastercheck::grader::locate {
namespace {

constexpr int most_builds = 3;

// Every line of the student's that the compiler's messages name.
bool freeze_lines_in(const std::string& log, const Sources& sources, FrozenLines& frozen) {
    bool has_new = false;
    std::istringstream lines(log);
    for (std::string line; std::getline(lines, line);) {
        for (const auto& [name, bytes] : sources.saved_bytes) {
            int number = 0;
            if (line.starts_with(name + ":") &&
                std::istringstream(line.substr(name.size() + 1)) >> number)
                has_new = frozen[name].insert(number).second || has_new;
        }
    }
    return has_new;
}

// The probe's calls are written at the ends of functions. If the parser lost its way among the
// sites, a function could no longer be called, and its fault would seem to have gone.
bool keeps_functions(const Sources& original, const Sources& rewritten) {
    const auto open_braces = [](const CourseFunction& found) {
        const std::string_view body = found.function.body.text();
        return std::ranges::count(body, '{') - std::ranges::count(body, '}');
    };
    const auto is_kept = [&](const CourseFunction& before, const CourseFunction& after) {
        return before.role == after.role && open_braces(before) == open_braces(after);
    };
    return std::ranges::equal(original.course_functions, rewritten.course_functions, is_kept);
}

}  // namespace

Schemata write_schemata(const Sources& sources, const std::vector<Suspect>& suspects,
                        const FrozenLines& frozen) {
    Schemata schemata{.sources = sources};
    std::map<std::size_t, Rewriter> rewriters;
    int site_count = 0;
    for (const Suspect& suspect : suspects) {
        const SourceFile& file = sources.files[suspect.file];
        Rewriter& kept = rewriters.try_emplace(suspect.file, file.source.code()).first->second;
        // A helper that two stages share is written once.
        const auto is_same = [&](const Schema& schema) {
            return schema.suspect().function == suspect.function;
        };
        if (std::ranges::any_of(schemata.schemas, is_same)) continue;

        Rewriter draft = kept;
        Schema schema(sources, suspect, site_count,
                      frozen.contains(file.name) ? frozen.at(file.name) : std::set<int>(), draft);
        if (site_count + std::ssize(schema.sites()) > wire::most_sites) continue;
        site_count += static_cast<int>(schema.sites().size());
        schemata.schemas.push_back(std::move(schema));
        kept = std::move(draft);
    }
    for (const auto& [file, rewriter] : rewriters)
        schemata.sources.rewrite(file, rewriter.finish());
    return schemata;
}

std::optional<Schemata> build_schemata(const Sources& sources, const std::vector<Suspect>& suspects,
                                       const BuildOptions& options) {
    FrozenLines frozen;
    for (int count = 0; count < most_builds; ++count) {
        Schemata schemata = write_schemata(sources, suspects, frozen);
        if (!keeps_functions(sources, schemata.sources)) break;
        const Build build = build_program(schemata.sources, options);
        schemata.executable = build.program;
        if (!build.failure) return schemata;
        if (!freeze_lines_in(build.failure->log, sources, frozen)) break;
    }
    return std::nullopt;
}

}  // namespace rastercheck::grader::locate
