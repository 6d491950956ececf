// libFuzzer's entry. An input is what two links say to a mesh, line by line. Most lines are given a right
// number and check, which chance would never find; one that starts with '!' goes as it is.
#include <cstdlib>

#include "devices/gateway/mesh.h"
#include "devices/tags.h"

namespace {

using namespace feltwork::devices;

void require(bool holds) {
  if (!holds) {
    std::abort();
  }
}

// Whatever went before, a link that starts afresh is heard.
void require_recovery(Mesh& mesh, Millis time) {
  std::string bytes = "\n";
  std::uint16_t number = 0;
  mesh.close("b");
  for (const char* words : {"hello fresh", "own fresh", "set fresh/a 1", "ok"}) {
    bytes += to_bytes({number++, words});
  }
  mesh.receive("a", bytes, time);
  require(mesh.branches().size() == 2 && mesh.branches().at("fresh").value("fresh/a") == "1");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  std::string_view input{reinterpret_cast<const char*>(bytes), size};
  TagReader{}.take(input, 0);
  const auto send = [](const std::string&, const std::string& line) { require(line_from(line).has_value()); };
  const auto on_value = [](std::string_view, std::string_view value) { require(is_plain_text(value)); };
  const auto ignore = [](const auto&...) {};
  Mesh mesh{{"mesh"}, {send, ignore, on_value, ignore, ignore}};
  mesh.own("own", "a:button lamp");
  mesh.watch("/", "");
  mesh.tie("x/a", "own/lamp");
  std::map<std::string, std::uint16_t> numbers;
  for (const char* link : {"a", "b"}) {
    mesh.open(link, 0);
    for (const char* words : {"hello it", "watch /", "own x lamp", "ok"}) {
      mesh.receive(link, to_bytes({numbers[link]++, words}), 0);
    }
  }
  std::string link = "a";
  Millis time = 0;
  for (LineCutter cutter; const std::optional<std::string_view> line = cutter.next(input);) {
    if (line->empty()) {
      link = link == "a" ? "b" : "a";
      mesh.tick(time += 700);
    } else {
      mesh.receive(link,
                   line->starts_with('!') ? std::string{line->substr(1)} : to_bytes({numbers[link]++, *line}),
                   time);
    }
  }
  require(mesh.branches().at("own").value("own/a") == "0");
  require_recovery(mesh, time);
  return 0;
}
