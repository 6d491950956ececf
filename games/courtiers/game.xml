<?xml version="1.0" encoding="UTF-8"?>
<!-- Courtiers. The ids of these flows' nodes are stored in journals. -->
<game id="courtiers" name="Courtiers" seats="2 6">
  <options>
    <option name="seconds" default="0" choices="0 10 20 40"/>
    <option name="real_cards"/>
  </options>

  <objects>
    <player each="seat" x="0" y="272" coins="2" lives="2"/>
    <counter name="coins" art="coin.svg"/>
    <zone name="hand" each="seat" arrange="fan" x="0" y="205" width="140"/>
    <zone name="lost" each="seat" arrange="row" facing="up" x="0" y="112" width="90"/>
    <zone name="stock" facing="down" x="0" y="0"/>
    <deck back="back.svg">
      <face name="treasurer" count="3" art="treasurer.svg"/>
      <face name="poisoner" count="3" art="poisoner.svg"/>
      <face name="cutpurse" count="3" art="cutpurse.svg"/>
      <face name="envoy" count="3" art="envoy.svg"/>
      <face name="physician" count="3" art="physician.svg"/>
    </deck>
  </objects>

  <include file="bot.xml"/>
  <include file="claims.xml"/>
  <include file="reading.xml"/>
  <include file="real.xml"/>

  <HOLDS arg0="PLAYER" arg1="ROLE" bool="[ANY CARD (PLAYER hand) [EQ (CARD card) ROLE]]"/>

  <!-- With ten coins a player must overthrow someone. -->
  <AFFORDS arg0="COST" bool="[AND [GE (TURN coins) COST] [LT (TURN coins) 10]]"/>

  <GAIN arg0="COINS" action="
    (UPDATE+ TURN coins COINS)
    (SOUND PUBLIC coins.wav)"/>

  <ANNOUNCE arg0="DEED" arg1="VICTIM" action="
    (HUSH)
    (SAY TURN [CAT label. DEED] target VICTIM)
    (TEXT PUBLIC [CAT event. DEED] seat TURN target VICTIM)"/>

  <trigger id="last_alive" if="[EQ [COUNT PLAYERS] 1]" do="(HUSH) (WIN PLAYERS)"/>

  <flow name="match">
    <action id="deal" do="
      (COLLECT)
      (SHUFFLE STOCK)
      (DEAL 1 1)
      [IF [EQ [COUNT PLAYERS] 2] (UPDATE TURN coins 1)]"/>
    <subflow id="scan" flow="errand"/>
    <subflow id="turn" flow="turn"/>
    <action id="pass_on" do="(GIVE_TURN (NEXT TURN))" next="turn"/>
  </flow>

  <flow name="turn" locals="VICTIM">
    <prompt id="act" default="income">
      <move verb="income" if="(AFFORDS 0)" worth="(WISH 20)" policy="20"
            do="(SPURN WHO treasurer) (ANNOUNCE income '') (GAIN 1)" next="end"/>
      <move verb="aid" if="(AFFORDS 0)" worth="(WISH 22)" policy="[IF (IS_CLAIMED WHO treasurer) 0 25]"
            do="(SPURN WHO treasurer) (ANNOUNCE aid '')" next="aid"/>
      <move verb="tax" if="(AFFORDS 0)" worth="(WISH_AS treasurer 50)" policy="(PLAN_AS treasurer 50 BOT)"
            because="(BLUFF WHO treasurer)" do="(ANNOUNCE tax '')" next="tax"/>
      <move verb="exchange" if="(AFFORDS 0)" worth="(WISH_AS envoy 26)" policy="[IF (HOLDS WHO envoy) 30 0]"
            because="(BLUFF WHO envoy)" do="(ANNOUNCE exchange '')" next="exchange"/>
      <move verb="steal" TARGET="(OTHERS WHO)" if="(AFFORDS 0)" worth="(WISH_AS cutpurse (LOOT TARGET))"
            policy="(PLAN_AS cutpurse [DIV [MUL 5 (LOOT TARGET)] 4] BOT)" because="(BLUFF WHO cutpurse)"
            do="(SET VICTIM TARGET) (ANNOUNCE steal TARGET)" next="steal"/>
      <move verb="assassinate" TARGET="(OTHERS WHO)" if="(AFFORDS 3)" worth="(WISH_AS poisoner (EXPOSURE TARGET))"
            policy="(PLAN_AS poisoner (EXPOSURE TARGET) BOT)" because="(BLUFF WHO poisoner)"
            do="(SET VICTIM TARGET) (ANNOUNCE assassinate TARGET) (UPDATE- WHO coins 3)" next="assassinate"/>
      <move verb="overthrow" TARGET="(OTHERS WHO)" if="[GE (WHO coins) 7]" worth="[ADD 100 (THREAT TARGET)]"
            do="(SET VICTIM TARGET) (ANNOUNCE overthrow TARGET) (UPDATE- WHO coins 7)" next="strike"/>
    </prompt>

    <subflow id="aid" flow="defence" DEED="aid" DEFENDERS="(OTHERS TURN)" ROLES="treasurer" no="end"/>
    <action id="take_aid" do="(GAIN 2)" next="end"/>

    <subflow id="tax" flow="claim" CLAIMANT="TURN" ROLE="treasurer" no="end"/>
    <action id="take_tax" do="(GAIN 3)" next="end"/>

    <subflow id="steal" flow="claim" CLAIMANT="TURN" ROLE="cutpurse" no="end"/>
    <subflow id="guard_purse" flow="defence" DEED="steal" DEFENDERS="VICTIM" ROLES="'cutpurse envoy'" no="end"/>
    <action id="take_purse" next="end" do="
      (LET COINS [MIN 2 (VICTIM coins)])
      (UPDATE- VICTIM coins COINS)
      (GAIN COINS)
      (TEXT PUBLIC event.stole seat TURN target VICTIM coins COINS)"/>

    <!-- A challenge that succeeds returns the fee; a block does not. -->
    <subflow id="assassinate" flow="claim" CLAIMANT="TURN" ROLE="poisoner" no="refund"/>
    <subflow id="guard_life" flow="defence" DEED="assassinate" DEFENDERS="VICTIM" ROLES="physician" no="end"/>
    <subflow id="strike" flow="loss" LOSER="VICTIM" next="end"/>
    <action id="refund" do="(GAIN 3)" next="end"/>

    <!-- The hand is shuffled so that nobody can tell which cards go back. -->
    <subflow id="exchange" flow="claim" CLAIMANT="TURN" ROLE="envoy" no="end"/>
    <action id="draw_two" do="(ERRAND draw_two TURN (TOP (TURN hand))) (DRAW TURN 2) (SHUFFLE (TURN hand))"/>
    <subflow id="fetch" flow="errand"/>
    <prompt id="give_back">
      <move verb="give_back" CARD="(WHO hand)" if="[NOT (WHO real)]" worth="(SPARENESS CARD)" do="
        (ERRAND return WHO CARD)
        (PUT CARD STOCK)"/>
      <move verb="given_back" if="(WHO real)" do="(PUT (TOP (WHO hand)) STOCK) (PUT (TOP (WHO hand)) STOCK)"/>
    </prompt>
    <subflow id="return" flow="errand"/>
    <predicate id="too_many" if="[GT [COUNT (TURN hand)] (TURN lives)]" yes="give_back"/>
    <action id="mix" do="(SHUFFLE STOCK) (FORGET TURN (TURN claims)) (CLEAR_DOUBTS TURN)"/>
  </flow>
</game>
