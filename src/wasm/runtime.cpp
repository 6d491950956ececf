// Replaces the parts of the libraries that print or throw, so that the module needs no imports.
// A failure, such as running out of memory, reaches JavaScript as a WebAssembly.RuntimeError.
#ifdef __wasm__
#include <hwy/base.h>

#include <cstdlib>
#include <new>

void hwy::Abort(const char* /*file*/, int /*line*/, const char* /*format*/, ...) {
  __builtin_trap();
}

void std::__libcpp_verbose_abort(const char* /*format*/, ...) {
  __builtin_trap();
}

extern "C" void abort_message(const char* /*format*/, ...) {
  __builtin_trap();
}
#endif
