#include "grader/build/shader_hooks.hpp"

#include <fmt/format.h>

namespace rastercheck::grader {
namespace {

void hook_mesh(Node call, Rewriter& rewriter) {
    const Node callee = call.field("function");
    const std::vector<Node> arguments = call.field("arguments").children();
    if (callee.is("field_expression") && plain_name(name_in(callee).text()) == "loadfile" &&
        arguments.size() == 1)
        rewriter.wrap(arguments[0], " ::rastercheck::probe::swap_mesh(", ")");
}

void hook_shader(const Function& shader, std::size_t number, Rewriter& rewriter) {
    const Parameter& payload = shader.parameters[0];
    if (!payload.name.empty()) {
        rewriter.insert(shader.body.begin() + 1,
                        fmt::format(" RASTERCHECK_RETURN_COLOUR(stand_in({})) ", payload.name));
    }
    if (shader.in_class || !shader.qualifier.empty() || shader.is_template()) return;
    rewriter.insert(shader.body.end(),
                    fmt::format(" RASTERCHECK_OFFER({}, {}, offer_shader<{}>) ", number,
                                shader.name, payload.node.field("type").text()));
}

// The offer needs the whole class, so it comes after that.
void hook_sampler(const Function& sampler, std::size_t number, Rewriter& rewriter) {
    const std::vector<Parameter>& given = sampler.parameters;
    const bool takes_vector = given[0].type.find("Vector2") != std::string::npos;
    if (!given[0].name.empty() && (takes_vector || !given[1].name.empty())) {
        rewriter.insert(sampler.body.begin() + 1,
                        takes_vector
                            ? fmt::format(" RASTERCHECK_RETURN_COLOUR(lent_texel({0}[0], {0}[1])) ",
                                          given[0].name)
                            : fmt::format(" RASTERCHECK_RETURN_COLOUR(lent_texel({}, {})) ",
                                          given[0].name, given[1].name));
    }
    const Node owner = sampler.definition.enclosing({"class_specifier", "struct_specifier"});
    if (owner && !owner.parent().is_any({"translation_unit", "declaration_list"})) return;
    rewriter.insert(owner ? owner.end() : sampler.body.end(),
                    fmt::format("; RASTERCHECK_OFFER_SAMPLER({}, {}, {}) ", number,
                                sampler.class_name(), sampler.name));
}

void hook_shader(const CourseFunction& found, std::size_t number, Rewriter& rewriter) {
    const Function& function = found.function;
    const std::size_t top = function.body.begin() + 1;
    if (is_shader(found.role)) hook_shader(function, number, rewriter);
    if (is_sampler(found.role)) hook_sampler(function, number, rewriter);
    for (const Parameter& parameter : function.parameters) {
        if (found.role == Role::rasterize && !parameter.name.empty())
            rewriter.insert(top, " ::rastercheck::probe::saw_triangle(" + parameter.name + "); ");
    }
    // The handout leaves it with no return, which would hide all else that is written.
    if (found.role == Role::projection && function.body.children().empty())
        rewriter.insert(top, " return ::Eigen::Matrix4f::Identity(); ");
}

}  // namespace

void hook_shaders(const Sources& sources, std::size_t file, Rewriter& rewriter) {
    for (const Node node : sources.files[file].source.root().descendants()) {
        if (node.is("call_expression")) hook_mesh(node, rewriter);
    }
    for (std::size_t number = 0; number < sources.course_functions.size(); ++number) {
        const CourseFunction& found = sources.course_functions[number];
        if (found.file == file && found.function.body.text().ends_with('}'))
            hook_shader(found, number, rewriter);
    }
}

}  // namespace rastercheck::grader
