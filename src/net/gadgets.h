// A host's links to gadgets: those that come to its port, and those that it opens itself.
#pragma once

#include <list>

#include "devices/wire/wire.h"
#include "net/gadget_link.h"

namespace feltwork::net {

class Gadgets {
 public:
  Gadgets(table::Tables& tables, table::Loop& loop) : tables_{tables}, loop_{loop} {}

  // A link that is over the limits is closed at once.
  std::shared_ptr<Conversation> accept(LinkOrigin origin, const std::shared_ptr<table::Line>& line);

  // For serve --device. Throws if that is no device's address.
  void open(const std::string& url);

 private:
  struct Own {
    std::optional<devices::OpenWire> wire;
    std::map<std::string, std::shared_ptr<Conversation>> links;  // by peer
  };

  void tick();

  table::Tables& tables_;
  table::Loop& loop_;
  std::vector<std::shared_ptr<GadgetLink>> links_;
  std::list<Own> own_;
  std::shared_ptr<void> ticker_;  // while there are links
};

}  // namespace feltwork::net
