#include "grader/locate/scope.hpp"

#include <algorithm>
#include <set>
#include <string>

namespace rastercheck::grader::locate {
namespace {

using Names = std::set<std::string>;  // In plain form.

// An edit to these could make up for a slip elsewhere, and would then point at the wrong line.
bool is_given(const std::string& name) {
    static const Names given{"computebarycentric2d",
                             "tovector4",
                             "tovec4",
                             "getcolor",
                             "setcolor",
                             "setvertex",
                             "drawline",
                             "triangle",
                             "rasterizewireframe",
                             "getnextid",
                             "loadfile"};
    return given.contains(name);
}

void add_callees(const Function& function, Names& names) {
    for (const Node node : function.body.descendants()) {
        if (node.is("call_expression"))
            names.insert(plain_name(name_in(node.field("function")).text()));
    }
}

bool can_be_edited(const Function& function) {
    const auto forbids = [](Node node) {
        return node.is_any({"ERROR", "goto_statement"}) ||
               (node.is("constexpr") && node.parent().parent().is("function_definition"));
    };
    constexpr std::size_t most_nodes = 8000;  // Some 400 lines.
    const std::vector<Node> nodes = function.body.descendants();
    // Sites in a header's `return frame_buf;` would only have every unit compiled again.
    const Node first = function.body.first_child();
    const bool is_getter = function.parameters.empty() && first.is("return_statement") &&
                           first.first_child().is("identifier");
    return !is_getter && nodes.size() <= most_nodes && std::ranges::none_of(nodes, forbids);
}

// Adds the functions with those names, and all that they call.
void add_suspects(const Sources& sources, Names names, const Suspect& like,
                  std::vector<Suspect>& suspects) {
    for (std::size_t known = 0; known != names.size();) {
        known = names.size();
        for (std::size_t file = 0; sources.is_own(file); ++file) {
            for (const Function& function : sources.files[file].functions) {
                const std::string name = plain_name(function.name);
                if (!names.contains(name) || is_given(name)) continue;
                // The probe answers for a shader's samplers.
                if (is_shader(like.stage) && name.starts_with("getcolor")) continue;
                add_callees(function, names);
                const bool is_framework =
                    like.is_framework || name == "setpixel" || name == "getindex";
                if (can_be_edited(function) &&
                    std::ranges::count(suspects, &function, &Suspect::function) == 0)
                    suspects.push_back({file, &function, like.stage, is_framework});
            }
        }
    }
}

}  // namespace

std::vector<Suspect> suspects_of(const Sources& sources, Role stage, bool blames_main) {
    Names names;
    for (const CourseFunction& found : sources.course_functions) {
        if (found.role == stage || (stage == Role::rasterize && found.role == Role::inside))
            names.insert(plain_name(found.function.name));
    }
    std::vector<Suspect> suspects;
    add_suspects(sources, names, {.stage = stage}, suspects);
    // A helper that an earlier shader calls too is judged there.
    for (const Role earlier : {Role::phong, Role::texture, Role::bump}) {
        if (!is_shader(stage) || earlier >= stage) break;
        for (const Suspect& shared : suspects_of(sources, earlier, false))
            std::erase_if(suspects,
                          [&](const Suspect& one) { return one.function == shared.function; });
    }
    if (stage != Role::rasterize) return suspects;
    add_suspects(sources, {"clear", "beginframe", "endframe"}, {.stage = stage}, suspects);
    add_suspects(sources, {"draw", "rasterizer", "framebuffer"},
                 {.stage = stage, .is_framework = true}, suspects);
    if (blames_main) add_suspects(sources, {"main"}, {.stage = stage}, suspects);
    return suspects;
}

}  // namespace rastercheck::grader::locate
