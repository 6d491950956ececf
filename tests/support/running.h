// A command that runs beside the test. Its errors and its output come as one stream of lines.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace feltwork::tests {

class Running {
 public:
  explicit Running(std::vector<std::string> command);
  Running(const Running&) = delete;
  Running& operator=(const Running&) = delete;
  ~Running();

  // Both throw if it ends or falls silent first.
  std::string line();
  std::string line_with(const std::string& part);

  void type(const std::string& bytes) const;

  // Sends the signal, and gives the status of waitpid.
  int stop(int signal);

 private:
  pid_t process_ = 0;
  int socket_ = -1;
  std::string said_;
};

// Waits for a command to say where it listens, and gives the address at which others reach it.
std::string door_of(Running& running);

}  // namespace feltwork::tests
