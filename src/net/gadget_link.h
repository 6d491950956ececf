// The host's end of one gadget's link. It follows a table, and plugs each branch into it as a device.
#pragma once

#include "devices/gateway/gateway.h"
#include "net/server.h"
#include "table/devices/plug.h"
#include "table/tables.h"

namespace feltwork::table {
class Devices;
}

namespace feltwork::net {

// Where a link comes from.
struct LinkOrigin {
  std::string kind;     // as /live names it
  std::string address;  // which tells one gadget with no key from another
  std::string code;     // of the table whose socket it came by, if any
  std::string key;      // for a gadget that has none of its own
  bool is_own = false;  // the host opened it, so it is not dropped for its silence
};

class GadgetLink final : public Conversation, public std::enable_shared_from_this<GadgetLink> {
 public:
  GadgetLink(table::Tables& tables, table::Loop& loop, LinkOrigin origin, std::shared_ptr<table::Line> line);

  void receive(std::string_view bytes) override;
  void end() override;
  void tick();

  const LinkOrigin& origin() const { return origin_; }
  bool has_ended() const { return has_ended_; }

 private:
  struct Branch {
    std::shared_ptr<const table::Plug> plug;
    std::map<std::string, std::string> asked;  // by port
  };

  // A branch that is just like one that is plugged in already.
  struct Likeness {
    int copy = 0;
    std::optional<devices::Millis> since;
  };

  devices::Gateway::Events events();
  void find_table();
  void move_to(const std::shared_ptr<table::Table>& table);
  void follow_branch(const std::string& name);
  void unplug(const std::string& name, table::Millis last_heard);
  void pass_on(std::string_view path, std::string_view value, bool is_retold);
  std::string id_for(const std::string& name, const std::string& ports, const table::Devices& devices);
  void ask_again();
  void hang_up();

  table::Tables& tables_;
  table::Loop& loop_;
  LinkOrigin origin_;
  std::shared_ptr<table::Line> line_;
  std::weak_ptr<table::Table> table_;
  std::map<std::string, Branch, std::less<>> branches_;
  std::map<std::string, Likeness> likenesses_;
  std::string named_;  // the code that it asked for, and that of the latest rematch since
  std::string code_;
  devices::Millis next_look_ = 0;
  int complaints_ = 0;
  bool has_missed_its_table_ = false;
  bool has_ended_ = false;
  devices::Gateway gateway_;
};

}  // namespace feltwork::net
