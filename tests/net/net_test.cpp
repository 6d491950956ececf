#include <gmock/gmock.h>

#include "net/addresses.h"
#include "net/certificate.h"
#include "net/rate_limit.h"
#include "net/tickets.h"
#include "tests/support/practice_table.h"
#include "tests/support/programs.h"

namespace feltwork::net {
namespace {

using testing::HasSubstr;
using tests::refusal_of;

TEST(Addresses, TheLanComesBeforeVpnsContainersAndUnconfiguredLinks) {
  const Interface docker{"docker0", "172.17.0.1"};
  const Interface machines{"virbr0", "192.168.122.1"};
  const Interface tailscale{"tailscale0", "100.101.1.2", false, true};
  const Interface work_vpn{"acme", "192.168.77.2", false, true};
  const Interface unplugged{"eth0", "169.254.3.4", true};
  const Interface wifi{"wlp2s0", "10.0.0.23", true};
  EXPECT_EQ(lan_address({docker, machines, tailscale, work_vpn, unplugged, wifi}), "10.0.0.23");
  EXPECT_EQ(lan_address({docker, {"br0", "192.168.1.5"}}), "192.168.1.5");
  EXPECT_EQ(lan_address({machines, {"eth0", "203.0.113.9", true}}), "203.0.113.9");
  EXPECT_EQ(lan_address({}), "127.0.0.1");
}

TEST(Addresses, TheSecureAddressIsOnTheSamePort) {
  EXPECT_EQ(origin_from("http://table.lan").secure_url, "https://table.lan:80");
  EXPECT_EQ(origin_from("https://cards.example/").secure_url, "https://cards.example");
  EXPECT_EQ(origin_at("::1", 8740).secure_url, "https://[::1]:8740");
  EXPECT_THROW(origin_from("http://table.lan/cards"), std::runtime_error);
}

TEST(Certificate, SuitsPhonesAndIsMadeAgainOnlyForANewAddress) {
  const tests::ScratchFolder folder;
  const auto made_for = [&](const std::string& address) {
    const Certificate made = own_certificate(folder / "", {address, "table.lan"});
    return folder.output_of({"openssl", "x509", "-noout", "-text", "-in", made.chain});
  };
  const std::string first = made_for("192.168.1.5");
  for (const char* part : {"IP Address:192.168.1.5, DNS:table.lan", "TLS Web Server Authentication",
                           "sha256WithRSA", "2048 bit"}) {
    EXPECT_THAT(first, HasSubstr(part));
  }
  EXPECT_EQ(
      folder.run({"openssl", "x509", "-in", "certificate.pem", "-checkend", std::to_string(396 * 86400)})
          .status,
      1);
  EXPECT_EQ(made_for("192.168.1.5"), first);
  EXPECT_THAT(made_for("192.168.1.6"), HasSubstr("IP Address:192.168.1.6"));
}

TEST(RateLimit, AllowsABurstThenASteadyRateToEachClient) {
  RateLimit limit{3, 10};
  const auto at = [&](const char* client, table::Millis time) {
    return refusal_of([&] { limit.spend(client, time); });
  };
  EXPECT_EQ(at("a", 0) + at("a", 0) + at("a", 0), "");
  EXPECT_EQ(at("a", 99), "too_fast");
  EXPECT_EQ(at("b", 99), "");
  EXPECT_EQ(at("a", 100), "");
}

TEST(Tickets, LastFiveMinutes) {
  Tickets tickets;
  const std::string early = tickets.issue("early", 0);
  const std::string late = tickets.issue("late", 1);
  EXPECT_EQ(refusal_of([&] { tickets.redeem(early, 300'000); }), "no_such_ticket");
  EXPECT_EQ(tickets.redeem(late, 300'000), "late");
}

}  // namespace
}  // namespace feltwork::net
