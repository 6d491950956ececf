// The one place that starts the ffmpeg program: no shell, and its output through a pipe.
#pragma once

#include <sys/types.h>

#include <cstdio>
#include <memory>

#include <string>
#include <vector>

namespace feltwork::cli {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

class Ffmpeg {
 public:
  // `input` becomes the program's standard input. Throws when the program cannot be started.
  Ffmpeg(std::vector<std::string> arguments, std::FILE* input);
  Ffmpeg(const Ffmpeg&) = delete;
  Ffmpeg& operator=(const Ffmpeg&) = delete;
  ~Ffmpeg();

  std::FILE* output() const { return output_.get(); }

  struct Ending {
    bool failed = false;
    std::string complaint;  // the start of its standard error
  };

  // Waits for the program's end.
  Ending finish();

 private:
  int wait();

  pid_t process_ = 0;
  File output_;
  File complaints_;  // a file, not a pipe, so that it never fills and stalls the program
};

}  // namespace feltwork::cli
