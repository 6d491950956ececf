#include "tests/support/host.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

namespace feltwork::tests {
namespace {

[[noreturn]] void become_host(const std::vector<char*>& command, int output, Confinement confinement) {
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (confinement.largest_file > 0) {
    const rlimit limit{static_cast<rlim_t>(confinement.largest_file), RLIM_INFINITY};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  if (confinement.obeys_permissions) {
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
  }
  execv(command[0], command.data());
  _exit(127);
}

}  // namespace

RunningHost::RunningHost(const std::string& data, const std::vector<std::string>& arguments,
                         Confinement confinement) {
  std::vector<std::string> words{FELTWORK_PROGRAM, "serve", "--bind", "127.0.0.1", "--data", data};
  words.insert(words.end(), arguments.begin(), arguments.end());
  if (std::ranges::count(arguments, "--port") == 0) {
    words.insert(words.end(), {"--port", "0"});
  }
  std::vector<char*> command(words.size() + 1);
  std::ranges::transform(words, command.begin(), [](std::string& word) { return word.data(); });
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw std::runtime_error{"cannot make a pipe"};
  }
  process = fork();
  if (process == 0) {
    become_host(command, ends[1], confinement);
  }
  close(ends[1]);
  pipe_ = ends[0];
  while (output.find("save them in") == std::string::npos) {
    if (!read_more()) {
      return;
    }
  }
  port = std::stoi(output.substr(output.rfind(':', output.find('\n', output.find("Feltwork is at"))) + 1));
}

RunningHost::~RunningHost() {
  if (process != 0) {
    kill(process, SIGKILL);
    waitpid(process, nullptr, 0);
  }
  close(pipe_);
}

int RunningHost::stop(int signal) {
  if (process == 0) {
    throw std::logic_error{"the host has been stopped already"};  // and kill(0) would signal the whole group
  }
  kill(process, signal);
  while (read_more()) {
  }
  int status = 0;
  waitpid(std::exchange(process, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

void RunningHost::lift_file_limit() const {
  const rlimit none{RLIM_INFINITY, RLIM_INFINITY};
  prlimit(process, RLIMIT_FSIZE, &none, nullptr);
}

bool RunningHost::read_more() {
  std::array<char, 4096> bytes{};
  const ssize_t count = read(pipe_, bytes.data(), bytes.size());
  output.append(bytes.data(), std::max<ssize_t>(count, 0));
  return count > 0;
}

}  // namespace feltwork::tests
