// The handlers of the API's paths. Each responds once, or throws a refusal before it has begun to.
#pragma once

#include "net/api.h"

namespace feltwork::net {

struct Call {
  Host& host;
  const Request& request;
  const Respond& respond;
  std::string code;  // of the table, under /api/tables/CODE

  // Refuses a client that is over its limit for requests that are neither moves nor views.
  void count_chore() const { host.chores.spend(request.peer, table::now()); }

  // Refuses one that does not have the host's key.
  void require_key(const std::string& deed) const;
};

// host_api.cpp
void list_games(const Call& call);
void describe_host(const Call& call);
void issue_ticket(const Call& call);
void redeem_ticket(const Call& call);
void draw_qr(const Call& call);
void print_mat(const Call& call);
void draw_mat(const Call& call);
void paint_mat(const Call& call);
void print_deck(const Call& call);
void print_props(const Call& call);

// agent_api.cpp
void tell_events(const Call& call);
void publish_message(const Call& call);
void tell_messages(const Call& call);
void describe_api(const Call& call);

// device_api.cpp
void take_readings(const Call& call);

// eye_api.cpp
void admit_station(const Call& call);
void take_sightings(const Call& call);
void take_picture(const Call& call);
void give_picture(const Call& call);
void count_pile(const Call& call);
void take_taught_deck(const Call& call);
void give_taught_deck(const Call& call);

// level_api.cpp
void take_level(const Call& call);
void give_level(const Call& call);
void take_drawing(const Call& call);

// studio_api.cpp
void give_reference(const Call& call);
void list_templates(const Call& call);
void open_game(const Call& call);
void lint_draft(const Call& call);
void practise_draft(const Call& call);
void play_draft(const Call& call);
void save_game(const Call& call);
std::size_t largest_body(const Host& host, const Request& request);

// table_api.cpp
void create_table(const Call& call);
void join_table(const Call& call);
void start_table(const Call& call);
void view_table(const Call& call);
void post_action(const Call& call);
void post_command(const Call& call);
void draw_table_qr(const Call& call);
void give_hint(const Call& call);
void give_review(const Call& call);
void tell_history(const Call& call);
void give_recording(const Call& call);
void tell_motion(const Call& call);
void take_mat(const Call& call);
void give_mat(const Call& call);

// Where a long poll goes on from.
std::optional<std::int64_t> after_parameter(const Request& request, const std::string& name = "after");

// An action or a command as HTTP and the socket both take it.
table::Input action_input(const json::object& body, const std::string& actor);
table::Input command_input(const json::object& body, const std::string& actor);

// socket.cpp
std::shared_ptr<Conversation> table_conversation(Host& host, std::string code, std::string peer,
                                                 std::shared_ptr<table::Line> line);

}  // namespace feltwork::net
