<?xml version="1.0" encoding="UTF-8"?>
<!-- Dealings between players: gifts, swaps and whispers. -->
<rules>
  <!-- Once a round, and never with the keeper. -->
  <TRADING_PARTNERS arg0="PLAYER" list="
    [IF [AND (PLAYER hand) [NOT (PLAYER has_traded)]] [WITHOUT (OTHERS PLAYER) [LIST KEEPER]] [LIST]]"/>

  <flow name="trade" arg0="SELLER" arg1="BUYER" locals="OFFERED ASKED">
    <prompt id="offer" default="withdraw">
      <move verb="offer" CARD="(WHO hand)" if="(BUYER hand)" do="(UPDATE WHO has_traded 1) (SET OFFERED CARD) (SHOW CARD)"/>
      <move verb="give" CARD="(WHO hand)" worth="-1" next="end" do="
        (UPDATE WHO has_traded 1)
        (PUT CARD (BUYER hand))
        (TEXT PUBLIC event.gave seat WHO to BUYER)
        (TEXT BUYER event.given seat WHO card (CARD card))"/>
      <move verb="withdraw" worth="1" next="end"/>
    </prompt>
    <prompt id="reply" who="BUYER" default="decline">
      <move verb="offer" CARD="(WHO hand)" worth="[SUB (OFFERED price) (CARD price) -1]" do="(SET ASKED CARD) (SHOW CARD)"/>
      <move verb="decline" next="no_deal"/>
    </prompt>
    <prompt id="confirm" who="SELLER" default="decline">
      <move verb="swap" worth="[SUB (ASKED price) (OFFERED price) -1]" next="end" do="
        (TEXT PUBLIC event.swapped seat SELLER to BUYER given (OFFERED card) taken (ASKED card))
        (PUT OFFERED (BUYER hand))
        (PUT ASKED (SELLER hand))"/>
      <move verb="decline"/>
    </prompt>
    <action id="no_deal" do="(COVER [LIST OFFERED ASKED]) (TEXT PUBLIC event.no_deal)"/>
  </flow>

  <!-- The others see that someone whispers, but not what or to whom. With two at the table there is no point. -->
  <LISTENERS arg0="PLAYER" list="[IF [GT [COUNT SEATS] 2] (OTHERS PLAYER) [LIST]]"/>
  <PHRASES list="'truce leader help yes no'"/>

  <WHISPER arg0="FROM" arg1="TO" arg2="PHRASE" action="
    (TEXT PUBLIC event.whispers seat FROM)
    (TEXT [LIST FROM TO] event.whispered seat FROM to TO phrase PHRASE)"/>
</rules>
