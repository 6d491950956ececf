<?xml version="1.0" encoding="UTF-8"?>
<!-- The strong bot. It keeps the dice with the best hope: what they should bring above par, in hundredths of a point. -->
<rules>
  <EXCESS arg0="BOX" arg1="POINTS" integer="[IF (IS_OPEN BOX) [MUL 100 [SUB POINTS (BOX par)]] -9999]"/>

  <!-- Of a throw that comes to nothing. -->
  <FALLBACK integer="[LAST [SORT HOPE [MAP BOX (OPEN_BOXES TURN) (EXCESS BOX [IF [EQ BOX CHANCE] 17 0])] HOPE]]"/>

  <!-- Of ending with so many of one number. A quarter of threes come with a pair. -->
  <PAYOFF arg0="PIPS" arg1="ALIKE" integer="
    (LET ALL_FIVE [ADD [MUL PIPS ALIKE] [DIV [MUL 7 [SUB 5 ALIKE]] 2]])
    (LET HOPE [MAX FALLBACK (EXCESS [NTH BOXES PIPS] [MUL PIPS ALIKE]) (EXCESS CHANCE ALL_FIVE)])
    [IF [GE ALIKE 3] (SET HOPE [MAX HOPE (EXCESS THREE_ALIKE ALL_FIVE)])]
    [IF [GE ALIKE 4] (SET HOPE [MAX HOPE (EXCESS FOUR_ALIKE ALL_FIVE)])]
    [IF [EQ ALIKE 5] [MAX HOPE (EXCESS FIVE_ALIKE 50)]
      [IF [EQ ALIKE 3] [MAX HOPE [DIV [ADD [MUL 3 HOPE] (EXCESS FULL_HOUSE 25)] 4]] HOPE]]"/>

  <!-- Each other die comes to show it in 6 of 36 cases with one throw left, and in 11 with two. -->
  <HOPE_OF_NUMBER arg0="PIPS" arg1="THROWS" integer="
    (LET HITS [NTH '6 11' THROWS])
    (LET HAVE (SHOWING PIPS))
    (LET ODDS 10000)
    (LET HOPE 0)
    (REPEAT [SUB 5 HAVE] (SET ODDS [DIV [MUL ODDS [SUB 36 HITS]] 36]))
    (FOR ALIKE [RANGE HAVE 5]
      (SET HOPE [ADD HOPE [MUL ODDS (PAYOFF PIPS ALIKE)]])
      (SET ODDS [DIV [MUL ODDS HITS [SUB 5 ALIKE]] [MUL [SUB 36 HITS] [SUB [ADD ALIKE 1] HAVE]]]))
    [DIV HOPE 10000]"/>

  <!-- The starts of a straight, and in percent how often each comes to a short one or better, and to a long one. -->
  <STARTS list="'2345 1234 3456 234 345 235 245 34'"/>
  <SHORT_ODDS arg0="THROWS" list="[IF [EQ THROWS 1] '100 100 100 56 56 31 31 36' '100 100 100 80 80 52 52 66']"/>
  <LONG_ODDS arg0="THROWS" list="[IF [EQ THROWS 1] '33 17 17 11 11 11 11 6' '56 31 31 28 28 28 28 18']"/>
  <DIGITS arg0="START" list="[MAP PLACE [RANGE 1 [LENGTH START]] [ADD 0 [PART START PLACE 1]]]"/>

  <HOPE_OF_START arg0="PLACE" arg1="THROWS" integer="
    (LET SHORT [NTH (SHORT_ODDS THROWS) PLACE])
    (LET LONG [NTH (LONG_ODDS THROWS) PLACE])
    (LET OF_SHORT [MAX FALLBACK (EXCESS SHORT_STRAIGHT 30)])
    [DIV [ADD [MUL LONG [MAX OF_SHORT (EXCESS LONG_STRAIGHT 40)]] [MUL [SUB SHORT LONG] OF_SHORT] [MUL [SUB 100 SHORT] FALLBACK]]
         100]"/>

  <HOPE_OF_PAIRS arg0="LOW" arg1="HIGH" arg2="THROWS" integer="
    (LET FULL [NTH '33 56' THROWS])
    (LET MISSED [MAX (PAYOFF LOW 2) (PAYOFF HIGH 2)])
    [DIV [ADD [MUL FULL [MAX MISSED (EXCESS FULL_HOUSE 25)]] [MUL [SUB 100 FULL] MISSED]] 100]"/>

  <!-- The numbers to keep, one for each die. -->
  <PLAN arg0="THROWS" list="
    (LET KEEP THROWN)
    (LET MOST [MUL 100 (GAIN [FIRST [BEST BOX (OPEN_BOXES TURN) (GAIN BOX)]])])
    (FOR PIPS [WHERE FACE [RANGE 1 6] [OR [IN FACE THROWN] (IS_OPEN [NTH BOXES FACE])]]
      [IF [GT (HOPE_OF_NUMBER PIPS THROWS) MOST]
        {(SET MOST (HOPE_OF_NUMBER PIPS THROWS)) (SET KEEP [WHERE FACE THROWN [EQ FACE PIPS]])}])
    (FOR PLACE [RANGE 1 [COUNT STARTS]]
      (LET START (DIGITS [NTH STARTS PLACE]))
      [IF [AND [EMPTY [WITHOUT START THROWN]] [GT (HOPE_OF_START PLACE THROWS) MOST]]
        {(SET MOST (HOPE_OF_START PLACE THROWS)) (SET KEEP START)}])
    (LET PAIRS [WHERE FACE [DISTINCT THROWN] [GE (SHOWING FACE) 2]])
    [IF [AND [EQ [COUNT PAIRS] 2] [GT (HOPE_OF_PAIRS [FIRST PAIRS] [LAST PAIRS] THROWS) MOST]] [LIST PAIRS PAIRS] KEEP]"/>

  <!-- Of dice that show the same, those that are held already come first. -->
  <IS_PLANNED arg0="DIE" arg1="THROWS" bool="
    (LET TWINS [SORT OTHER [WHERE OTHER TRAY [EQ (OTHER pips) (DIE pips)]] [NOT (OTHER held)]])
    [LE [POSITION DIE TWINS] [SUM PIPS (PLAN THROWS) [EQ PIPS (DIE pips)]]]"/>

  <!-- Its search goes to the end of the turn. Some 30 points ahead win three matches in four. -->
  <FORECAST arg0="PLAYER" integer="[ADD (PLAYER score) [SUM BOX (OPEN_BOXES PLAYER) (BOX par)]]"/>
  <LEAD arg0="PLAYER" integer="
    (LET RIVALS [MAP RIVAL (OTHERS PLAYER) (FORECAST RIVAL)])
    [MUL 3 [SUB (FORECAST PLAYER) [IF RIVALS [LAST [SORT POINTS RIVALS POINTS]] [SUM BOX BOXES (BOX par)]]]]"/>
</rules>
