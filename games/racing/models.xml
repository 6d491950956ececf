<?xml version="1.0" encoding="UTF-8"?>
<!-- What Racing is built from. A thing's front is towards -y. -->
<objects>
  <arena gravity="2500"/>

  <model name="car" drive="car" mass="120" speed="430" friction="15" bounce="40" tells="shot">
    <solid width="38" depth="66" height="16" z="7" hidden="1"/>
    <solid width="23" depth="54" height="13" y="-4" z="6" colour="seat" finish="metal" ghost="1"/>
    <solid shape="sphere" width="23" depth="38" height="17" y="16" z="6" colour="seat" finish="metal" ghost="1"/>
    <solid shape="cylinder" lies="y" width="19" depth="30" height="14" y="-17" z="8" colour="seat" finish="metal" ghost="1"/>
    <solid shape="cylinder" lies="y" width="15" depth="3" height="12" y="-32" z="8" colour="#d4a843" finish="metal" ghost="1"/>
    <solid width="4" depth="27" height="3" y="-17" z="20" colour="#fbf5e6" ghost="1"/>
    <solid shape="cylinder" width="17" depth="19" height="5" y="6" z="17" colour="#3a2416" ghost="1"/>
    <solid width="15" depth="2" height="7" y="-3" z="20" colour="#7fb2c9" finish="glass" ghost="1"/>
    <solid shape="sphere" width="15" depth="10" height="11" y="7" z="19" colour="#fbf5e6" ghost="1"/>
    <solid shape="sphere" width="11" y="6" z="26" colour="#e8b98c" finish="wood" ghost="1"/>
    <solid shape="sphere" width="12" depth="12" height="10" y="7" z="29" colour="seat" finish="metal" ghost="1"/>
    <solid width="9" depth="3" height="3" y="1" z="30" finish="glass" ghost="1"/>
    <solid shape="cylinder" lies="y" width="4" depth="26" height="4" x="-13" y="0" z="10" colour="#c9ced3" finish="metal" ghost="1"/>
    <solid shape="cylinder" lies="y" width="4" depth="26" height="4" x="13" y="0" z="10" colour="#c9ced3" finish="metal" ghost="1"/>
    <solid shape="cylinder" lies="x" width="34" depth="3" height="3" y="-21" z="7" colour="#c9ced3" finish="metal" ghost="1"/>
    <solid shape="cylinder" lies="x" width="34" depth="3" height="3" y="21" z="7" colour="#c9ced3" finish="metal" ghost="1"/>
    <solid shape="sphere" width="5" x="-10" y="-31" z="15" colour="#fff2c4" finish="lamp" ghost="1"/>
    <solid shape="sphere" width="5" x="10" y="-31" z="15" colour="#fff2c4" finish="lamp" ghost="1"/>
    <wheel x="-18" y="-21" z="8" radius="8" width="7"/>
    <wheel x="18" y="-21" z="8" radius="8" width="7"/>
    <wheel x="-18" y="21" z="8" radius="8" width="8"/>
    <wheel x="18" y="21" z="8" radius="8" width="8"/>
  </model>

  <model name="start" placeable="1" marker="520" friction="10">
    <solid shape="cylinder" width="12" height="100" x="-92" colour="ivory" finish="wood"/>
    <solid shape="cylinder" width="12" height="100" x="92" colour="ivory" finish="wood"/>
    <solid width="184" depth="3" height="20" z="76" finish="chequer" ghost="1"/>
    <solid width="172" depth="20" height="1" finish="chequer" ghost="1"/>
    <solid shape="sphere" width="17" x="-92" z="98" colour="#d4a843" finish="metal" ghost="1"/>
    <solid shape="sphere" width="17" x="92" z="98" colour="#d4a843" finish="metal" ghost="1"/>
    <solid shape="cone" width="24" height="12" x="-92" colour="#c4452f" finish="wood" ghost="1"/>
    <solid shape="cone" width="24" height="12" x="92" colour="#c4452f" finish="wood" ghost="1"/>
    <solid width="176" depth="30" height="100" feels="car"/>
    <solid width="172" depth="250" y="70" clears="1"/>
  </model>

  <model name="gate" placeable="1" marker="521" markers="6" friction="10">
    <solid shape="cylinder" width="12" height="70" x="-92" finish="stripes"/>
    <solid shape="cylinder" width="12" height="70" x="92" finish="stripes"/>
    <solid shape="sphere" width="17" x="-92" z="68" colour="#d4a843" finish="metal" ghost="1"/>
    <solid shape="sphere" width="17" x="92" z="68" colour="#d4a843" finish="metal" ghost="1"/>
    <solid shape="cylinder" width="22" height="4" x="-92" colour="#fbf5e6" finish="wood" ghost="1"/>
    <solid shape="cylinder" width="22" height="4" x="92" colour="#fbf5e6" finish="wood" ghost="1"/>
    <solid width="16" depth="4" height="1" x="-64" colour="#d9e6cf" ghost="1"/>
    <solid width="16" depth="4" height="1" x="-32" colour="#d9e6cf" ghost="1"/>
    <solid width="16" depth="4" height="1" x="0" colour="#d9e6cf" ghost="1"/>
    <solid width="16" depth="4" height="1" x="32" colour="#d9e6cf" ghost="1"/>
    <solid width="16" depth="4" height="1" x="64" colour="#d9e6cf" ghost="1"/>
    <solid width="176" depth="30" height="100" feels="car"/>
    <solid width="172" depth="100" clears="1"/>
    <solid width="60" depth="80" y="80" clears="1"/>
  </model>

  <model name="wall" placeable="1" marker="527" markers="4" friction="10" bounce="50">
    <solid width="150" depth="16" height="34" colour="#b5573c" finish="brick"/>
    <solid width="154" depth="20" height="3" z="34" colour="#d8cdb8" ghost="1"/>
  </model>

  <model name="tree" placeable="1" marker="531" markers="4" friction="10">
    <solid shape="cylinder" width="14" height="34" colour="#6b4a2e" finish="wood"/>
    <solid shape="cone" width="62" height="40" z="24" colour="#5da33f" finish="leaves" ghost="1"/>
    <solid shape="cone" width="50" height="36" z="44" angle="20" colour="#74b84a" finish="leaves" ghost="1"/>
    <solid shape="cone" width="35" height="34" z="64" colour="#8fcb58" finish="leaves" ghost="1"/>
  </model>

  <model name="lamppost" placeable="1" marker="535" markers="3" friction="10">
    <solid shape="cylinder" width="14" height="26" colour="#2b2f33" finish="metal"/>
    <solid shape="cylinder" width="5" height="66" z="26" colour="#2b2f33" finish="metal" ghost="1"/>
    <solid shape="sphere" width="16" z="90" colour="#ffe9ad" finish="lamp" ghost="1"/>
    <solid shape="cone" width="22" height="9" z="101" colour="#2b2f33" finish="metal" ghost="1"/>
  </model>

  <model name="boxes" placeable="1" marker="538" markers="2">
    <part mass="6" x="-28" bounce="30"><solid width="26" colour="#d9a85f" finish="crate"/></part>
    <part mass="6" bounce="30"><solid width="26" colour="#c9924a" finish="crate"/></part>
    <part mass="6" x="28" bounce="30"><solid width="26" colour="#d9a85f" finish="crate"/></part>
    <part mass="6" x="-14" z="26" bounce="30"><solid width="26" colour="#c9924a" finish="crate"/></part>
    <part mass="6" x="14" z="26" bounce="30"><solid width="26" colour="#e3b873" finish="crate"/></part>
    <part mass="6" z="52" bounce="30"><solid width="26" colour="#d9a85f" finish="crate"/></part>
    <solid width="90" depth="34" clears="1"/>
  </model>

  <!-- The plank is a little longer at the back, so that end comes down to meet the next car. -->
  <model name="seesaw" placeable="1" marker="540">
    <solid shape="cylinder" lies="x" width="104" depth="18" height="18" colour="#c4452f" finish="wood"/>
    <part mass="70" z="18" joint="hinge" axis="x">
      <solid width="96" depth="210" height="3" y="8" colour="#e0b878" finish="wood"/>
    </part>
    <solid width="108" depth="224" y="8" clears="1"/>
  </model>

  <model name="ink" placeable="1" drawn="1" friction="10" bounce="50">
    <solid width="10" height="26"/>
  </model>
</objects>
