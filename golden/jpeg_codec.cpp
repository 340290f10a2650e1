#include <array>
#include <csetjmp>
#include <cstdio>

// libjpeg's headers need <cstdio> first, and this order.
#include <jpeglib.h>

#include <jerror.h>

#include "golden/codecs.hpp"

namespace rastercheck::golden {
namespace {

class JpegReader {
public:
    JpegReader() {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = fail;
        errors_.emit_message = fail_if_pixels_are_lost;
    }
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;

    Picture read(std::string_view bytes) {
        guarded([&] {
            jpeg_create_decompress(&jpeg_);
            jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes.data()),
                         bytes.size());
            jpeg_read_header(&jpeg_, TRUE);
        });
        check_pixel_limit(jpeg_.image_width, jpeg_.image_height);

        reference::Image image(static_cast<int>(jpeg_.image_width),
                               static_cast<int>(jpeg_.image_height));
        guarded([&] {
            jpeg_.out_color_space = JCS_RGB;
            jpeg_start_decompress(&jpeg_);
            for (int row = 0; row < image.height; ++row) {
                JSAMPROW samples = image.at(0, row).data();
                jpeg_read_scanlines(&jpeg_, &samples, 1);
            }
            jpeg_finish_decompress(&jpeg_);
        });
        return to_picture(image);
    }

private:
    // libjpeg reports an error by a long jump, so a step must own nothing that has a destructor.
    template <class Step>
    void guarded(Step step) {
        if (setjmp(on_error_) != 0) throw DamagedPicture(error_.data());
        step();
    }

    static void fail(j_common_ptr jpeg) {
        auto* reader = static_cast<JpegReader*>(jpeg->client_data);
        jpeg->err->format_message(jpeg, reader->error_.data());
        std::longjmp(reader->on_error_, 1);
    }

    // After these warnings libjpeg would make up the pixels that it cannot read.
    static void fail_if_pixels_are_lost(j_common_ptr jpeg, int /*level*/) {
        const int code = jpeg->err->msg_code;
        if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
            code == JWRN_MUST_RESYNC) {
            fail(jpeg);
        }
    }

    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    std::jmp_buf on_error_{};
    std::array<char, JMSG_LENGTH_MAX> error_{};
};

}  // namespace

Picture decode_jpeg(std::string_view bytes) {
    return JpegReader().read(bytes);
}

}  // namespace rastercheck::golden
