#include "net/gadgets.h"

#include <spdlog/spdlog.h>

#include "devices/wire/ticker.h"

namespace feltwork::net {
namespace {

constexpr std::size_t most_links = 256;
constexpr int most_from_an_address = 32;

class WireLine final : public table::Line {
 public:
  WireLine(const devices::OpenWire& wire, std::string peer) : wire_{wire}, peer_{std::move(peer)} {}

  void send(std::string message) override { wire_->send_to(peer_, message); }
  void send_bytes(std::string message) override { send(std::move(message)); }
  void close() override { wire_->drop(peer_); }

 private:
  const devices::OpenWire& wire_;
  std::string peer_;
};

std::string link_kind(devices::Transport transport) {
  using enum devices::Transport;
  return transport == tcp         ? "tcp"
         : transport == websocket ? "websocket"
         : transport == bluetooth ? "bluetooth"
                                  : "serial";
}

}  // namespace

std::shared_ptr<Conversation> Gadgets::accept(LinkOrigin origin, const std::shared_ptr<table::Line>& line) {
  const auto is_alike = [&](const auto& link) {
    return !link->has_ended() && link->origin().address == origin.address;
  };
  const bool has_room = origin.is_own || (links_.size() < most_links &&
                                          std::ranges::count_if(links_, is_alike) < most_from_an_address);
  const auto link = std::make_shared<GadgetLink>(tables_, loop_, std::move(origin), line);
  if (!has_room) {
    line->close();
    link->end();
    return link;
  }
  links_.push_back(link);
  if (!ticker_) {
    ticker_ = devices::keep_ticking(loop_.context(), [this] { tick(); });
  }
  return link;
}

void Gadgets::open(const std::string& url) {
  const devices::Address address = devices::gadget_address(url);
  if (address.listens) {
    throw std::invalid_argument{"'" + url +
                                "' listens, and gadgets can connect to the host's own port already"};
  }
  Own& own = own_.emplace_back();
  const auto on_packet = [&own](std::string_view bytes, const std::string& peer) {
    if (const auto found = own.links.find(peer); found != own.links.end()) {
      std::shared_ptr {
        found->second
      } -> receive(bytes);
    }
  };
  const auto on_close = [&own](const std::string& peer) {
    if (const auto link = own.links.extract(peer)) {
      link.mapped()->end();
    }
  };
  const auto on_open = [this, &own, address](const std::string& peer) {
    own.links[peer] = accept({link_kind(address.transport), to_text(address), "", "", true},
                             std::make_shared<WireLine>(*own.wire, peer));
  };
  own.wire.emplace(
      loop_.context(), address,
      devices::WireEvents{on_packet, on_close,
                          [](const std::string& news) { spdlog::info("device: {}", news); }, on_open});
}

void Gadgets::tick() {
  std::erase_if(links_, [](const auto& link) { return link->has_ended(); });
  for (const std::shared_ptr<GadgetLink>& link : links_) {
    link->tick();
  }
  if (links_.empty()) {
    ticker_ = nullptr;
  }
}

}  // namespace feltwork::net
