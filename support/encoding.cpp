#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <span>

#include "support/text.hpp"

namespace rastercheck::support {

std::string to_utf8(std::string_view bytes, const char* western) {
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<std::int32_t>(bytes.size()),
                   &status);
    std::int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);

    // Left to choose from all, it takes a few Chinese words among C++ for Latin-1 or for UTF-16,
    // to which it gives a confidence of 10 whatever the bytes are.
    const char* charset = western;
    for (const UCharsetMatch* match : std::span(matches, count)) {
        const std::string_view name = ucsdet_getName(match, &status);
        const bool is_sure = ucsdet_getConfidence(match, &status) == 100;
        if (name == "UTF-8" || name == "GB18030" || (name.starts_with("UTF-16") && is_sure)) {
            charset = ucsdet_getName(match, &status);
            break;
        }
    }
    const icu::UnicodeString text(bytes.data(), static_cast<std::int32_t>(bytes.size()), charset);
    std::string utf8;
    return text.tempSubString(text.charAt(0) == u'\uFEFF' ? 1 : 0).toUTF8String(utf8);
}

}  // namespace rastercheck::support
