<?xml version="1.0" encoding="UTF-8"?>
<!-- Claims, challenges, blocks, and the loss of a life. -->
<rules>
  <TIME_TO_OBJECT integer="[MUL (OPTIONS seconds) 1000]"/>

  <LOSE arg0="CARD" arg1="PLAYER" action="
    [IF [GT (PLAYER lives) 1] (ERRAND turn_up PLAYER CARD)]
    (PUT CARD (PLAYER lost))
    (UPDATE- PLAYER lives 1)
    (FORGET PLAYER (CARD card))
    (SOUND PUBLIC loss.wav)
    (TEXT PUBLIC event.lost seat PLAYER card (CARD card))
    [IF [EQ (PLAYER lives) 0] {
      (UPDATE PLAYER out 1)
      (TEXT PUBLIC event.out seat PLAYER)}]"/>

  <!-- Fails if the claim is challenged and false. -->
  <flow name="claim" arg0="CLAIMANT" arg1="ROLE" locals="CHALLENGER PROOF">
    <action id="note" do="(REMEMBER CLAIMANT ROLE)"/>
    <prompt id="challenge" who="(OTHERS CLAIMANT)" close="first" timeout="TIME_TO_OBJECT" next="end">
      <move verb="pass" worth="50" do="(UPDATE+ WHO trusted 1)"/>
      <move verb="challenge" worth="(DOUBT WHO CLAIMANT ROLE)" policy="[IF (CALLS WHO CLAIMANT ROLE BOT) 100 0]"
            because="[IF [EQ (SEEN WHO ROLE) 3] hint.all_seen [IF (BOASTS CLAIMANT) hint.boasts '']]" next="prove" do="
        (UPDATE+ WHO doubted 1)
        (SET CHALLENGER WHO)
        (SAY WHO label.challenge)
        (SOUND PUBLIC challenge.wav)
        (TEXT PUBLIC event.challenged seat WHO target CLAIMANT)"/>
    </prompt>

    <!-- True or false, the claimant turns one card, so the wait gives nothing away. -->
    <prompt id="prove" who="CLAIMANT">
      <move verb="show" CARD="(WHO hand)" FACE="(FACES CARD)" if="[EQ FACE ROLE]" else="refusal.show" do="
        (IDENTIFY CARD FACE)
        (SHOW CARD)
        (SET PROOF CARD)
        (UPDATE+ WHO proved 1)
        (SAY WHO label.proved)
        (TEXT PUBLIC event.proved seat WHO card ROLE)"/>
      <move verb="lose" CARD="(WHO hand)" FACE="(FACES CARD)" if="[IF (WHO real) [NE FACE ROLE] [NOT (HOLDS WHO ROLE)]]"
            worth="(SPARENESS CARD)" next="caught" do="
        (IDENTIFY CARD FACE)
        (SAY WHO label.bluffed)
        (TEXT PUBLIC event.bluffed seat WHO card ROLE)
        (UPDATE+ WHO caught 1)
        (FORGET WHO ROLE)
        (UPDATE WHO exposed [LIST (WHO exposed) ROLE])
        (LOSE CARD WHO)"/>
    </prompt>
    <pause id="look" timeout="2000"/>
    <action id="redraw" do="
      (ERRAND replace CLAIMANT PROOF)
      (PUT PROOF STOCK)
      (SHUFFLE STOCK)
      (DRAW CLAIMANT)
      [IF AT_THE_TABLE (SHUFFLE (CLAIMANT hand))]
      (FORGET CLAIMANT ROLE)
      (CLEAR_DOUBTS CLAIMANT)"/>
    <subflow id="replace" flow="errand"/>
    <subflow id="penalty" flow="loss" LOSER="CHALLENGER" next="end"/>
    <subflow id="caught" flow="errand" next="fail"/>
  </flow>

  <!-- Fails if someone blocks and the block stands. -->
  <flow name="defence" arg0="DEED" arg1="DEFENDERS" arg2="ROLES" locals="BLOCKER SHIELD">
    <prompt id="block" who="[WHERE PLAYER DEFENDERS [NOT (PLAYER out)]]" close="first" timeout="TIME_TO_OBJECT" next="end">
      <move verb="pass" worth="50" do="(SPURN WHO ROLES)"/>
      <move verb="block" ROLE="ROLES" worth="(NERVE WHO DEED ROLE)" policy="(RESOLVE WHO DEED ROLE BOT)"
            because="(BLUFF WHO ROLE)" next="test" do="
        (SET BLOCKER WHO)
        (SET SHIELD ROLE)
        (SAY WHO label.block card ROLE)
        (TEXT PUBLIC event.blocked seat WHO card ROLE)"/>
    </prompt>
    <subflow id="test" flow="claim" CLAIMANT="BLOCKER" ROLE="SHIELD" next="fail" no="end"/>
  </flow>

  <flow name="loss" arg0="LOSER">
    <predicate id="has_choice" if="[GT (LOSER lives) [IF (LOSER real) 0 1]]" no="last"/>
    <prompt id="lose" who="LOSER">
      <move verb="lose" CARD="(WHO hand)" FACE="(FACES CARD)" worth="(SPARENESS CARD)" do="
        (IDENTIFY CARD FACE)
        (LOSE CARD WHO)"/>
    </prompt>
    <subflow id="turn_up" flow="errand" next="end"/>
    <action id="last" do="(FOR CARD (LOSER hand) (LOSE CARD LOSER))"/>
  </flow>
</rules>
