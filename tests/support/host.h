// The real program, serving on a free port of the loopback address.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace feltwork::tests {

struct Confinement {
  long largest_file = 0;           // in bytes, to stand for a full disk; 0 for any size
  bool obeys_permissions = false;  // even when the tests run as root
};

class RunningHost {
 public:
  // Returns once the host has printed its address, or has given up.
  explicit RunningHost(const std::string& data, const std::vector<std::string>& arguments = {},
                       Confinement confinement = {});
  RunningHost(const RunningHost&) = delete;
  RunningHost& operator=(const RunningHost&) = delete;
  ~RunningHost();

  // Sends the signal, and gives the exit status, or the negative of the signal that ended it.
  int stop(int signal);

  // Lets files grow again, as when space is freed.
  void lift_file_limit() const;

  int port = 0;  // 0 if it did not start
  pid_t process = 0;
  std::string output;  // standard output and error, so far

 private:
  bool read_more();

  int pipe_ = -1;
};

}  // namespace feltwork::tests
