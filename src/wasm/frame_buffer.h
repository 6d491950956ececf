// The one buffer through which JavaScript hands pixels to the module's C interface.
#pragma once

#include "vision/image.h"

#ifdef __wasm__
#define EXPORTED(name) extern "C" __attribute__((export_name(#name)))
#else
#define EXPORTED(name) extern "C"
#endif

namespace feltwork::wasm {

constexpr int rgba_bytes = 4;

// The buffer's bytes, or null when it does not hold so many.
const std::uint8_t* buffered_bytes(int count);

// The buffer's bytes, or null when it does not hold such a frame.
const std::uint8_t* frame_bytes(int width, int height, int stride, int pixel_bytes);

// The same as grey pixels, which hold until the next call.
vision::GreyView grey_frame(int width, int height, int stride, int pixel_bytes);

}  // namespace feltwork::wasm
