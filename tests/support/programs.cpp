#include "tests/support/programs.h"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace feltwork::tests {
namespace {

std::string for_shell(const std::string& word) {
  std::string quoted = " '";
  for (const char letter : word) {
    quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  }
  return quoted + "'";
}

}  // namespace

ScratchFolder::ScratchFolder() {
  std::string name = std::filesystem::temp_directory_path() / "feltwork-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw std::runtime_error("cannot make " + name);
  }
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

Outcome ScratchFolder::run(const std::vector<std::string>& command) const {
  std::string line = "cd" + for_shell(path_) + " &&";
  for (const std::string& word : command) {
    line += for_shell(word);
  }
  const int status = std::system((line + " </dev/null >.output 2>.errors").c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read(".output"), read(".errors")};
}

std::string ScratchFolder::output_of(const std::vector<std::string>& command) const {
  const Outcome outcome = run(command);
  if (outcome.status != 0) {
    throw std::runtime_error(command.front() + " failed: " + outcome.errors);
  }
  return outcome.output;
}

std::string ScratchFolder::read(const std::string& name) const {
  std::ostringstream bytes;
  bytes << std::ifstream(path_ / name, std::ios::binary).rdbuf();
  return bytes.str();
}

void ScratchFolder::write(const std::string& name, const std::string& bytes) const {
  std::ofstream(path_ / name, std::ios::binary) << bytes;
}

}  // namespace feltwork::tests
