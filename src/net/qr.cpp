#include "net/qr.h"

#include <array>
#include <qrcodegen/qrcodegen.hpp>

namespace feltwork::net {
namespace {

constexpr int quiet_modules = 4;

qrcodegen::QrCode encode(const std::string& text) {
  return qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
}

}  // namespace

std::string qr_svg(const std::string& text) {
  const qrcodegen::QrCode code = encode(text);
  const std::string side = std::to_string(code.getSize() + 2 * quiet_modules);
  std::string path;
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) {
      if (code.getModule(x, y)) {
        path +=
            "M" + std::to_string(x + quiet_modules) + " " + std::to_string(y + quiet_modules) + "h1v1h-1z";
      }
    }
  }
  return R"(<svg xmlns="http://www.w3.org/2000/svg" shape-rendering="crispEdges" viewBox="0 0 )" + side +
         " " + side + R"("><rect width="100%" height="100%" fill="#fff"/><path d=")" + path + R"("/></svg>)";
}

std::string qr_blocks(const std::string& text, bool coloured) {
  constexpr std::array blocks{"█", "▄", "▀", " "};  // by which halves are dark
  const qrcodegen::QrCode code = encode(text);
  std::string lines;
  for (int y = -quiet_modules; y < code.getSize() + quiet_modules; y += 2) {
    lines += coloured ? "\033[97;40m" : "";
    for (int x = -quiet_modules; x < code.getSize() + quiet_modules; ++x) {
      lines += blocks[(code.getModule(x, y) ? 1 : 0) + (code.getModule(x, y + 1) ? 2 : 0)];
    }
    lines += coloured ? "\033[0m\n" : "\n";
  }
  return lines;
}

}  // namespace feltwork::net
