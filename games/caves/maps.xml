<?xml version="1.0" encoding="UTF-8"?>
<!-- The maps:  # rock   o rubble   ~ water   $ a chest   * the hoard. Each is the same from all four corners. -->
<rules>
  <HALL string="'
    .....#....
    ....$.o...
    ..#....#..
    .o..#.....
    #...**#.$.
    .$.#**...#
    .....#..o.
    ..#....#..
    ...o.$....
    ....#.....'"/>

  <GROTTO string="'
    ...##.....
    ....$.#...
    ..o~~~~o..
    .#~....~.#
    ..~.**.~$#
    #$~.**.~..
    #.~....~#.
    ..o~~~~o..
    ...#.$....
    .....##...'"/>

  <WARRENS string="'
    ....##o...
    ...o......
    ..##..##..
    o.#$..$#o.
    #...**...#
    #...**...#
    .o#$..$#.o
    ..##..##..
    ......o...
    ...o##....'"/>

  <LAY_MAP action="
    (LET ROWS [IF [EQ (OPTIONS map) 1] HALL [IF [EQ (OPTIONS map) 2] GROTTO WARRENS]])
    (UPDATE CAVE art [NTH 'hall.svg grotto.svg warrens.svg' (OPTIONS map)])
    (FOR SQUARE CAVE
      (LET SIGN [PART [NTH ROWS [ADD (SQUARE row) 1]] [ADD (SQUARE column) 1] 1])
      (LET IS_ODD [MOD [ADD (SQUARE row) (SQUARE column)] 2])
      [IF [EQ SIGN '#'] (LAY SQUARE rock [IF IS_ODD rock.svg crag.svg])]
      [IF [EQ SIGN 'o'] (LAY SQUARE rubble rubble.svg)]
      [IF [EQ SIGN '~'] (LAY SQUARE water water.svg)]
      [IF [EQ SIGN '$'] (LAY SQUARE chest chest.svg)]
      [IF [EQ SIGN '*'] {(LAY SQUARE hoard hoard.svg) (UPDATE SQUARE hoard 1)}])
    (UPDATE CAVE rocks (SQUARES_OF 'rock'))
    (UPDATE CAVE rough (SQUARES_OF 'rubble water'))
    (UPDATE CAVE heaps (SQUARES_OF 'rubble'))
    (UPDATE CAVE gold (SQUARES_OF 'hoard'))"/>

  <LAY arg0="SQUARE" arg1="GROUND" arg2="PICTURE" action="(UPDATE SQUARE ground GROUND) (UPDATE SQUARE art PICTURE)"/>
  <SQUARES_OF arg0="GROUNDS" list="[WHERE SQUARE CAVE [IN (SQUARE ground) GROUNDS]]"/>
  <FREE_GROUND list="[WHERE SQUARE CAVE [AND [EMPTY SQUARE] [NOT [IN (SQUARE ground) 'rock chest']]]]"/>

  <!-- A corner. Two warbands face one another across the cave. -->
  <CAMP arg0="PLAYER" object="
    (LET CORNER [ADD 1 [MUL (PLAYER seat) [IF [EQ [COUNT ADVENTURERS] 2] 2 1]]])
    [AT CAVE [NTH '0 9 9 0' CORNER] [NTH '9 9 0 0' CORNER]]"/>
</rules>
