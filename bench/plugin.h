// A shared library that holds a peer, so that the benchmarks need not link it.
#pragma once

#include <dlfcn.h>

#include <filesystem>
#include <stdexcept>

namespace feltwork::bench {

// Stays loaded until the program ends.
class Plugin {
 public:
  explicit Plugin(const std::filesystem::path& path)
      : library_(dlopen(std::filesystem::absolute(path).c_str(), RTLD_NOW | RTLD_LOCAL)) {}

  template <class Function>
  Function* function(const char* name) const {
    void* address = library_ == nullptr ? nullptr : dlsym(library_, name);
    if (address == nullptr) {
      throw std::runtime_error(dlerror());
    }
    return reinterpret_cast<Function*>(address);
  }

 private:
  void* library_;
};

}  // namespace feltwork::bench
