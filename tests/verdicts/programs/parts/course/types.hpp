#include <cstddef>
#include <vector>

#include "Triangle.hpp"

namespace rst {

enum class Buffers { Color = 1, Depth = 2 };
enum class Primitive { Line, Triangle };

inline Buffers operator|(Buffers a, Buffers b) {
    return static_cast<Buffers>(static_cast<int>(a) | static_cast<int>(b));
}

struct pos_buf_id {
    std::size_t pos_id;
};

struct ind_buf_id {
    std::size_t ind_id;
};

}  // namespace rst
