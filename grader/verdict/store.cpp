// CBOR, as JSON has neither NaN nor text that is not UTF-8.

#include "grader/verdict/store.hpp"

#include <zlib.h>

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "support/files.hpp"

namespace nlohmann {

template <class Value>
struct adl_serializer<std::optional<Value>> {
    static void to_json(json& stored, const std::optional<Value>& value) {
        if (value) stored = *value;
    }
    static void from_json(const json& stored, std::optional<Value>& value) {
        if (!stored.is_null()) value = stored.get<Value>();
    }
};

template <class... Kinds>
struct adl_serializer<std::variant<Kinds...>> {
    static void to_json(json& stored, const std::variant<Kinds...>& value) {
        std::visit([&](const auto& kind) { stored = json::array({value.index(), kind}); }, value);
    }
    static void from_json(const json& stored, std::variant<Kinds...>& value) {
        std::size_t index = 0;
        ((stored.at(0) == index++ ? void(value = stored.at(1).get<Kinds>()) : void()), ...);
    }
};

template <>
struct adl_serializer<rastercheck::grader::Assignment> {
    using Assignment = rastercheck::grader::Assignment;

    static void to_json(json& stored, Assignment assignment) { stored = assignment->name; }
    static void from_json(const json& stored, Assignment& assignment) {
        assignment = Assignment(stored.get<std::string>());
    }
};

template <class Value>
struct adl_serializer<rastercheck::reference::Grid<Value>> {
    using Grid = rastercheck::reference::Grid<Value>;

    static void to_json(json& stored, const Grid& grid) {
        const uLong bytes = grid.values.size() * sizeof(Value);
        uLong size = compressBound(bytes);
        std::vector<std::uint8_t> packed(size);
        const auto* values = reinterpret_cast<const Bytef*>(grid.values.data());
        if (compress2(packed.data(), &size, values, bytes, Z_BEST_SPEED) != Z_OK)
            throw std::bad_alloc();
        packed.resize(size);
        stored = json::array({grid.width, grid.height, json::binary(std::move(packed))});
    }
    static void from_json(const json& stored, Grid& grid) {
        grid = Grid(stored.at(0).get<int>(), stored.at(1).get<int>());
        uLong bytes = grid.values.size() * sizeof(Value);
        const json::binary_t& packed = stored.at(2).get_binary();
        auto* values = reinterpret_cast<Bytef*>(grid.values.data());
        if (uncompress(values, &bytes, packed.data(), packed.size()) != Z_OK) {
            throw std::runtime_error("a stored picture is damaged");
        }
    }
};

}  // namespace nlohmann

namespace rastercheck::grader {

// The binding does not compile unless every member is listed, so a new one cannot go unstored.
#define STORE(Type, ...)                                    \
    NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Type, __VA_ARGS__)   \
    inline void list_every_member_of(const Type& whole) {   \
        [[maybe_unused]] const auto& [__VA_ARGS__] = whole; \
    }

STORE(Frustum, x_sign, y_sign, w_sign, near_ndc, far_ndc)
STORE(MatrixEvidence, call, expected, actual, wrong_cells, frustum)
STORE(InsideEvidence::Point, x, y, expected, actual)
STORE(InsideEvidence, triangle, offset, points)
STORE(PictureEvidence::Triangle, vertices, colour)
STORE(PictureEvidence::Layer, name, expected, actual)
STORE(PictureEvidence, scene, expected, actual, classes, triangles, samples, own_samples,
      has_exact_inside_test, layers)
STORE(ValuesEvidence::Row, name, expected, actual)
STORE(ValuesEvidence, call, rows)
STORE(Gallery::Plate, shader, expected, actual)
STORE(Gallery, has_course_model, plates)
STORE(LogEvidence, text)
STORE(Location, file, line, first_line, last_line, exact, column)
STORE(Repair::Change, place, before, after)
STORE(Repair, slip, changes)
STORE(Finding, id, variant, values, check, function, location, related, failed_share, evidence,
      repair, repeat)
STORE(CheckRun, id, state, blocked_by, once_mended)
STORE(Provenance, seed, versions, flags, accommodations, protections)
STORE(Verdict, submission, assignment, status, checks, findings, sources, own_picture,
      golden_picture, provenance, printed, gallery)

using nlohmann::json;

void store_verdict(const Verdict& verdict, const std::filesystem::path& file) {
    std::string bytes;
    json::to_cbor(verdict, bytes);
    support::write_file(file, bytes);
}

std::optional<Verdict> stored_verdict(const std::filesystem::path& file) {
    try {
        return json::from_cbor(support::read_file(file)).get<Verdict>();
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

}  // namespace rastercheck::grader
