<?xml version="1.0" encoding="UTF-8"?>
<!-- The easy bot. It holds the dice that it wants, throws again, and takes the box that most beats its par. -->
<rules>
  <IS_OPEN arg0="BOX" bool="[NOT [IN BOX (TURN filled)]]"/>
  <GAIN arg0="BOX" integer="[SUB (BOX pencil) (BOX par)]"/>

  <!-- Another throw could not better it. -->
  <IS_MADE arg0="BOX" bool="
    [AND (BOX pencil)
         [OR [IN BOX [LIST FULL_HOUSE LONG_STRAIGHT FIVE_ALIKE]]
             [AND [EQ BOX SHORT_STRAIGHT] [NOT (IS_OPEN LONG_STRAIGHT)]]]]"/>

  <!-- The run that it hopes to lengthen, if any. -->
  <HOPEFUL_RUN list="
    [IF [AND [OR (IS_OPEN LONG_STRAIGHT) (IS_OPEN SHORT_STRAIGHT)] (RUN_OF 4)] (RUN_OF 4)
      [IF [AND (IS_OPEN SHORT_STRAIGHT) [LT MOST_ALIKE 3]] (RUN_OF 3) [LIST]]]"/>

  <!-- Otherwise it collects one number: what it has most of, and rather a high one whose box is open. -->
  <FAVOURITE integer="
    [FIRST [BEST PIPS THROWN [ADD [MUL 10 (SHOWING PIPS)] PIPS [IF (IS_OPEN [NTH BOXES PIPS]) 12 0]]]]"/>

  <IS_WANTED arg0="DIE" bool="
    (LET RUN HOPEFUL_RUN)
    (LET TWINS [WHERE OTHER TRAY [EQ (OTHER pips) (DIE pips)]])
    [IF RUN [AND [IN (DIE pips) RUN] [EQ DIE [FIRST TWINS]]] [EQ (DIE pips) FAVOURITE]]"/>
</rules>
