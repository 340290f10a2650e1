#include "grader/program/records.hpp"

#include <cstring>

namespace rastercheck::grader {
namespace {

constexpr std::size_t most_records = 4096;
constexpr std::size_t most_text_bytes = 400;
constexpr std::size_t most_addresses = 64;
constexpr int longest_side = 4096;

template <class Value>
std::vector<Value> values_in(std::string_view bytes) {
    std::vector<Value> values(bytes.size() / sizeof(Value));
    bytes.copy(reinterpret_cast<char*>(values.data()), values.size() * sizeof(Value));
    return values;
}

}  // namespace

Records Records::parse(std::string_view bytes) {
    Records records;
    wire::Header header{};
    for (std::size_t count = 0; count < most_records && bytes.size() >= sizeof header; ++count) {
        std::memcpy(&header, bytes.data(), sizeof header);
        bytes.remove_prefix(sizeof header);
        if (header.tag >= Tag::count || header.bytes > bytes.size()) break;
        records.by_tag_[header.tag].emplace_back(bytes.substr(0, header.bytes));
        bytes.remove_prefix(header.bytes);
    }
    return records;
}

std::string Records::serialise() const {
    std::string bytes;
    for (const auto& [tag, records] : by_tag_) {
        for (const std::string& record : records) {
            const wire::Header header{tag, static_cast<std::uint32_t>(record.size())};
            bytes.append(reinterpret_cast<const char*>(&header), sizeof header).append(record);
        }
    }
    return bytes;
}

void Records::add(Tag tag, const Floats& values) {
    by_tag_[tag].emplace_back(reinterpret_cast<const char*>(values.data()),
                              values.size() * sizeof(float));
}

void Records::add_missing(const Records& others) {
    by_tag_.insert(others.by_tag_.begin(), others.by_tag_.end());
}

Records Records::only(Tag tag) const {
    Records some;
    if (has(tag)) some.by_tag_[tag] = all(tag);
    return some;
}

const std::vector<std::string>& Records::all(Tag tag) const {
    static const std::vector<std::string> none;
    return has(tag) ? by_tag_.at(tag) : none;
}

std::vector<Floats> Records::floats(Tag tag) const {
    std::vector<Floats> lists;
    for (const std::string& record : all(tag)) lists.push_back(values_in<float>(record));
    return lists;
}

Floats Records::last_floats(Tag tag) const {
    return has(tag) ? values_in<float>(all(tag).back()) : Floats();
}

std::string Records::text(Tag tag) const {
    return has(tag) ? all(tag).front().substr(0, most_text_bytes) : "";
}

std::vector<std::uint64_t> Records::addresses(Tag tag) const {
    if (!has(tag)) return {};
    return values_in<std::uint64_t>(
        all(tag).front().substr(0, most_addresses * sizeof(std::uint64_t)));
}

std::vector<reference::Image> Records::take_pictures() {
    constexpr std::size_t size_bytes = 2 * sizeof(std::int32_t);
    std::vector<reference::Image> images;
    for (const std::string_view record : all(Tag::picture)) {
        const auto size = values_in<std::int32_t>(record.substr(0, size_bytes));
        const auto is_side = [](int side) { return side > 0 && side <= longest_side; };
        if (size.size() != 2 || !is_side(size[0]) || !is_side(size[1])) continue;
        if (record.size() != size_bytes + sizeof(reference::Rgb) * size[0] * size[1]) continue;
        reference::Image& image = images.emplace_back();
        image.width = size[0];
        image.height = size[1];
        const auto* first = reinterpret_cast<const reference::Rgb*>(record.data() + size_bytes);
        image.values.assign(first, first + std::ptrdiff_t{size[0]} * size[1]);
    }
    by_tag_.erase(Tag::picture);
    return images;
}

}  // namespace rastercheck::grader
