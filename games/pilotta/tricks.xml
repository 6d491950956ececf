<?xml version="1.0" encoding="UTF-8"?>
<!-- What trick games share. The game brings a flow called play, for one card, which fails if that ends the deal. -->
<rules>
  <REAL_CARDS bool="[ANY PLAYER SEATS (PLAYER real)]"/>

  <flow name="trick">
    <subflow id="play" flow="play" no="fail"/>
    <predicate id="complete" step="trick.complete" no="play"/>
    <pause id="look" timeout="[IF REAL_CARDS 500 1300]"/>
    <action id="gather" step="trick.gather"/>
  </flow>

  <!-- With real cards, those of each seat that plays on screen are scanned. It fails on a misdeal. -->
  <flow name="receive" locals="MISDEAL">
    <predicate id="wanted" step="cards.to_receive" no="end"/>
    <prompt id="receive" step="cards.receive"/>
    <predicate id="misdealt" if="MISDEAL" yes="fail" no="wanted"/>
  </flow>
</rules>
