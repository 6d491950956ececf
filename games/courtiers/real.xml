<?xml version="1.0" encoding="UTF-8"?>
<!-- With real cards, those of a seat that plays on screen lie face down in a row, in the order of their scanning. -->
<rules>
  <AT_THE_TABLE list="[WHERE PLAYER SEATS (PLAYER real)]"/>

  <!-- Someone at the table has to handle such a card. -->
  <ERRAND arg0="TASK" arg1="PLAYER" arg2="CARD" action="
    [IF [AND (OPTIONS real_cards) AT_THE_TABLE [NOT (PLAYER real)]] {
      (UPDATE GAME errand 1)
      (NOTICE [CAT label. TASK] seat PLAYER place [POSITION CARD (PLAYER hand)])}]"/>

  <!-- Waits until that is done, and until any new cards have been scanned. -->
  <flow name="errand" locals="MISDEAL">
    <predicate id="is_due" if="(GAME errand)" no="is_unscanned"/>
    <prompt id="errand" who="AT_THE_TABLE" close="first">
      <move verb="done" do="(UPDATE GAME errand 0) (NOTICE)"/>
    </prompt>
    <predicate id="is_unscanned" step="cards.to_receive" no="end"/>
    <prompt id="receive" step="cards.receive" next="is_unscanned"/>
  </flow>
</rules>
