#include "grader/locate/omissions.hpp"

#include <algorithm>

#include "grader/build/places.hpp"
#include "grader/catalogue/traits.hpp"

namespace rastercheck::grader::locate {
namespace {

Node pixel_loop_in(const Function& rasterize) {
    for (const std::string_view part : {"setpixel", "inside"}) {
        for (const Node node : rasterize.body.descendants()) {
            const std::string callee = plain_name(name_in(node.field("function")).text());
            if (callee.find(part) == std::string::npos) continue;
            if (const Node loop = node.enclosing(loop_kinds)) return loop;
        }
    }
    return {};
}

// A shader's steps belong in its loop over the lights, or just before it.
Node light_loop_in(const Function& shader) {
    const std::vector<Node> nodes = shader.body.descendants();
    const auto loop =
        std::ranges::find_if(nodes, [](Node node) { return node.is_any(loop_kinds); });
    return loop == nodes.end() ? Node() : *loop;
}

const CourseFunction* holder_of(const Finding& finding, const Program& program) {
    for (const Role role : {Role::phong, Role::texture, Role::bump, Role::displacement}) {
        if (finding.function == course_name(role)) return program.function_for(role);
    }
    return program.function_for(Role::rasterize);
}

}  // namespace

void point_at_omissions(std::vector<Finding>& findings, const Program& program) {
    for (Finding& finding : findings) {
        const CourseFunction* holder = holder_of(finding, program);
        if (holder == nullptr || finding.repair || finding.related ||
            !has_trait(Trait::omission, finding.id))
            continue;
        if (const Node loop = is_shader(holder->role) ? light_loop_in(holder->function)
                                                      : pixel_loop_in(holder->function))
            finding.related = place_at(program.sources(), holder->file, loop.line());
    }
}

}  // namespace rastercheck::grader::locate
