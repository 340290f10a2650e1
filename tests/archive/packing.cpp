#include "tests/archive/packing.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <clocale>

#include "support/errors.hpp"

namespace rastercheck::grader {
namespace {

namespace fs = std::filesystem;
using Kind = Packed::Kind;

std::string little_endian(std::size_t value, int bytes) {
    std::string text;
    for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> (8 * i));
    return text;
}

std::string checksum(const std::string& text, int bytes) {
    return little_endian(crc32(0, reinterpret_cast<const Bytef*>(text.data()), text.size()), bytes);
}

// No free program writes RAR, so this writes version 4's blocks, uncompressed.
std::string pack_rar(const std::vector<Packed>& entries) {
    const auto block = [](char type, unsigned flags, const std::string& fields) {
        const std::string header =
            type + little_endian(flags, 2) + little_endian(fields.size() + 7, 2) + fields;
        return checksum(header, 2) + header;
    };
    std::string rar = std::string("Rar!\x1a\x07\0", 7) + block(0x73, 0, std::string(6, '\0'));
    for (const Packed& entry : entries) {
        const std::string size = little_endian(entry.bytes.size(), 4);
        const std::string windows = "\x02";
        const std::string date = little_endian(0x5021'0000, 4);
        const std::string stored = "\x14\x30";
        rar += block(0x74, 0x8000,
                     size + size + windows + checksum(entry.bytes, 4) + date + stored +
                         little_endian(entry.name.size(), 2) + little_endian(0x20, 4) + entry.name);
        rar += entry.bytes;
    }
    return rar + block(0x7B, 0x4000, "");
}

void add(archive* writer, const Packed& packed) {
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, packed.name.c_str());
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_mtime(entry, packed_time, 0);
    const std::size_t size = packed.kind == Kind::file ? packed.bytes.size() : 0;
    archive_entry_set_size(entry, static_cast<la_int64_t>(size));
    if (packed.kind == Kind::folder) archive_entry_set_filetype(entry, AE_IFDIR);
    if (packed.kind == Kind::pipe) archive_entry_set_filetype(entry, AE_IFIFO);
    if (packed.kind == Kind::hard_link) archive_entry_set_hardlink(entry, packed.bytes.c_str());
    if (packed.kind == Kind::symlink) {
        archive_entry_set_filetype(entry, AE_IFLNK);
        archive_entry_set_symlink(entry, packed.bytes.c_str());
    }
    EXPECT_EQ(archive_write_header(writer, entry), ARCHIVE_OK) << archive_error_string(writer);
    archive_write_data(writer, packed.bytes.data(), size);
    archive_entry_free(entry);
}

}  // namespace

std::string pack(const std::string& name, const std::vector<Packed>& entries,
                 const std::string& password) {
    if (name.ends_with(".rar")) return pack_rar(entries);
    std::setlocale(LC_CTYPE, name.ends_with(".7z") ? "C.UTF-8" : "C");
    const support::ScratchFolder scratch;
    const fs::path file = scratch.path() / "archive";
    archive* writer = archive_write_new();
    EXPECT_EQ(archive_write_set_format_filter_by_ext(writer, name.c_str()), ARCHIVE_OK);
    if (name.find(".t") != std::string::npos) archive_write_set_format_gnutar(writer);
    if (!password.empty()) {
        archive_write_set_options(writer, "zip:encryption=zipcrypt");
        archive_write_set_passphrase(writer, password.c_str());
    }
    archive_write_open_filename(writer, file.c_str());
    for (const Packed& entry : entries) add(writer, entry);
    archive_write_free(writer);
    std::setlocale(LC_CTYPE, "C");
    return support::read_file(file);
}

fs::path Archive::saved(const std::string& name, const std::string& bytes) const {
    fs::remove_all(out_);
    support::write_file(scratch_.path() / name, bytes);
    return scratch_.path() / name;
}

Archive::Files Archive::files_out() const {
    Files files;
    for (const fs::path& path : fs::recursive_directory_iterator(out_)) {
        if (!fs::is_directory(path))
            files[path.lexically_relative(out_)] = support::read_file(path);
    }
    return files;
}

Archive::Files Archive::unpacked(const std::string& name,
                                 const std::vector<Packed>& entries) const {
    unpack(saved(name, pack(name, entries)), out_);
    return files_out();
}

std::string Archive::refusal(const std::string& name, const std::string& bytes,
                             const ArchiveLimits& limits) const {
    try {
        unpack(saved(name, bytes), out_, limits);
    } catch (const support::InputError& error) {
        return error.what();
    }
    return "";
}

}  // namespace rastercheck::grader
