// One HTTP connection, over plain TCP or TLS. Only server.cpp includes this.
#pragma once

#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>

#include "net/websocket_session.h"

namespace feltwork::net {

namespace beast = boost::beast;
namespace http = boost::beast::http;

// For a client to send its request, or to take our response.
constexpr std::chrono::seconds patience{30};

// Beast reads as much at a time as its buffer has room for, up to this.
constexpr std::size_t largest_read = 65'536;

inline Request plain_request(const http::request<http::string_body>& message, std::string peer) {
  constexpr std::string_view bearer = "Bearer ";
  const std::string_view target = message.target();
  const std::string_view authorization = message[http::field::authorization];
  const std::size_t question = std::min(target.find('?'), target.size());
  const bool has_bearer = beast::iequals(authorization.substr(0, bearer.size()), bearer);
  return {.method = message.method() == http::verb::head ? "GET" : std::string{message.method_string()},
          .path = std::string{target.substr(0, question)},
          .query = std::string{target.substr(std::min(question + 1, target.size()))},
          .body = message.body(),
          .token = std::string{authorization.substr(has_bearer ? bearer.size() : 0)},
          .peer = std::move(peer),
          .known_etag = std::string{message[http::field::if_none_match]},
          .takes_gzip =
              std::string_view{message[http::field::accept_encoding]}.find("gzip") != std::string_view::npos};
}

// A WebSocket keeps time by itself, so where it can it takes the bare socket.
auto without_timeouts(auto stream) {
  if constexpr (requires { stream.release_socket(); }) {
    return stream.release_socket();
  } else {
    return stream;
  }
}

template <typename Stream>
class HttpSession : public std::enable_shared_from_this<HttpSession<Stream>> {
 public:
  HttpSession(Stream stream, beast::flat_buffer received, Site& site, std::string peer)
      : stream_{std::move(stream)}, buffer_{std::move(received)}, site_{site}, peer_{std::move(peer)} {}

  void shake_hands() {
    stream_.async_handshake(boost::asio::ssl::stream_base::server, buffer_.data(),
                            [self = this->shared_from_this()](beast::error_code error, std::size_t used) {
                              self->buffer_.consume(used);
                              if (!error) {
                                self->read();
                              }
                            });
  }

  void read() {
    parser_.emplace();
    limit_ = largest_message;
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
    parser_->header_limit(largest_message);
    beast::get_lowest_layer(stream_).expires_after(patience);
    http::async_read_header(
        stream_, buffer_, *parser_,
        [self = this->shared_from_this()](beast::error_code error, std::size_t) { self->on_head(error); });
  }

 private:
  // How large a body may be depends on the path. Most have come whole with their head.
  void on_head(beast::error_code error) {
    if (error || parser_->is_done()) {
      on_read(error);
      return;
    }
    limit_ = site_.largest_body(plain_request(parser_->get(), peer_));
    if (parser_->content_length().value_or(0) > limit_) {
      on_read(http::error::body_limit);
      return;
    }
    parser_->body_limit(limit_);
    if (parser_->content_length() && *parser_->content_length() <= buffer_.size()) {
      buffer_.consume(parser_->put(buffer_.data(), error));
    }
    if (error || parser_->is_done()) {
      on_read(error);
      return;
    }
    buffer_.reserve(std::min<std::size_t>(parser_->content_length().value_or(0), largest_read));
    http::async_read(stream_, buffer_, *parser_,
                     [self = this->shared_from_this()](beast::error_code failure, std::size_t) {
                       self->on_read(failure);
                     });
  }

  void on_read(beast::error_code error) {
    if (error == http::error::body_limit || error == http::error::header_limit) {
      write(refusal_response(
                {"too_large", "This request can have up to " + std::to_string(limit_ / 1024) + " KB."}),
            false);
    } else if (error && error != http::error::end_of_stream &&
               error.category() == make_error_code(http::error::bad_method).category()) {
      write(refusal_response({"malformed", "That is not HTTP: " + error.message() + "."}), false);
    } else if (!error && beast::websocket::is_upgrade(parser_->get())) {
      beast::get_lowest_layer(stream_).expires_never();
      auto stream = without_timeouts(std::move(stream_));
      std::make_shared<WebSocketSession<decltype(stream)>>(std::move(stream))
          ->accept(parser_->get(), site_, plain_request(parser_->get(), peer_));
    } else if (!error) {
      site_.serve(plain_request(parser_->get(), peer_), [self = this->shared_from_this()](Response response) {
        self->write(std::move(response), self->parser_->get().keep_alive());
      });
    }
  }

  void write(Response response, bool keep_alive) {
    response_ = {static_cast<http::status>(response.status), parser_->get().version(),
                 std::move(response.body)};
    response_.set(http::field::content_type, response.type);
    response_.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers) {
      response_.set(name, value);
    }
    response_.keep_alive(keep_alive);
    response_.prepare_payload();
    if (parser_->get().method() == http::verb::head) {
      response_.body().clear();
    }
    beast::get_lowest_layer(stream_).expires_after(patience);
    http::async_write(stream_, response_,
                      [self = this->shared_from_this(), keep_alive](beast::error_code error, std::size_t) {
                        self->response_ = {};
                        if (!error && keep_alive) {
                          self->read();
                        } else if (!error) {
                          self->finish();
                        }
                      });
  }

  // Closing with unread input would reset the connection, and the client might never see our refusal.
  void finish() {
    beast::error_code ignored;
    std::ignore =
        beast::get_lowest_layer(stream_).socket().shutdown(boost::asio::socket_base::shutdown_send, ignored);
    beast::get_lowest_layer(stream_).expires_after(std::chrono::seconds{2});
    drain();
  }

  void drain() {
    buffer_.clear();
    beast::get_lowest_layer(stream_).async_read_some(
        buffer_.prepare(largest_message),
        [self = this->shared_from_this()](beast::error_code error, std::size_t) {
          if (!error) {
            self->drain();
          }
        });
  }

  Stream stream_;
  beast::flat_buffer buffer_;
  Site& site_;
  std::string peer_;
  std::size_t limit_ = largest_message;  // of the body being read
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> response_;
};

}  // namespace feltwork::net
