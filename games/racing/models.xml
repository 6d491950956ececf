<?xml version="1.0" encoding="UTF-8"?>
<!-- What Racing is built from. A thing's front is towards -y. -->
<objects>
  <arena gravity="2500"/>

  <model name="car" drive="car" mass="120" speed="430" friction="15" bounce="40" tells="shot">
    <solid width="38" depth="66" height="16" z="7" hidden="1"/>
    <solid width="30" depth="66" height="10" z="7" colour="seat" finish="metal" ghost="1"/>
    <solid width="26" depth="28" height="8" y="5" z="17" colour="#1c2a33" finish="glass" ghost="1"/>
    <solid width="27" depth="20" height="2" y="7" z="25" colour="seat" finish="metal" ghost="1"/>
    <solid width="36" depth="8" height="2" y="31" z="22" colour="ivory" finish="metal" ghost="1"/>
    <solid width="7" depth="2" height="4" x="-9" y="-33" z="11" colour="#fff2c4" finish="lamp" ghost="1"/>
    <solid width="7" depth="2" height="4" x="9" y="-33" z="11" colour="#fff2c4" finish="lamp" ghost="1"/>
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
    <solid width="176" depth="30" height="100" feels="car"/>
  </model>

  <model name="gate" placeable="1" marker="521" markers="6" friction="10">
    <solid shape="cylinder" width="12" height="70" x="-92" finish="stripes"/>
    <solid shape="cylinder" width="12" height="70" x="92" finish="stripes"/>
    <solid shape="sphere" width="17" x="-92" z="68" colour="#d4a843" finish="metal" ghost="1"/>
    <solid shape="sphere" width="17" x="92" z="68" colour="#d4a843" finish="metal" ghost="1"/>
    <solid width="176" depth="30" height="100" feels="car"/>
  </model>

  <model name="wall" placeable="1" marker="527" markers="4" friction="10" bounce="50">
    <solid width="150" depth="16" height="34" colour="#b5573c" finish="brick"/>
    <solid width="154" depth="20" height="3" z="34" colour="#d8cdb8" ghost="1"/>
  </model>

  <model name="tree" placeable="1" marker="531" markers="4" friction="10">
    <solid shape="cylinder" width="14" height="34" colour="#6b4a2e" finish="wood"/>
    <solid shape="cone" width="62" height="46" z="28" colour="#4f9a4a" finish="leaves" ghost="1"/>
    <solid shape="cone" width="46" height="42" z="54" colour="#62b055" finish="leaves" ghost="1"/>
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
  </model>

  <!-- The plank is a little longer at the back, so that end comes down to meet the next car. -->
  <model name="seesaw" placeable="1" marker="540">
    <solid shape="cylinder" lies="x" width="104" depth="18" height="18" colour="#c4452f" finish="wood"/>
    <part mass="70" z="18" joint="hinge" axis="x">
      <solid width="96" depth="210" height="3" y="8" colour="#e0b878" finish="wood"/>
    </part>
  </model>
</objects>
