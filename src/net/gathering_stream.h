// A layer under a WebSocket that sends several messages in one write: the system call costs more than
// making the message did. Only server.cpp includes this.
#pragma once

#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/buffers_range.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <boost/beast/websocket/teardown.hpp>
#include <string>

namespace feltwork::net {

template <typename Stream>
class GatheringStream {
 public:
  using executor_type = Stream::executor_type;

  explicit GatheringStream(Stream stream) : stream_{std::move(stream)} {}

  executor_type get_executor() { return stream_.get_executor(); }
  Stream& next_layer() { return stream_; }

  // While this is set, writes are held until one that follows.
  void expect_more(bool more) { more_ = more; }

  void async_read_some(const auto& buffers, auto&& done) {
    stream_.async_read_some(buffers, std::forward<decltype(done)>(done));
  }

  // A WebSocket never starts one write before the last is done.
  void async_write_some(const auto& buffers, auto&& done) {
    std::size_t size = 0;
    for (const auto buffer : boost::beast::buffers_range_ref(buffers)) {
      held_.append(static_cast<const char*>(buffer.data()), buffer.size());
      size += buffer.size();
    }
    if (more_ && held_.size() < most_held_bytes) {
      boost::asio::post(get_executor(), [size, done = std::forward<decltype(done)>(done)]() mutable {
        done(boost::beast::error_code{}, size);
      });
      return;
    }
    boost::asio::async_write(stream_, boost::asio::buffer(held_),
                             [this, size, done = std::forward<decltype(done)>(done)](
                                 boost::beast::error_code error, std::size_t) mutable {
                               std::string{}.swap(held_);
                               done(error, error ? 0 : size);
                             });
  }

  friend void async_teardown(boost::beast::role_type role, GatheringStream& gathering, auto&& done) {
    using boost::beast::async_teardown;
    async_teardown(role, gathering.stream_, std::forward<decltype(done)>(done));
  }

 private:
  static constexpr std::size_t most_held_bytes = 16 * 1024;

  Stream stream_;
  std::string held_;
  bool more_ = false;
};

}  // namespace feltwork::net
