#include "tests/support/running.h"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

namespace feltwork::tests {

Running::Running(std::vector<std::string> command) {
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::runtime_error{"cannot make a pair of sockets"};
  }
  process_ = fork();
  if (process_ == 0) {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
      dup2(ends[1], stream);
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    execv(words[0], words.data());
    _exit(127);
  }
  close(ends[1]);
  socket_ = ends[0];
}

Running::~Running() {
  if (process_ > 0) {
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
  }
  close(socket_);
}

std::string Running::line() {
  constexpr int patience_ms = 60'000;
  std::string text;
  pollfd output{socket_, POLLIN, 0};
  for (char letter = 0; poll(&output, 1, patience_ms) > 0 && read(socket_, &letter, 1) == 1; text += letter) {
    said_ += letter;
    if (letter == '\n') {
      return text;
    }
  }
  throw std::runtime_error{"the command said no more after:\n" + said_};
}

std::string Running::line_with(const std::string& part) {
  std::string text = line();
  while (text.find(part) == std::string::npos) {
    text = line();
  }
  return text;
}

void Running::type(const std::string& bytes) const {
  send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

int Running::stop(int signal) {
  if (process_ <= 0) {
    throw std::logic_error{"the command has been stopped already"};
  }
  kill(process_, signal);
  for (char letter = 0; read(socket_, &letter, 1) == 1;) {
  }
  int status = 0;
  waitpid(std::exchange(process_, 0), &status, 0);
  return status;
}

std::string door_of(Running& running) {
  const std::string listens = "-listen";
  std::string address = running.line_with("listening on");
  address = address.substr(address.rfind(' ') + 1);
  return address.erase(address.find(listens), listens.size());
}

}  // namespace feltwork::tests
