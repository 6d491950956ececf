<?xml version="1.0" encoding="UTF-8"?>
<!-- Attacks, wounds and morale. FROM is the square, or the creature, from which an attack would be made. -->
<rules>
  <!-- A creature with foes beside it must deal with those. -->
  <TARGETS arg0="ATTACKER" arg1="FROM" list="
    (LET CLOSE (FOES_AROUND ATTACKER FROM))
    [WHERE FOE [IF [OR CLOSE [LE (ATTACKER range) 1]] CLOSE (FOES ATTACKER)]
      [AND [LE [DISTANCE FROM FOE] (ATTACKER range)] [SEES FROM FOE (CAVE rocks)]]]"/>

  <FLANKING arg0="ATTACKER" arg1="FROM" arg2="DEFENDER" integer="
    (LET BEHIND [BEYOND DEFENDER [SUB (DEFENDER column) (FROM column)] [SUB (DEFENDER row) (FROM row)]])
    (LET ALLY [TOP BEHIND])
    [IF [AND [EQ [DISTANCE FROM DEFENDER] 1] ALLY [NE ALLY ATTACKER] [NOT (ARE_FOES ALLY ATTACKER)]] 2 0]"/>

  <!-- Against a shot: standing in rubble, or behind rubble, a corner of rock or another creature. -->
  <SHELTER arg0="ATTACKER" arg1="FROM" arg2="DEFENDER" integer="
    [IF [AND [GT [DISTANCE FROM DEFENDER] 1]
             [OR [EQ (DEFENDER parent ground) rubble]
                 [COVERED FROM DEFENDER [LIST (CAVE rocks) (CAVE heaps) [WITHOUT AFOOT [LIST ATTACKER]]]]]]
        4 0]"/>

  <GUARD arg0="DEFENDER" integer="[ADD (DEFENDER armour) (DEFENDER warded) (COMMAND DEFENDER armour)]"/>

  <!-- A 1 always misses, and a 20 always hits. -->
  <LEAST_ROLL arg0="ATTACKER" arg1="DEFENDER" arg2="FLANK" arg3="SHIELD" integer="
    [MAX 2 [MIN 20 [SUB [ADD (GUARD DEFENDER) SHIELD] (ATTACKER bonus) (COMMAND ATTACKER bonus) FLANK]]]"/>

  <ROLL_NEEDED arg0="ATTACKER" arg1="FROM" arg2="DEFENDER" integer="
    (LEAST_ROLL ATTACKER DEFENDER (FLANKING ATTACKER FROM DEFENDER) (SHELTER ATTACKER FROM DEFENDER))"/>

  <!-- A FREE attack is made as its victim leaves, so neither flanking nor cover counts. -->
  <flow name="attack" arg0="ATTACKER" arg1="DEFENDER" arg2="FREE" locals="FLANK SHIELD NEEDS HARM">
    <action id="aim" do="
      (GIVE_TURN ATTACKER)
      (UPDATE GAME victim DEFENDER)
      (SET FLANK [IF FREE 0 (FLANKING ATTACKER ATTACKER DEFENDER)])
      (SET SHIELD [IF FREE 0 (SHELTER ATTACKER ATTACKER DEFENDER)])
      (SET NEEDS (LEAST_ROLL ATTACKER DEFENDER FLANK SHIELD))
      (SET HARM [ADD (ATTACKER damage) (COMMAND ATTACKER damage)])
      (UPDATE ATTACKER aim DEFENDER)
      (TEXT PUBLIC [IF FREE event.free_attack event.attacks] attacker ATTACKER defender DEFENDER)"/>
    <prompt id="strike">
      <move verb="roll" roll="TRAY" tap="TRAY" do="(EXPLAIN FLANK SHIELD NEEDS)"/>
    </prompt>
    <predicate id="hits" if="[GE (D20 pips) NEEDS]" no="look"/>
    <predicate id="has_sword" if="[AND (ATTACKER swung) [NOT FREE]]" no="wound"/>
    <prompt id="swing">
      <move verb="swing" FORCE="SWING" do="(SET HARM [MAX 1 [ADD HARM [DIV FORCE 25] -2]])"/>
    </prompt>
    <action id="wound" do="
      (LET IS_CLOSE [OR FREE [EQ [DISTANCE ATTACKER DEFENDER] 1]])
      (UPDATE DEFENDER warded '')
      (HURT DEFENDER [IF [EQ (D20 pips) 20] [MUL 2 HARM] HARM] ATTACKER)
      (DO (ATTACKER weapon on_hit))
      [IF [AND IS_CLOSE (IS_AFOOT DEFENDER)] (DO (DEFENDER garb on_struck))]"/>
    <pause id="look" timeout="1000"/>
    <action id="lower" do="(UPDATE ATTACKER aim '')"/>
  </flow>

  <!-- Whoever is being attacked or enchanted, for the code that items and spells carry. -->
  <VICTIM object="(GAME victim)"/>

  <EXPLAIN arg0="FLANK" arg1="SHIELD" arg2="NEEDS" action="
    (LET PIPS (D20 pips))
    (LET LEAD (COMMAND TURN bonus))
    (TEXT PUBLIC [CAT event.sum. [IF FLANK flanking [IF SHIELD cover plain]] [IF LEAD '_led' '']]
      roll PIPS bonus (TURN bonus) lead LEAD flank FLANK armour (GUARD VICTIM) cover SHIELD
      outcome [IF [EQ PIPS 20] critical [IF [EQ PIPS 1] fumble [IF [GE PIPS NEEDS] hit miss]]])"/>

  <SET_HEALTH arg0="CREATURE" arg1="POINTS" action="
    (UPDATE CREATURE health [MAX 0 [MIN POINTS (CREATURE health_max)]])
    [IF (CREATURE aura) (UPDATE (OWNER CREATURE) lamp [DIV [MUL 100 (CREATURE health)] (CREATURE health_max)])]"/>

  <WOUNDS arg0="CREATURE" integer="[SUB (CREATURE health_max) (CREATURE health)]"/>

  <HEAL arg0="CREATURE" arg1="MOST" action="
    (LET POINTS [MIN MOST (WOUNDS CREATURE)])
    (SET_HEALTH CREATURE [ADD (CREATURE health) POINTS])
    [IF POINTS (TEXT PUBLIC event.healed creature CREATURE points POINTS)]"/>

  <HURT arg0="CREATURE" arg1="POINTS" arg2="BY" action="
    (SET_HEALTH CREATURE [SUB (CREATURE health) POINTS])
    [IF (CREATURE health)
      {(TEXT PUBLIC event.hurt creature CREATURE points POINTS left (CREATURE health))
       [IF [AND [GE (WOUNDS CREATURE) (CREATURE health)] [NOT (CREATURE shaken)]] (TEST_MORALE CREATURE BY)]}
      {(TEXT PUBLIC event.fell creature CREATURE points POINTS)
       (RETIRE CREATURE BY)}]"/>

  <!-- Once, when it first falls to half its health. -->
  <TEST_MORALE arg0="CREATURE" arg1="BY" action="
    (LET PIPS [RANDOM 1 20])
    (LET COURAGE [ADD (CREATURE level) (CREATURE nerve)])
    (LET LEAD [IF (IS_LED CREATURE) 4 0])
    (LET FEAR 10)
    (LET HOLDS_ON [GE [ADD PIPS COURAGE LEAD] FEAR])
    (UPDATE CREATURE shaken 1)
    (TEXT PUBLIC [IF LEAD event.morale_led event.morale]
      creature CREATURE roll PIPS courage COURAGE lead LEAD fear FEAR outcome [IF HOLDS_ON stands flees])
    [IF [NOT HOLDS_ON] (RETIRE CREATURE BY)]"/>

  <!-- It has fallen or fled, and its level is glory for whoever brought that about. -->
  <RETIRE arg0="CREATURE" arg1="BY" action="
    (LET LOSER (OWNER CREATURE))
    (SET_HEALTH CREATURE 0)
    (UPDATE CREATURE sight '')
    (UPDATE GAME afoot [WITHOUT AFOOT [LIST CREATURE]])
    (PUT CREATURE FALLEN)
    (UPDATE+ (OWNER BY) score (CREATURE level))
    [IF [EMPTY (BAND LOSER)] {(UPDATE LOSER out 1) (TEXT PUBLIC event.routed seat LOSER)}]
    [IF [AND KEEPER [NOT (IS_AFOOT WYRM)]] (FINISH ADVENTURERS verdict.slain)
      [IF [EMPTY (FOES BY)] (FINISH [LIST (OWNER BY)] verdict.last)]]"/>
</rules>
