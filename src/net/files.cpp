#include "net/files.h"

#include <zlib.h>

#include <algorithm>
#include <map>

#include "store/file.h"

namespace feltwork::net {
namespace {

constexpr const char* content_policy =
    "default-src 'self'; img-src 'self' data: blob:; script-src 'self' 'wasm-unsafe-eval'; "
    "style-src 'self' 'unsafe-inline'; worker-src 'self' blob:; connect-src 'self' blob: ws: wss:; media-src "
    "'self' blob:";

// A maker's picture runs no script and fetches nothing, even when it is opened as a page.
constexpr const char* sandbox_policy =
    "sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'";

std::string type_of(const std::filesystem::path& file) {
  static const std::map<std::string, std::string> types{
      {".css", "text/css; charset=utf-8"},
      {".html", "text/html; charset=utf-8"},
      {".jpeg", "image/jpeg"},
      {".jpg", "image/jpeg"},
      {".js", "text/javascript; charset=utf-8"},
      {".json", "application/json"},
      {".mp3", "audio/mpeg"},
      {".ogg", "audio/ogg"},
      {".png", "image/png"},
      {".svg", "image/svg+xml"},
      {".txt", "text/plain; charset=utf-8"},
      {".wasm", "application/wasm"},
      {".wav", "audio/wav"},
      {".webp", "image/webp"},
      {".woff2", "font/woff2"},
  };
  const auto found = types.find(rules::lower_case(file.extension().string()));
  return found != types.end() ? found->second : "application/octet-stream";
}

bool stays_inside(std::string_view path) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view{"-_./"}.find(static_cast<char>(letter)) != std::string_view::npos;
  };
  return std::ranges::all_of(path, is_plain) && !path.starts_with('/') && !path.starts_with('.') &&
         path.find("/.") == std::string_view::npos;
}

std::string gzipped(std::string plain) {
  constexpr int window_with_gzip_header = 16 + MAX_WBITS;
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, window_with_gzip_header, MAX_MEM_LEVEL,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc{};
  }
  std::string packed(deflateBound(&stream, plain.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(plain.data());
  stream.avail_in = plain.size();
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = packed.size();
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

}  // namespace

std::optional<Response> file_response(const std::filesystem::path& folder, std::string_view path,
                                      const Request& request, Trust trust) {
  const std::filesystem::path file = folder / path;
  std::error_code ignored;
  if (!stays_inside(path) || !std::filesystem::is_regular_file(file, ignored)) {
    return std::nullopt;
  }
  const std::filesystem::path packed = file.string() + ".gz";
  const bool ready_packed = request.takes_gzip && std::filesystem::is_regular_file(packed, ignored);
  Response response{200, type_of(file), store::read_file(ready_packed ? packed : file)};
  response.headers = {{"Vary", "Accept-Encoding"},
                      {"Content-Security-Policy", trust == Trust::ours ? content_policy : sandbox_policy},
                      {"Referrer-Policy", "no-referrer"}};
  if (ready_packed || (request.takes_gzip && file.extension() == ".json")) {
    response.body = ready_packed ? std::move(response.body) : gzipped(std::move(response.body));
    response.headers.emplace_back("Content-Encoding", "gzip");
  }
  // The build names each asset after its content.
  if (path.starts_with("assets/")) {
    response.headers.emplace_back("Cache-Control", "public, max-age=31536000, immutable");
    return response;
  }
  const std::string etag = '"' + std::to_string(world::hash(response.body)) + '"';
  response.headers.emplace_back("Cache-Control", "no-cache");
  response.headers.emplace_back("ETag", etag);
  if (request.known_etag == etag) {
    response.status = 304;
    response.body.clear();
  }
  return response;
}

}  // namespace feltwork::net
