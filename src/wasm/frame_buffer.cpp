#include "wasm/frame_buffer.h"

#include "vision/luma.h"

namespace feltwork::wasm {
namespace {

struct State {
  std::vector<std::uint8_t> frame;
  vision::GreyImage grey;
};

State& state() {
  static auto* const only = new State;
  return *only;
}

}  // namespace

const std::uint8_t* buffered_bytes(int count) {
  return count > 0 && count <= std::ssize(state().frame) ? state().frame.data() : nullptr;
}

const std::uint8_t* frame_bytes(int width, int height, int stride, int pixel_bytes) {
  const std::int64_t row_bytes = std::int64_t{width} * pixel_bytes;
  const bool fits = (pixel_bytes == 1 || pixel_bytes == rgba_bytes) && width > 0 && height > 0 &&
                    vision::within_size_limit(width, height) && stride >= row_bytes &&
                    std::int64_t{stride} * (height - 1) + row_bytes <= std::ssize(state().frame);
  return fits ? state().frame.data() : nullptr;
}

vision::GreyView grey_frame(int width, int height, int stride, int pixel_bytes) {
  const std::uint8_t* bytes = frame_bytes(width, height, stride, pixel_bytes);
  if (bytes == nullptr) {
    return {};
  }
  if (pixel_bytes == 1) {
    return {bytes, width, height, stride};
  }
  state().grey.resize(width, height);
  vision::luma_from_rgba(bytes, stride, state().grey);
  return state().grey.view();
}

EXPORTED(frame_buffer) std::uint8_t* frame_buffer(int bytes) {
  if (bytes <= 0 || bytes > rgba_bytes * vision::max_pixels) {
    return nullptr;
  }
  state().frame.resize(bytes);
  return state().frame.data();
}

}  // namespace feltwork::wasm
