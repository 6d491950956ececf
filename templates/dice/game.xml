<?xml version="1.0" encoding="UTF-8"?>
<!-- Roll as often as you dare. A one loses all that you have rolled this turn. -->
<game id="push-your-luck" name="Push Your Luck" seats="1 6">
  <options>
    <option name="target" choices="50 100 200"/>
  </options>

  <objects>
    <player each="seat" x="0" y="272" score="0"/>
    <zone name="tray" arrange="row" x="0" y="0" width="160" height="80">
      <die copies="2"/>
    </zone>
  </objects>

  <flow name="match">
    <subflow id="turn" flow="turn"/>
    <predicate id="reached" if="[GE (TURN score) (OPTIONS target)]" yes="win"/>
    <action id="pass_on" do="(GIVE_TURN (NEXT TURN))" next="turn"/>
    <action id="win" do="(WIN TURN)"/>
  </flow>

  <flow name="turn" locals="POINTS">
    <prompt id="choose">
      <move verb="roll" roll="TRAY" tap="TRAY" worth="15"/>
      <move verb="bank" if="POINTS" worth="POINTS" next="end" do="
        (UPDATE+ WHO score POINTS)
        (SAY WHO '+{points}' points POINTS)
        (NOTICE)"/>
    </prompt>
    <predicate id="has_a_one" if="[ANY DIE TRAY [EQ (DIE pips) 1]]" yes="bust"/>
    <action id="add" next="choose" do="
      (SET POINTS [ADD POINTS [SUM DIE TRAY (DIE pips)]])
      (NOTICE '{points} at stake' points POINTS)"/>
    <action id="bust" do="(SAY TURN 'Bust!') (NOTICE)"/>
    <pause id="look" timeout="1200"/>
  </flow>
</game>
