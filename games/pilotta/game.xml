<?xml version="1.0" encoding="UTF-8"?>
<!-- Pilotta. The ids of these flows' nodes and the names of their steps are stored in journals. -->
<game id="pilotta" name="Pilotta" seats="4" teams="2" start="match" bot="pilotta.bot" width="600" height="600">
  <options>
    <option name="target" default="101" choices="101 151 201 251 301 351 401"/>
    <option name="real_cards" default="0"/>
    <option name="aloud" default="0"/>
    <option name="shared_cards" default="0"/>
    <option name="must_show" default="0"/>
    <option name="multiply_bid_only" default="0"/>
  </options>

  <!-- An object with each="seat" is described for seat 0 and turned to every other seat. -->
  <objects>
    <team each="team"/>
    <player each="seat" x="0" y="272"/>
    <zone name="stock" arrange="pile" facing="down" x="0" y="0" width="63" height="88"/>
    <zone name="hand" each="seat" arrange="fan" sort="trick.sort" x="0" y="205" width="270" height="88"/>
    <zone name="trick" arrange="thrown" x="0" y="0" width="220" height="220"/>
    <zone name="last_trick" arrange="pile" facing="down" x="-205" y="-205" angle="225" width="63" height="88"/>
    <zone name="won" each="team" arrange="pile" facing="down" x="-205" y="205" angle="-45" width="63" height="88"/>
    <sheet x="205" y="-205" angle="0" width="110" height="140"/>
    <deck ranks="7 8 9 10 J Q K A" suits="S H D C"/>
    <ranking plain="A:11 10:10 K:4 Q:3 J:2 9 8 7" trumps="J:20 9:14 A:11 10:10 K:4 Q:3 8 7" duty="overtrump"/>
    <button verb="pass" each="seat" x="0" y="105"/>
  </objects>

  <include file="tricks.xml"/>

  <IS_ALOUD bool="[OR (OPTIONS aloud) REAL_CARDS]"/>

  <flow name="match">
    <action id="unpack" step="cards.unpack"/>
    <action id="next_dealer" step="pilotta.next_dealer"/>
    <action id="collect" step="cards.collect"/>
    <chance id="shuffle" step="cards.shuffle"/>
    <action id="deal" step="cards.deal" packets="3 2 3"/>
    <subflow id="receive" flow="receive" no="collect"/>
    <subflow id="auction" flow="auction"/>
    <predicate id="has_contract" step="pilotta.has_contract" no="thrown_in"/>
    <subflow id="trick" flow="trick" no="check_wanted"/>
    <action id="compare" step="pilotta.compare_declarations"/>
    <predicate id="cards_left" step="cards.in_hands" yes="trick"/>
    <predicate id="check_wanted" if="IS_ALOUD" no="score"/>
    <prompt id="check" step="pilotta.check" asides="pilotta.correct" close="first"/>
    <action id="score" step="pilotta.score"/>
    <predicate id="won" step="pilotta.match_won" yes="finish"/>
    <prompt id="result" step="everyone" timeout="20000" next="next_dealer"/>
    <pause id="thrown_in" timeout="1500" next="next_dealer"/>
    <action id="finish" step="pilotta.finish"/>
  </flow>

  <flow name="auction">
    <predicate id="aloud" if="IS_ALOUD" yes="contract"/>
    <prompt id="bid" step="pilotta.bid"/>
    <predicate id="bidding" step="pilotta.bidding_goes_on" yes="bid"/>
    <predicate id="has_bid" step="pilotta.has_contract" no="settle"/>
    <prompt id="close" step="pilotta.close" close="first"/>
    <predicate id="closed" step="pilotta.is_closed" no="settle"/>
    <prompt id="double_close" step="pilotta.double_close" close="first" next="settle"/>
    <prompt id="contract" step="pilotta.enter_contract" close="first"/>
    <action id="settle" step="pilotta.settle"/>
  </flow>

  <flow name="play">
    <prompt id="play" step="pilotta.play" asides="pilotta.correct"/>
    <predicate id="claimed" step="pilotta.claimed" no="end"/>
    <pause id="claim" timeout="4000"/>
    <action id="sweep" step="trick.sweep" next="fail"/>
  </flow>
</game>
