// Runs other programs for the tests and the benchmark, and gives them somewhere to write.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace feltwork::tests {

struct Outcome {
  int status = 0;
  std::string output;
  std::string errors;
};

// A new folder, removed with everything in it when this goes.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  std::string operator/(const std::string& name) const { return path_ / name; }

  // Runs a program in this folder, and waits for it.
  Outcome run(const std::vector<std::string>& command) const;

  // The same, for a program that must succeed. Returns its output.
  std::string output_of(const std::vector<std::string>& command) const;

  std::string read(const std::string& name) const;
  void write(const std::string& name, const std::string& bytes) const;

 private:
  std::filesystem::path path_;
};

}  // namespace feltwork::tests
