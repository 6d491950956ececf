// The path by which a browser is a device.
#include "net/routes.h"
#include "table/secrets.h"
#include "table/senses.h"

namespace feltwork::net {

void take_readings(const Call& call) {
  const std::string actor = table::fingerprint(call.request.token);
  const table::Reply reply = reply_with(200, call.respond);
  call.host.tables.with(
      call.code, reply,
      [&limit = call.host.readings, readings = table::readings_in(parse_object(call.request.body), actor),
       peer = call.request.peer, reply](table::Table& table) {
        table.committed().check_token(readings.actor);
        limit.spend(readings.actor.empty() ? peer : readings.actor, table::now());
        reply(table.senses().read(readings));
      });
}

}  // namespace feltwork::net
