#include "grader/intake/program_files.hpp"

#include <algorithm>
#include <tuple>

#include "grader/source/includes.hpp"

namespace rastercheck::grader {
namespace {

namespace fs = std::filesystem;

bool is_shared(const Function& function) {
    return !function.is_static && !function.in_class;
}

bool are_same(const Function& one, const Function& other) {
    return one.name == other.name && one.qualifier == other.qualifier &&
           std::ranges::equal(one.parameters, other.parameters, {}, &Parameter::type,
                              &Parameter::type);
}

class Chooser {
public:
    Chooser(Tree& tree, const BuildHints& hints) : tree_(tree), hints_(hints) {}

    void add(const fs::path& unit) {
        files_.units.push_back(unit);
        tree_.add_with_includes(unit, files_.all);
    }

    bool wants(const fs::path& unit, bool near) {
        if (files_.all.contains(unit) || !(near || has_header_of(unit))) return false;
        const SourceFile& file = tree_.file(unit);
        if (has_main(file.source)) return false;
        if (hints_.lists(unit) && unit.parent_path() == files_.units[0].parent_path()) return true;
        bool supplies = hints_.lists(unit) || has_header_of(unit);
        for (const Function& function : file.functions) {
            if (!is_shared(function)) continue;
            if (defines(function)) return false;
            supplies = supplies || uses(function);
        }
        return supplies;
    }

    const ProgramFiles& files() const { return files_; }

private:
    bool has_header_of(const fs::path& unit) const {
        return std::ranges::any_of(files_.all, [&](const fs::path& header) {
            return lower_case(fs::path(header).replace_extension()) ==
                   lower_case(fs::path(unit).replace_extension());
        });
    }

    bool defines(const Function& function) {
        return std::ranges::any_of(files_.all, [&](const fs::path& path) {
            return std::ranges::any_of(tree_.file(path).functions, [&](const Function& own) {
                return is_shared(own) && are_same(own, function);
            });
        });
    }

    bool uses(const Function& function) {
        return std::ranges::any_of(files_.all, [&](const fs::path& path) {
            return tree_.file(path).source.mentions(plain_name(function.name));
        });
    }

    Tree& tree_;
    const BuildHints& hints_;
    ProgramFiles files_;
};

}  // namespace

ProgramFiles files_of_program(Tree& tree, const fs::path& main, const fs::path& root,
                              const BuildHints& hints) {
    // A backup has a longer name than its original, or lies deeper.
    Paths candidates = tree.units();
    std::ranges::stable_sort(candidates, {}, [&](const fs::path& unit) {
        return std::tuple(unit.parent_path() != main.parent_path(), !hints.lists(unit),
                          unit.string().size());
    });
    Paths other_programs;
    for (const fs::path& unit : candidates) {
        const fs::path folder = unit.parent_path();
        if (is_within(unit, root) && !is_within(main, folder) && has_main(tree.file(unit).source)) {
            other_programs.push_back(folder);
        }
    }
    const auto is_near = [&](const fs::path& unit) {
        const auto holds = [&](const fs::path& folder) { return is_within(unit, folder); };
        return is_within(unit, root) && std::ranges::none_of(other_programs, holds);
    };

    Chooser chooser(tree, hints);
    chooser.add(main);
    while (true) {
        const auto next = std::ranges::find_if(
            candidates, [&](const fs::path& unit) { return chooser.wants(unit, is_near(unit)); });
        if (next == candidates.end()) return chooser.files();
        chooser.add(*next);
    }
}

}  // namespace rastercheck::grader
