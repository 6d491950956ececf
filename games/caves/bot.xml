<?xml version="1.0" encoding="UTF-8"?>
<!--
  The easy bot, for a warband or the keeper: what each move is worth to it. Holding the rest of the warband is worth 0.
  It plays its cards, strikes where it is likeliest to fell something, and otherwise makes for the hoard or the foe.
-->
<rules>
  <WANTS_GOLD arg0="CREATURE" bool="[AND [NOT KEEPER] [OR [EQ (CREATURE range) 1] [GT (GAME round) 2]]]"/>

  <GOALS arg0="CREATURE" list="
    [IF [AND KEEPER [NOT (CREATURE rivals)]] [LIST WYRM]
      [LIST (FOES CREATURE) [IF (WANTS_GOLD CREATURE) [WHERE SQUARE (CAVE gold) [EMPTY SQUARE]] [LIST]]]]"/>

  <!-- Of standing on a square, whatever can be done from there. -->
  <APPEAL arg0="CREATURE" arg1="SQUARE" arg2="RISK" integer="
    (LET IS_SHY [OR [GT (CREATURE range) 1] (CREATURE mana)])
    (LET STEPS [COUNT [ROUTE SQUARE (GOALS CREATURE) (CAVE rocks) (CAVE rough)]])
    [SUB [ADD [IF [AND (SQUARE hoard) [NOT KEEPER]] 22 0] [IF (CAN_LOOT CREATURE SQUARE) 20 0]]
         [MUL 4 [IF IS_SHY [MAX STEPS 2] STEPS]]
         [MUL 16 RISK]
         [MUL [IF IS_SHY 8 2] [COUNT (FOES_AROUND CREATURE SQUARE)]]]"/>

  <!-- The likelier the hit, and the nearer the foe is to falling, the better. -->
  <BLOW_WORTH arg0="CREATURE" arg1="FROM" arg2="FOE" integer="
    [ADD [SUB 36 (ROLL_NEEDED CREATURE FROM FOE)]
         [IF [LE (FOE health) (CREATURE damage)] 10 [DIV (WOUNDS FOE) 2]]
         [IF [EQ (FOE name) 'wyrm'] 10 (FOE level)]]"/>

  <MAGIC_WORTH arg0="SPELL" arg1="TARGET" integer="
    [IF (SPELL heals) [MUL 5 [MIN 7 (WOUNDS TARGET)]]
      [IF (SPELL kindly) [IF (TARGET warded) 0 [MUL (SPELL wish) [COUNT (FOES_AROUND TARGET TARGET)]]]
        [ADD (SPELL wish) [DIV (WOUNDS TARGET) 2] [IF [EQ (TARGET name) 'wyrm'] 10 0]]]]"/>

  <!-- It leaves those who hold the hoard where they are, and thinks hard about one of the others at a time. -->
  <IS_POSTED arg0="CREATURE" bool="[AND (CREATURE parent hoard) [NOT KEEPER]]"/>
  <NEXT_TO_GO arg0="PLAYER" object="[FIRST [WHERE CREATURE (READY PLAYER) [NOT (IS_POSTED CREATURE)]]]"/>

  <WISH_TO_ADVANCE arg0="CREATURE" arg1="SQUARE" arg2="RISK" integer="
    [IF (IS_POSTED CREATURE) -1
      [IF [NE CREATURE (NEXT_TO_GO (OWNER CREATURE))] [SUB 12 [DISTANCE SQUARE [FIRST (CAVE gold)]]] {
        (LET BLOWS [SORT WORTH [MAP FOE (TARGETS CREATURE SQUARE) (BLOW_WORTH CREATURE SQUARE FOE)] WORTH])
        [ADD 100 (APPEAL CREATURE SQUARE RISK) [IF (CREATURE mana) 0 [LAST BLOWS]]]}]]"/>

  <WISH_TO_ATTACK arg0="CREATURE" arg1="SQUARE" integer="
    [ADD 101 (APPEAL CREATURE (CREATURE parent) 0) (BLOW_WORTH CREATURE CREATURE [TOP SQUARE])]"/>

  <WISH_TO_CONJURE arg0="CREATURE" arg1="SQUARE" integer="
    (LET TARGET [TOP SQUARE])
    (LET WORTH [LAST [SORT WORTH [MAP SPELL (SPELLS_FOR CREATURE TARGET) (MAGIC_WORTH SPELL TARGET)] WORTH]])
    [IF [LT WORTH 15] -200 [ADD 105 (APPEAL CREATURE (CREATURE parent) 0) WORTH]]"/>

  <!-- It arms its strongest, throws nothing away, and keeps a potion until it is needed. -->
  <WISH_TO_USE arg0="CARD" arg1="TARGET" integer="
    (LET IS_TIME
      [IF (CARD slot) [NOT (TARGET [REVEAL (CARD slot)])]
        [IF (CARD spell) [GE (MAGIC_WORTH (CARD spell) TARGET) 15]
          [IF [EQ (CARD needs) health] [GE (WOUNDS TARGET) 5] [OR [EQ (CARD needs) magic] (TARGETS TARGET TARGET)]]]])
    [IF IS_TIME [ADD 300 (TARGET level) (WOUNDS TARGET)] -1]"/>
</rules>
