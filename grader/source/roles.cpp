#include "grader/source/roles.hpp"

#include <algorithm>
#include <functional>
#include <set>

namespace rastercheck::grader {
namespace {

using Test = std::function<bool(const Function&)>;

Test named(const std::string& plain) {
    return [plain](const Function& function) { return plain_name(function.name) == plain; };
}

bool name_has(const Function& function, std::initializer_list<const char*> parts) {
    const std::string name = plain_name(function.name);
    return std::ranges::any_of(parts,
                               [&](const char* part) { return name.find(part) < name.size(); });
}

// As `perspective` is in `r.set_projection(perspective(45, 1, 0.1, 50))`.
Test passed_to(const std::vector<SourceFile>& files, const std::string& setter,
               std::size_t parameters) {
    std::set<std::string> names;
    for (const SourceFile& file : files) {
        const Source& source = file.source;
        for (std::size_t token = 0; token < source.tokens().size(); ++token) {
            if (source.at(token + 1) != "(" || plain_name(source.at(token)) != setter) continue;
            std::size_t name = token + 2;
            while (source.at(name + 1) == "::") name += 2;
            if (source.at(name + 1) == "(") names.emplace(source.at(name));
        }
    }
    return [names, parameters](const Function& function) {
        return names.contains(function.name) && function.parameters.size() == parameters;
    };
}

bool takes_axis_and_angle(const Function& function) {
    const std::vector<Parameter>& parameters = function.parameters;
    return parameters.size() == 2 &&
           vector_size(parameters[0]).has_value() != vector_size(parameters[1]).has_value();
}

bool looks_like_rotation(const Function& function) {
    return takes_axis_and_angle(function) && name_has(function, {"rotat", "rodrig", "getmodel"});
}

bool looks_like_inside_test(const Function& function) {
    return function.parameters.size() == 3 && vector_size(function.parameters[2]) &&
           name_has(function, {"inside", "intriangle"});
}

}  // namespace

SourceFile::SourceFile(std::string file_name, std::string_view bytes)
    : name(std::move(file_name)), source(bytes), functions(functions_in(source)) {}

std::vector<Player> cast_roles(const std::vector<SourceFile>& files) {
    std::vector<Player> players;
    const auto cast = [&](Role role, std::initializer_list<Test> choices) {
        const std::size_t before = players.size();
        for (const Test& suits : choices) {
            for (std::size_t file = 0; file < files.size(); ++file) {
                for (const Function& function : files[file].functions) {
                    if (suits(function)) players.push_back({role, file, function});
                }
            }
            if (players.size() > before) return;
        }
    };
    const Test model = named("getmodelmatrix");
    const Test model_of_one_angle = [&](const Function& function) {
        return model(function) && function.parameters.size() == 1;
    };
    cast(Role::model, {model_of_one_angle, model, passed_to(files, "setmodel", 1)});
    cast(Role::projection, {named("getprojectionmatrix"), passed_to(files, "setprojection", 4)});
    cast(Role::rotation, {named("getrotation"), looks_like_rotation});
    cast(Role::inside, {named("insidetriangle"), looks_like_inside_test});
    cast(Role::rasterize, {[](const Function& f) { return name_has(f, {"rasterizetriangle"}); }});
    cast(Role::draw, {named("draw")});
    cast(Role::main, {named("main")});
    return players;
}

std::optional<int> vector_size(const Parameter& parameter) {
    for (const int size : {3, 4}) {
        if (parameter.type.find("Vector" + std::to_string(size) + "f") != std::string::npos) {
            return size;
        }
    }
    return std::nullopt;
}

}  // namespace rastercheck::grader
