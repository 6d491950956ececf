#include "cli/ffmpeg.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>
#include <utility>

namespace feltwork::cli {
namespace {

constexpr int pipe_bytes = 1 << 20;
constexpr std::size_t max_complaint_bytes = 4096;

[[noreturn]] void fail_to_start(int error) {
  if (error == ENOENT) {
    throw std::runtime_error(
        "reading it needs the ffmpeg program, which is not installed or not on the PATH");
  }
  throw std::system_error(error, std::generic_category(), "cannot start ffmpeg");
}

}  // namespace

Ffmpeg::Ffmpeg(std::vector<std::string> arguments, std::FILE* input) {
  complaints_.reset(fdopen(memfd_create("ffmpeg", MFD_CLOEXEC), "r"));
  std::array<int, 2> ends{};
  if (!complaints_ || pipe2(ends.data(), O_CLOEXEC) != 0) {
    fail_to_start(errno);
  }
  output_.reset(fdopen(ends[0], "r"));
  const File writing_end(fdopen(ends[1], "w"));
  fcntl(ends[0], F_SETPIPE_SZ, pipe_bytes);  // only for speed, so a refusal does not matter

  arguments.insert(arguments.begin(), "ffmpeg");
  std::vector<char*> argv(arguments.size() + 1);
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    argv[index] = arguments[index].data();
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(input), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(complaints_.get()), STDERR_FILENO);
  const int error = posix_spawnp(&process_, argv[0], &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    fail_to_start(error);
  }
}

Ffmpeg::~Ffmpeg() {
  if (process_ != 0) {
    kill(process_, SIGKILL);
    wait();
  }
}

int Ffmpeg::wait() {
  const pid_t process = std::exchange(process_, 0);
  int status = 0;
  while (process != 0 && waitpid(process, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

Ffmpeg::Ending Ffmpeg::finish() {
  const bool failed = wait() != 0;
  std::string complaint(max_complaint_bytes, '\0');
  const ssize_t size = pread(fileno(complaints_.get()), complaint.data(), complaint.size(), 0);
  complaint.resize(size > 0 ? size : 0);
  return {failed, complaint};
}

}  // namespace feltwork::cli
