<?xml version="1.0" encoding="UTF-8"?>
<!-- Sketch. The ids of this flow's nodes are stored in journals. -->
<game id="sketch" name="Sketch" seats="1 6" width="300" height="300">
  <objects>
    <arena gravity="900"/>
    <page/>
  </objects>

  <include file="levels.xml"/>

  <RACEABLE bool="[AND (PAGE ball) (PAGE goal)]"/>
  <NEXT_LEVEL object="[NTH LEVELS [ADD 1 [POSITION (PAGE level) LEVELS]]]"/>

  <!-- Each level keeps its best time, for as long as the table lasts. -->
  <OPEN arg0="LEVEL" action="
    (LAY_LEVEL LEVEL)
    (UPDATE PAGE best (LEVEL best))
    (UPDATE PAGE altered FALSE)
    (FORGET)
    (TEXT PUBLIC event.opened level LEVEL)"/>

  <FORGET action="(UPDATE GAME tried FALSE) (NOTICE)"/>
  <DRAWN action="(UPDATE PAGE altered TRUE) (FORGET) (EVENT PUBLIC drawn)"/>

  <GOAL action="[IF (PAGE racing) (ARRIVE_IN [SUB CLOCK (PAGE since)])]"/>

  <ARRIVE_IN arg0="TIME" action="
    (LET BEATEN [AND (PAGE best) [LT TIME (PAGE best)]])
    (UPDATE PAGE racing FALSE)
    (NOTICE [IF BEATEN label.record label.goal] time_ms TIME)
    (TEXT PUBLIC [IF BEATEN label.record label.goal] time_ms TIME)
    [IF [OR BEATEN [NOT (PAGE best)]] {
      (UPDATE PAGE best TIME)
      [IF [NOT (PAGE altered)] (UPDATE (PAGE level) best TIME)]}]"/>

  <flow name="match">
    <action id="open" do="[IF [NOT (PAGE resets)] (OPEN [FIRST LEVELS])]"/>

    <!-- Whoever speaks first speaks for all. Bots wait for people, so they choose only at a table of their own. -->
    <prompt id="play" who="PLAYERS" close="first" next="play">
      <move verb="put_back" do="(PUT_BACK) (FORGET)"/>
      <move verb="race" if="[AND RACEABLE [NOT (GAME tried)]]" worth="3" next="line_up"/>
      <move verb="again" if="(GAME tried)" next="line_up"/>
      <move verb="next" if="[AND (GAME tried) (PAGE level) NEXT_LEVEL]" do="(OPEN NEXT_LEVEL)" worth="2"/>
      <move verb="finish" worth="1" next="leave"/>
      <aside verb="choose" LEVEL="LEVELS" do="(OPEN LEVEL)"/>
    </prompt>

    <!-- While the arena is locked nobody can change the page, or take hold of the ball. -->
    <action id="line_up" do="
      (NOTICE)
      (PUT_BACK)
      (UPDATE GAME tried TRUE)
      (UPDATE ARENA locked TRUE)
      (UPDATE PAGE racing FALSE)
      (UPDATE PAGE held TRUE)"/>
    <wait id="countdown" timeout="3000"/>
    <action id="go" do="(UPDATE PAGE held FALSE) (UPDATE PAGE racing TRUE) (UPDATE PAGE since CLOCK)"/>
    <wait id="run" until="[NOT (PAGE racing)]" timeout="300000">
      <aside verb="stop" next="halt"/>
      <aside verb="again" next="line_up"/>
    </wait>
    <action id="time_up" do="[IF (PAGE racing) (NOTICE label.time_up)]"/>
    <action id="halt" do="(UPDATE PAGE racing FALSE) (UPDATE ARENA locked FALSE)" next="play"/>

    <action id="leave" do="(WIN PLAYERS)"/>
  </flow>
</game>
