#include "grader/build/instrument.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grader/source/includes.hpp"

namespace rastercheck::grader {
namespace {

struct Edit {
    std::size_t begin;
    std::size_t end;
    std::string text;
};

class Editor {
public:
    explicit Editor(const Source& source) : source_(source) {}

    const Source& source() const { return source_; }
    void replace(Edit edit) { edits_.push_back(std::move(edit)); }

    void append(std::size_t token, const std::string& text) {
        const std::size_t end = source_.tokens()[token].end;
        edits_.push_back({end, end, " " + text + " "});
    }

    // `call` ends where the argument goes.
    void wrap(TokenRange argument, const std::string& call) {
        append(argument.first - 1, "::rastercheck::probe::" + call);
        append(argument.last - 1, ")");
    }

    std::string finish() {
        std::ranges::stable_sort(edits_, {}, &Edit::begin);
        std::string text;
        std::size_t done = 0;
        for (const Edit& edit : edits_) {
            text += source_.code().substr(done, edit.begin - done) + edit.text;
            done = edit.end;
        }
        return text + source_.code().substr(done) + "\n";
    }

private:
    const Source& source_;
    std::vector<Edit> edits_;
};

void accommodate(const Sources& sources, std::size_t file, Editor& editor, Copies& copies) {
    std::vector<std::filesystem::path> names;
    names.reserve(sources.files.size());
    for (const SourceFile& other : sources.files) names.emplace_back(other.name);
    const auto note = [&](const std::string& text) {
        if (sources.is_own(file)) copies.accommodations.insert(text);
    };
    const Source& source = editor.source();
    for (const Include& include : source.includes()) {
        if (const auto library = library_header(include.name)) {
            editor.replace({include.begin, include.end, "<" + *library + ">"});
            if (*library != include.name)
                note(fmt::format("#include {} → {}", include.name, *library));
        } else if (const auto own = own_header(include.name, names[file], names)) {
            const auto number = std::ranges::find(names, *own) - names.begin();
            editor.replace({include.begin, include.end, '"' + scratch_name(number) + '"'});
            if (*own != (names[file].parent_path() / include.name).lexically_normal()) {
                note(fmt::format("#include {} → {}", include.name, own->string()));
            }
        }
    }
    for (std::size_t token = 0; token < source.tokens().size(); ++token) {
        if (source.at(token) != "void" || source.at(token + 1) != "main") continue;
        editor.replace({source.tokens()[token].begin, source.tokens()[token].end, "int"});
        note("void main → int main");
    }
}

void hook_method_call(std::size_t name, Editor& editor) {
    static const std::map<std::string, std::string> hooks{
        {"loadpositions", "load_positions("},
        {"loadindices", "load_indices("},
        {"loadcolors", "load_colors("},
        {"loadcolours", "load_colors("},
        {"setmodel", "swap_matrix<::rastercheck::wire::Tag::model>("},
        {"setview", "swap_matrix<::rastercheck::wire::Tag::view>("},
        {"setprojection", "swap_matrix<::rastercheck::wire::Tag::projection>("}};
    const auto hook = hooks.find(plain_name(editor.source().at(name)));
    if (hook == hooks.end()) return;
    const std::vector<TokenRange> arguments = editor.source().arguments(name + 1);
    if (arguments.size() == 1) editor.wrap(arguments[0], hook->second);
}

// `rasterizer r(700, 700)` and `Mat image(700, 700, CV_32FC3, r.frame_buffer().data())`.
void hook_construction(std::size_t type, Editor& editor) {
    const Source& source = editor.source();
    const bool is_picture = source.at(type) == "Mat";
    if (!is_picture && plain_name(source.at(type)) != "rasterizer") return;
    const std::vector<TokenRange> arguments = source.arguments(type + 2);
    if (arguments.size() < (is_picture ? 4 : 2)) return;
    const bool declares_function = is_word(source.at(arguments[0].first + 1));
    if (declares_function || (is_picture && source.at(arguments[3].last - 3) != "data")) return;
    for (const int at : {0, 1}) {
        editor.wrap(arguments[at],
                    fmt::format("{}({},", is_picture ? "swap_rows_or_columns" : "swap_size", at));
    }
}

void hook_calls(Editor& editor) {
    const Source& source = editor.source();
    for (std::size_t token = 1; token < source.tokens().size(); ++token) {
        if (source.at(token + 1) != "(") continue;
        const std::string_view before = source.at(token - 1);
        if (before == "." || before == "->") {
            hook_method_call(token, editor);
        } else if (is_word(before) && is_word(source.at(token))) {
            hook_construction(token - 1, editor);
        }
    }
}

// The function of offers.hpp that suits the player. Empty if none does.
std::string offer_for(const Player& player) {
    const std::vector<Parameter>& parameters = player.function.parameters;
    if (player.role == Role::model) return "offer_model";
    if (player.role == Role::projection) return "offer_projection";
    if (player.role == Role::rotation && parameters.size() >= 2) {
        for (const int axis : {0, 1}) {
            if (const auto size = vector_size(parameters[axis])) {
                return fmt::format("offer_rotation<{}, {}>", *size, axis == 0);
            }
        }
    }
    if (player.role == Role::inside && parameters.size() >= 3) {
        if (const auto size = vector_size(parameters[2]))
            return fmt::format("offer_inside<{}>", *size);
    }
    return {};
}

std::string watch_for(const Player& player, std::size_t number) {
    const Function& function = player.function;
    const std::vector<Parameter>& parameters = function.parameters;
    const bool all_named = std::ranges::count(parameters, "", &Parameter::name) == 0;
    if (all_named && (player.role == Role::model || player.role == Role::projection)) {
        std::string call = fmt::format("::rastercheck::probe::saw_arguments({}", number);
        for (const Parameter& parameter : parameters) call += ", " + parameter.name;
        return call + ");";
    }
    if (all_named && player.role == Role::inside && parameters.size() >= 3) {
        return fmt::format("::rastercheck::probe::saw_inside({});", parameters[2].name);
    }
    const bool has_this =
        !function.is_static &&
        (function.in_class || plain_name(function.qualifier).ends_with("rasterizer::"));
    if (has_this && player.role == Role::rasterize) {
        return "RASTERCHECK_CLEAR_DEPTH RASTERCHECK_WATCH_FRAME(lit_by_triangle)";
    }
    return has_this && player.role == Role::draw ? "RASTERCHECK_WATCH_FRAME(lit_by_draw)" : "";
}

void hook_player(const Player& player, std::size_t number, Editor& editor) {
    const Function& function = player.function;
    if (player.role == Role::main || function.close >= editor.source().tokens().size()) return;
    if (const std::string offer = offer_for(player); !offer.empty()) {
        const bool is_member = function.in_class || !function.qualifier.empty();
        editor.append(is_member ? function.open : function.close,
                      fmt::format("RASTERCHECK_OFFER{}({}, {}, {})", is_member ? "_WITHIN" : "",
                                  number, function.name, offer));
    }
    editor.append(function.open,
                  fmt::format("RASTERCHECK_USED({}) {}", number, watch_for(player, number)));
}

Copies copies_of(const Sources& sources, bool hooked) {
    Copies copies;
    for (std::size_t file = 0; file < sources.files.size(); ++file) {
        Editor editor(sources.files[file].source);
        accommodate(sources, file, editor, copies);
        if (hooked) hook_calls(editor);
        for (std::size_t number = 0; hooked && number < sources.players.size(); ++number) {
            if (sources.players[number].file == file)
                hook_player(sources.players[number], number, editor);
        }
        copies.texts.push_back(editor.finish());
    }
    return copies;
}

}  // namespace

Copies plain_copies(const Sources& sources) {
    return copies_of(sources, false);
}

Copies hooked_copies(const Sources& sources) {
    return copies_of(sources, true);
}

}  // namespace rastercheck::grader
