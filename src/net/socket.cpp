// A table's WebSocket: a hello, then actions, commands, pings and an arena's motion.
#include <boost/json/serialize.hpp>

#include "net/routes.h"
#include "table/fields.h"
#include "table/motion.h"
#include "table/secrets.h"

namespace feltwork::net {
namespace {

// A client that sends on without waiting for answers cannot hold more memory than this many requests.
constexpr int most_unanswered = 256;

class TableConversation final : public Conversation, public std::enable_shared_from_this<TableConversation> {
 public:
  TableConversation(Host& host, std::string code, std::string peer, std::shared_ptr<table::Line> line)
      : host_{host}, code_{std::move(code)}, peer_{std::move(peer)}, line_{std::move(line)} {}

  void receive(std::string_view text) override {
    std::string id;
    try {
      const json::object message = parse_object(text);
      id = table::has_field(message, "id") ? table::text_field(message, "id") : "";
      handle(message, id);
    } catch (const std::exception& error) {
      table::send_answer(*line_, id, table::as_refusal(code_, error));
    }
  }

  void end() override {
    ended_ = true;
    if (const auto table = table_.lock()) {
      table->watchers().remove(*line_);
    }
  }

 private:
  void handle(const json::object& message, const std::string& id) {
    const std::string type{table::text_field(message, "type")};
    if (type == "ping") {
      line_->send(json::serialize(json::object{{"type", "pong"}, {"now", table::now()}}));
    } else if (type == "hello" && !actor_) {
      greet(table::has_field(message, "token") ? table::text_field(message, "token") : "");
    } else if (type == "action" && actor_) {
      submit(action_input(message, *actor_));
    } else if (type == "command" && actor_ && !id.empty()) {
      host_.chores.spend(peer_, table::now());
      submit(command_input(message, *actor_));
    } else if ((type == "motion" || type == "drive") && actor_) {
      take_part(type, message);
    } else {
      throw rules::Refusal{"malformed", "Send one hello, then actions and commands, each with an id."};
    }
  }

  // It may come before the table is open, straight after the hello.
  void take_part(const std::string& type, const json::object& message) {
    const auto refuse = [line = line_](const table::Answer& answer) {
      table::send_answer(*line, "", answer);
    };
    const bool drives = type == "drive";
    const arena::Controls controls = drives ? table::controls_in(message) : arena::Controls{};
    const int got = drives ? 0 : table::integer_field(message, "got", 0, UINT16_MAX);
    host_.tables.with(code_, refuse, [self = shared_from_this(), drives, controls, got](table::Table& table) {
      table.committed().check_token(*self->actor_);
      if (drives) {
        table.motion().drive(*self->actor_, controls);
      } else if (!self->ended_) {
        table.motion().stream_to(self->line_, got);
      }
    });
  }

  void greet(std::string_view token) {
    actor_ = table::fingerprint(token);
    const auto refuse = [line = line_](const table::Answer& answer) {
      table::send_answer(*line, "", answer);
    };
    host_.tables.with(code_, refuse, [self = shared_from_this()](table::Table& table) {
      if (!self->ended_) {
        table.watchers().add(*self->actor_, self->line_);
        self->table_ = table.weak_from_this();
      }
    });
  }

  void submit(table::Input input) {
    if (unanswered_ >= most_unanswered) {
      throw rules::Refusal{"too_fast", "Too many requests are waiting for their answers."};
    }
    ++unanswered_;
    const table::Reply reply = [self = shared_from_this(), id = input.id](const table::Answer& answer) {
      --self->unanswered_;
      table::send_answer(*self->line_, id, answer);
    };
    host_.tables.submit(code_, std::move(input), reply);
  }

  Host& host_;
  std::string code_;
  std::string peer_;
  std::shared_ptr<table::Line> line_;
  std::optional<std::string> actor_;  // once greeted; empty for a spectator
  std::weak_ptr<table::Table> table_;
  int unanswered_ = 0;
  bool ended_ = false;
};

}  // namespace

std::shared_ptr<Conversation> table_conversation(Host& host, std::string code, std::string peer,
                                                 std::shared_ptr<table::Line> line) {
  return std::make_shared<TableConversation>(host, std::move(code), std::move(peer), std::move(line));
}

}  // namespace feltwork::net
