// One WebSocket, over plain TCP or TLS. Only server.cpp includes this.
#pragma once

#include <boost/beast/websocket.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <deque>

#include "net/gathering_stream.h"
#include "net/server.h"

namespace feltwork::net {

template <typename Stream>
class WebSocketSession : public table::Line, public std::enable_shared_from_this<WebSocketSession<Stream>> {
 public:
  explicit WebSocketSession(Stream stream) : socket_{std::move(stream)} {}

  void accept(const auto& upgrade, Site& site, Request request) {
    using std::chrono::seconds;
    socket_.set_option(boost::beast::websocket::stream_base::timeout{seconds{10}, seconds{30}, true});
    socket_.read_message_max(largest_message);
    socket_.auto_fragment(false);
    socket_.async_accept(upgrade,
                         [self = this->shared_from_this(), &site, request = std::move(request)](Error error) {
                           if (!error) {
                             self->read(site.converse(request, self));
                           }
                         });
  }

  void send(std::string message) override { queue({std::move(message), true}); }
  void send_bytes(std::string message) override { queue({std::move(message), false}); }

  void close() override {
    if (!std::exchange(closing_, true) && queue_.empty()) {
      write();
    }
  }

 private:
  using Error = boost::beast::error_code;

  // A client that falls this far behind is cut off; it comes back to a fresh view.
  static constexpr std::size_t most_queued_bytes = 1024 * 1024;

  struct Message {
    std::string bytes;
    bool is_text = true;
  };

  void queue(Message message) {
    if (closing_) {
      return;
    }
    queued_bytes_ += message.bytes.size();
    queue_.push_back(std::move(message));
    if (queued_bytes_ > most_queued_bytes) {
      abandon();
    } else if (queue_.size() == 1) {
      // By then the rest of this commit's messages are in the queue too.
      boost::asio::post(socket_.get_executor(), [self = this->shared_from_this()] { self->write(); });
    }
  }

  void read(std::shared_ptr<Conversation> conversation) {
    socket_.async_read(buffer_, [self = this->shared_from_this(), conversation = std::move(conversation)](
                                    Error error, std::size_t) mutable {
      if (error) {
        self->closing_ = true;
        conversation->end();
        return;
      }
      conversation->receive({static_cast<const char*>(self->buffer_.data().data()), self->buffer_.size()});
      self->buffer_.clear();
      self->read(std::move(conversation));
    });
  }

  void write() {
    socket_.next_layer().expect_more(queue_.size() > 1);
    if (queue_.empty()) {
      socket_.async_close(boost::beast::websocket::close_code::normal,
                          [self = this->shared_from_this()](Error) {});
      return;
    }
    socket_.text(queue_.front().is_text);
    socket_.async_write(boost::asio::buffer(queue_.front().bytes),
                        [self = this->shared_from_this()](Error error, std::size_t) {
                          self->queued_bytes_ -= self->queue_.front().bytes.size();
                          self->queue_.pop_front();
                          if (error) {
                            self->abandon();
                          } else if (!self->queue_.empty() || self->closing_) {
                            self->write();
                          }
                        });
  }

  void abandon() {
    closing_ = true;
    boost::beast::close_socket(boost::beast::get_lowest_layer(socket_));
  }

  boost::beast::websocket::stream<GatheringStream<Stream>, false> socket_;
  boost::beast::flat_buffer buffer_;
  std::deque<Message> queue_;
  std::size_t queued_bytes_ = 0;
  bool closing_ = false;
};

}  // namespace feltwork::net
