// The paths for agents: a table's events, its topics, and the description of the API.
#include <boost/algorithm/string/replace.hpp>

#include "net/files.h"
#include "net/routes.h"
#include "table/secrets.h"

namespace feltwork::net {

using table::Table;
using table::Watchers;

namespace {

// Names separated by commas, which most clients escape.
table::Interests interests_in(const Request& request, std::string_view parameter) {
  std::string list = request.parameter(parameter).value_or("");
  for (const char* comma : {",", "%2C", "%2c"}) {
    boost::replace_all(list, comma, " ");
  }
  const std::vector<std::string_view> names = world::words_of(list);
  table::Interests interests;
  for (const std::string_view name : names) {
    interests.names.emplace(name);
  }
  return interests;
}

}  // namespace

void tell_events(const Call& call) {
  table::Tables& tables = call.host.tables;
  const std::string actor = table::fingerprint(call.request.token);
  table::Subscription wanted{after_parameter(call.request).value_or(0), interests_in(call.request, "kinds")};
  const table::Reply reply = reply_with(200, call.respond);
  tables.with(call.code, reply, [&tables, actor, wanted, reply](Table& table) mutable {
    table.committed().check_token(actor);
    Watchers& watchers = table.watchers();
    if (watchers.feed().reaches_back_to(wanted.after)) {
      watchers.wait(actor, reply, [&watchers, actor, wanted](bool must_tell) mutable {
        return watchers.feed().news(wanted, watchers.state().seat_of(actor), must_tell);
      });
      return;
    }
    tables.archive().read(
        table.committed(), reply,
        [&catalog = tables.catalog(), wanted, viewer = table.committed().seat_of(actor)](
            table::Records records) { return table::news_from(records, wanted, viewer, catalog); });
  });
}

void publish_message(const Call& call) {
  call.count_chore();
  const table::Reply reply = reply_with(200, call.respond);
  call.host.tables.with(call.code, reply,
                        [&limit = call.host.messages, actor = table::fingerprint(call.request.token),
                         body = parse_object(call.request.body), reply](Table& table) {
                          table.committed().require_token(actor);
                          limit.spend(actor, table::now());
                          const std::int64_t number = table.watchers().topics().publish(
                              body, actor, table.committed().seat_of(actor), table::now());
                          table.watchers().answer_polls();
                          reply(json::object{{"number", number}});
                        });
}

void tell_messages(const Call& call) {
  const std::string actor = table::fingerprint(call.request.token);
  const std::int64_t after = after_parameter(call.request).value_or(0);
  const table::Interests names = interests_in(call.request, "topics");
  const table::Reply reply = reply_with(200, call.respond);
  call.host.tables.with(call.code, reply, [actor, after, names, reply](Table& table) {
    table.committed().require_token(actor);
    table.watchers().wait(actor, reply,
                          [&topics = table.watchers().topics(), actor, after, names](bool must_tell) {
                            return topics.news(actor, after, names, must_tell);
                          });
  });
}

void describe_api(const Call& call) {
  const std::filesystem::path share = call.host.templates.parent_path();
  call.respond(file_response(share, "openapi.json", call.request, Trust::ours).value());
}

}  // namespace feltwork::net
